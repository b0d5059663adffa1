/** Whether a program's words split the inputs as the solution's labels do, and mean the same. */

import { GAP, type LabelAnswer } from "../../../reading/answers/answer.ts";
import type { Clause } from "../../../reading/answers/clauses.ts";
import { Labels, type Meaning } from "../../../reading/answers/meaning.ts";
import { type Terms, termsOf } from "../../../reading/answers/terms.ts";
import { type Mark, RIGHT } from "./model.ts";

/** One thing that the program says of some inputs. */
interface Phrase {
  wording: string;
  terms: Terms;
  /** For each reply that has it, its clause and the clause's place. */
  found: Map<number, { clause: Clause; at: number }>;
  /** For each label, the share of its inputs that get this phrase. */
  shares: number[];
  meaning?: Meaning;
}

export interface LabelOptions {
  /** Words for what the exercise is about, besides the labels' own. */
  topic: string[];
  /** Words that tell nothing, such as the inputs' names. */
  neutral: string[];
}

const COMPLAINT =
  /invalid|not (?:a )?valid|error|wrong|must be|range|incorrect|again|undefined|null/i;

function phrasesOf(
  { labels, values }: LabelAnswer,
  all: Clause[][],
  keyOf: (clause: Clause) => string,
): Phrase[] {
  const phrases = new Map<string, Phrase>();
  const sizes = labels.map((_, label) => values.filter((value) => value === label).length);
  for (const [reply, clauses] of all.entries()) {
    for (const [at, clause] of clauses.entries()) {
      const [key, { wording }] = [keyOf(clause), clause];
      if (!phrases.has(key)) {
        const shares = labels.map(() => 0);
        phrases.set(key, { wording, terms: termsOf(wording), found: new Map(), shares });
      }
      const phrase = phrases.get(key)!;
      const label = values[reply]!;
      if (!phrase.found.has(reply)) phrase.shares[label] += 1 / sizes[label];
      phrase.found.set(reply, { clause, at });
    }
  }
  return [...phrases.values()];
}

const isOnlyFor = ({ shares }: Phrase, label: number): boolean =>
  shares.every((share, other) => other === label || share === 0);

const surely = ({ meaning }: Phrase): number | undefined =>
  meaning?.sure ? meaning.label : undefined;

/** The label whose inputs get the phrase most often, if half of them do. */
function usualLabel({ shares }: Phrase): number | undefined {
  const most = Math.max(...shares);
  return most >= 0.5 ? shares.indexOf(most) : undefined;
}

/** The phrases that vary, with what each means. Where no words vary, a number may be the label. */
function readPhrases(answer: LabelAnswer, all: Clause[][], labels: Labels): [Phrase[], Phrase[]] {
  const varies = ({ found }: Phrase): boolean => found.size < all.length;
  let phrases = phrasesOf(answer, all, ({ key }) => key);
  if (!phrases.some(varies)) {
    const coded = phrasesOf(answer, all, ({ key, numbers }) => `${key} ${numbers.at(-1)?.value}`);
    if (coded.length < phrases.length + answer.labels.length) phrases = coded;
  }
  const varying = phrases.filter(varies);
  const wordsOf = (reply: number): string[] =>
    varying.filter(({ found }) => found.has(reply)).flatMap(({ terms }) => terms.words);
  const spoken = [...all.keys()].map(wordsOf).filter((words) => words.length > 0);
  const idle = varying.some(({ terms }) => labels.denies(terms))
    ? []
    : (spoken[0] ?? []).filter((word) => spoken.every((words) => words.includes(word)));
  for (const phrase of phrases) phrase.meaning = labels.meaningOf(phrase.terms, idle);
  return [varying, phrases.filter((phrase) => !varies(phrase))];
}

/** `unknown`: it has words of its own for this label's inputs, whose meaning is not known. */
type Reading = Mark | { status: "unknown"; phrase: Phrase };

export function markLabels(
  answer: LabelAnswer,
  all: Clause[][],
  { topic, neutral }: LabelOptions,
): Mark[] {
  const labels = new Labels(answer.labels, topic, neutral);
  const values = answer.values as number[];
  if (new Set(values).size < 2) return values.map(() => RIGHT);
  const [varying, fixed] = readPhrases(answer, all, labels);
  const lineOf = ({ found }: Phrase, reply: number): string => found.get(reply)!.clause.line;
  /** A label that is said of every input, so that the program says two things of most. */
  const always = fixed.find((phrase) => {
    const label = surely(phrase);
    return label !== undefined && labels.restates(phrase.terms, label) &&
      !varying.some((other) => other.shares[label] > 0) && answer.labels[label] !== "";
  });

  const read = (label: number, reply: number): Reading => {
    const here = varying.filter(({ found }) => found.has(reply));
    const wrong = (phrase: Phrase): Mark => ({ status: "wrong", said: lineOf(phrase, reply) });
    if (always && surely(always) !== label) return wrong(always);
    if (always && varying.length > 0) return RIGHT;
    const agreeing = here.find((phrase) => surely(phrase) === label);
    const opposed = here.filter((phrase) =>
      (surely(phrase) ?? label) !== label && !labels.isPartOf(surely(phrase)!, label)
    );
    const contrary = opposed.find((phrase) =>
      phrase.shares[surely(phrase)!] >= 0.5 ||
      labels.restates(phrase.terms, surely(phrase)!) && agreeing !== undefined &&
        phrase.found.get(reply)!.at > agreeing.found.get(reply)!.at &&
        phrase.terms.words.length > 0 && phrase.found.get(reply)!.clause.numbers.length === 0
    );
    if (contrary) return wrong(contrary);
    if (agreeing) return RIGHT;
    const together = labels.meaningOf(termsOf(here.map(({ wording }) => wording).join(" ")), []);
    if (here.length > 1 && opposed.length === 0 && together?.sure && together.label === label) {
      return RIGHT;
    }
    if (opposed.length > 0) {
      // Words that merely recall another label are no proof, unless that label is misnamed too.
      const other = surely(opposed[0])!;
      const isSwapped = varying.some((one) =>
        one.shares[other] >= 0.5 && surely(one) !== other &&
        surely(one) !== undefined
      );
      const isOdd = varying.some((one) => one.shares[label] >= 0.5 && surely(one) === label);
      if (isSwapped || isOdd || labels.restates(opposed[0].terms, other)) return wrong(opposed[0]);
    }
    const own = here.filter((phrase) => isOnlyFor(phrase, label));
    if (own.some(({ meaning }) => meaning?.label === label)) return RIGHT;
    if (own.length > 0) return { status: "unknown", phrase: own[0] };
    const marking = here.filter(({ shares }) => Math.max(...shares) - Math.min(...shares) >= 0.5);
    const usual = marking.find((phrase) =>
      phrase.shares.every((share, other) => other === label || share < 0.5)
    );
    if (usual) {
      return usual.meaning?.label === label ? RIGHT : { status: "unknown", phrase: usual };
    }
    const foreign = marking.find((phrase) => usualLabel(phrase) !== label) ?? marking[0];
    if (foreign) return wrong(foreign);
    const mayBeSilent = answer.labels[label] === "" &&
      varying.some(({ shares }) => Math.max(...shares) - shares[label] >= 0.5);
    if (mayBeSilent) return RIGHT;
    const isVague = answer.labels[label] === "" || fixed.some((one) => surely(one) === label);
    return { status: "wrong", vague: isVague };
  };

  const readings = values.map(read);
  const known = new Set(values.filter((_, reply) => readings[reply].status === "right"));
  const unknown = new Set(values.filter((_, reply) => readings[reply].status === "unknown"));
  const open = [...unknown.difference(known)].filter((label) => label !== answer.withNumber);
  return readings.map((reading, reply): Mark => {
    if (reading.status !== "unknown") return reading;
    const [label, said] = [values[reply], lineOf(reading.phrase, reply)];
    if (answer.labels[label] === "" || label === answer.withNumber && !COMPLAINT.test(said)) {
      return RIGHT;
    }
    const isComplaint = COMPLAINT.test(said) && !COMPLAINT.test(answer.labels[label]);
    if (isComplaint && known.has(label)) return { status: "wrong", said };
    // Where all the other labels are known, these words can only be for the one that is left.
    if (!known.has(label) && open.length === 1 && !isComplaint) return RIGHT;
    const wording = reading.phrase.wording.replaceAll("#", GAP).replace(/^[\s…]+|[\s…]+$/g, "");
    const words = /\p{L}/u.test(wording) ? wording : said;
    return { status: "unsure", question: `Does «${words}» mean «${answer.labels[label]}»?` };
  });
}
