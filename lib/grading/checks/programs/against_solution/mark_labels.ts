/** Whether a program's words split the inputs as the solution's labels do, and mean the same. */

import { meaningOf } from "../../../core/facts.ts";
import { GAP, type LabelAnswer, type Reply } from "../../../reading/answers/answer.ts";
import type { Clause } from "../../../reading/answers/clauses.ts";
import { Labels } from "../../../reading/answers/meaning.ts";
import { sharedWords, termsOf } from "../../../reading/answers/terms.ts";
import { remembering } from "../../../reading/text.ts";
import { type Mark, RIGHT } from "./model.ts";
import {
  isAbout,
  isOnlyFor,
  type Phrase,
  readPhrases,
  surely,
  TURNED,
  usualLabel,
  withoutAsides,
  withQuestions,
  withTurns,
} from "./phrases.ts";

export interface LabelOptions {
  /** The other answers that are labels. */
  others: LabelAnswer[];
  replies: Reply[];
  /** Words for what the exercise is about, besides the labels' own. */
  topic: string[];
  /** Words that tell nothing, such as the inputs' names. */
  neutral: string[];
}

const COMPLAINT =
  /invalid|not (?:a )?valid|error|wrong|must be|range|incorrect|again|undefined|null/i;

/** `unknown`: it has words of its own for this label's inputs, whose meaning is not known. */
type Reading = Mark | { status: "unknown"; phrase: Phrase };

/** A person can be asked to choose among so many labels. */
const MOST_CHOICES = 9;

const wordsOf = ({ wording }: Phrase): string =>
  wording.replaceAll("#", GAP).replace(/^[\s…]+|[\s…]+$/g, "");

/** What a person has said that a phrase means, if its words alone tell it from the others. */
function toldLabel(phrase: Phrase, among: Phrase[], { labels }: LabelAnswer): string | undefined {
  const choices = labels.filter((label) => label !== "");
  const isAlone = among.every((one) =>
    one === phrase || wordsOf(one).toLowerCase() !== wordsOf(phrase).toLowerCase()
  );
  // With two numbers, the meaning also depends on which comes first.
  const isPrinted = [...phrase.found.values()].every(({ clause }) =>
    clause.numbers.length < 2 &&
    phrase.wording.match(/\p{L}+/gu)?.every((word) =>
      clause.line.toLowerCase().includes(word.toLowerCase())
    )
  );
  if (!isAlone || !isPrinted || choices.length > MOST_CHOICES) return;
  return choices[meaningOf(wordsOf(phrase), choices) ?? -1];
}

export function markLabels(
  answer: LabelAnswer,
  all: Clause[][],
  { topic, neutral, others, replies }: LabelOptions,
): Mark[] {
  const labels = new Labels(answer.labels, topic, neutral);
  const values = answer.values as number[];
  if (new Set(values).size < 2) return values.map(() => RIGHT);
  const [changing, fixed] = readPhrases(answer, withTurns(all.map(withQuestions), replies), labels);
  const varying = withoutAsides(
    changing.filter((phrase) => !others.some((other) => isAbout(phrase, other, answer))),
    values,
    labels,
  );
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
      if (isSwapped || labels.restates(opposed[0].terms, other, isOdd ? 1 : 0)) {
        return wrong(opposed[0]);
      }
    }
    if (answer.withNumbers.includes(label)) return RIGHT;
    const isFree = /\bfree\b/i.test(answer.labels[label]) && answer.withNumbers.length > 0;
    if (isFree && all[reply].some(({ numbers }) => numbers.at(-1)?.value === 0)) return RIGHT;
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

  const told = remembering((phrase: Phrase) => toldLabel(phrase, varying, answer));
  let isMisnamed = false;
  const readings = values.map(read).map((reading, reply): Reading => {
    const label = answer.labels[values[reply]];
    const meant = reading.status === "unknown" && label !== "" && told(reading.phrase);
    if (!meant) return reading;
    isMisnamed ||= meant !== label;
    return meant === label ? RIGHT : { status: "wrong", said: lineOf(reading.phrase, reply) };
  });
  const known = new Set(
    [...Map.groupBy(readings, (_, reply) => values[reply])]
      .filter(([, own]) => own.filter(({ status }) => status === "right").length * 2 >= own.length)
      .map(([label]) => label),
  );
  const unknown = new Set(values.filter((_, reply) => readings[reply].status === "unknown"));
  const open = [...unknown.difference(known)].filter((label) => answer.labels[label] !== "");
  const familiar = [
    ...termsOf(`${answer.labels.join(" ")} first second third`).words,
    ...varying.flatMap(({ meaning, terms }) => meaning ? terms.words : []),
    ...topic,
  ];
  return readings.map((reading, reply): Mark => {
    if (reading.status !== "unknown") return reading;
    const [label, said] = [values[reply], lineOf(reading.phrase, reply)];
    if (answer.labels[label] === "") return RIGHT;
    // The sentence of the other labels, with nothing where the label should be.
    const stem = reading.phrase.wording.replace(/\b(?:undefined|null)\W*$/, "").trim();
    const isBlank = (stem !== reading.phrase.wording || reading.phrase.terms.words.length === 0 ||
      /[:=]$/.test(stem)) &&
      varying.some((other) =>
        !isOnlyFor(other, label) && other.wording.startsWith(stem) && other.wording !== stem
      );
    if (isBlank && !stem.endsWith("#")) return { status: "wrong", said };
    const { terms, wording } = reading.phrase;
    const isRefusal = COMPLAINT.test(answer.labels[label]) || answer.withNumbers.length > 0;
    const isComplaint = COMPLAINT.test(said) && !COMPLAINT.test(answer.labels[label]);
    const isOtherLetter = [terms, termsOf(answer.labels[label])]
      .every(({ words }) => words.some((word) => /^[A-Z]$/.test(word)));
    if ((isComplaint || isOtherLetter) && known.has(label)) return { status: "wrong", said };
    // The one label that is left may be refused in any words. Otherwise a new word may be untrue.
    const isLast = !known.has(label) && open.length === 1 && !isMisnamed;
    const isSaidOfAnother = terms.words.length > 0 &&
      varying.some((other) =>
        other.shares[label] === 0 && other.terms.negated === terms.negated &&
        `${other.terms.words}` === `${terms.words}`
      );
    const isNothingNew = wording === TURNED ||
      sharedWords(terms.words, familiar).length === terms.words.length &&
        !isSaidOfAnother;
    if (isLast && (isRefusal || isNothingNew) && !isOtherLetter) return RIGHT;
    const words = /\p{L}/u.test(wording) ? wordsOf(reading.phrase) : said;
    return { status: "unsure", question: `Does «${words}» mean «${answer.labels[label]}»?` };
  });
}
