/** Cuts a page of answers down to one question's. */

export interface Question {
  /** Its number in the handout. */
  number: number;
  /** Matches an answer on its topic. */
  topic: RegExp;
}

export interface Section {
  /** Where it starts, from 1. */
  line: number;
  text: string;
}

interface Heading {
  index: number;
  number: number;
  /** Its indentation and punctuation, which a list inside an answer seldom shares. */
  form: string;
}

const WORDED =
  /^[#*_\s]*(?:question|exercise|problem|answer|ex|q|no)\.? ?#?(?:5[.-]9[.-])?(\d{1,2})(?![.-]?\d)/i;
const MARKED = /^(?:#+ *\**|\*\*)(?:5\.9\.)?(\d{1,2})(?!\.?\d)/;
const PLAIN = /^(\s*\(?)(?:5\.9\.)?(\d{1,2})(?: ?\(?([a-z]))?([.):])(?!\d)/;

/** Leaves out the numbered lists inside answers: they start again from a lower number. */
function topLevel(headings: Heading[]): Heading[] {
  const kept: Heading[] = [];
  let inner: Heading | undefined;
  for (const heading of headings) {
    const continues = inner?.form === heading.form && heading.number === inner.number + 1;
    const last = kept.at(-1);
    const isDeeper = last !== undefined && heading.form.length > last.form.length;
    inner = continues || isDeeper || (last && heading.number <= last.number) ? heading : undefined;
    if (!inner) kept.push(heading);
  }
  return kept;
}

/** The numbered headings, of the most explicit kind that the page has. */
function numberedHeadings(lines: string[], wordedOnly: boolean): Heading[] {
  for (const pattern of wordedOnly ? [WORDED] : [WORDED, MARKED]) {
    const found = lines.flatMap((line, index) => {
      const match = pattern.exec(line);
      return match ? [{ index, number: Number(match[1]), form: "" }] : [];
    });
    // "Question 1a" and "Question 1b" are one answer.
    if (found.length > 0) return found.filter(({ number }, at) => number !== found[at - 1]?.number);
  }
  return wordedOnly ? [] : topLevel(lines.flatMap((line, index) => {
    const match = PLAIN.exec(line);
    // "1b)" goes on with the answer that "1a)" began.
    if (!match || match[3] > "a") return [];
    return [{ index, number: Number(match[2]), form: match[1] + match[4] }];
  }));
}

function cut(lines: string[], start: number, end: number | undefined): Section {
  return { line: start + 1, text: lines.slice(start, end).join("\n").trim() };
}

/** The part under the question's number. `wordedOnly` takes "Question 2", but no bare "2.". */
export function numberedSection(
  text: string,
  number: number,
  wordedOnly = false,
): Section | undefined {
  const lines = text.split("\n");
  const headings = numberedHeadings(lines, wordedOnly);
  const at = headings.findIndex((heading) => heading.number === number);
  return at < 0 ? undefined : cut(lines, headings[at].index, headings[at + 1]?.index);
}

/** The part under a Markdown heading that names the topic. */
export function titledSection(text: string, topic: RegExp): Section | undefined {
  const lines = text.split("\n");
  const start = lines.findIndex((line) => line.startsWith("#") && topic.test(line));
  if (start < 0) return undefined;
  const level = new RegExp(`^#{1,${/^#+/.exec(lines[start])![0].length}} `);
  const end = lines.findIndex((line, index) => index > start && level.test(line));
  return cut(lines, start, end < 0 ? undefined : end);
}

/** Matches any of the phrases, in any case, with any punctuation, and with `s` or `'s` on a word. */
export function phrasePattern(phrases: string[]): RegExp {
  const gap = "[^\\p{L}\\p{N}]";
  const forms = phrases.map((phrase) =>
    (phrase.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["(?!)"])
      .map((word) => `${word}(?:['’]?s)?`)
      .join(`${gap}{1,3}`)
  );
  return new RegExp(`(?<=^|${gap})(?:${forms.join("|")})(?=$|${gap})`, "iu");
}
