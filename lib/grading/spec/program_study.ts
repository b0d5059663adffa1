/** Runs a teacher's program, and keeps what its answers are. */

import type { Dialogue } from "../checks/dialogue.ts";
import { markTrials } from "../checks/programs/against_solution/marks.ts";
import {
  labelWords,
  type ProgramAnswers,
  type Required,
} from "../checks/programs/against_solution/model.ts";
import {
  type Attempt,
  itemRepliesOf,
  replyOf,
} from "../checks/programs/against_solution/typing.ts";
import { UsageError } from "../core/errors.ts";
import { ownWords } from "../reading/answers/clauses.ts";
import { findAnswers } from "../reading/answers/find_answers.ts";
import { numbersIn } from "../reading/answers/numbers.ts";
import { termsOf } from "../reading/answers/terms.ts";
import { counted, questionOf } from "../reading/text.ts";
import type { Runner } from "../runners/runner.ts";
import type { ProgramSpec, Study } from "./exercises.ts";
import { chooseCases, type Chosen } from "./program_cases.ts";
import { programFile, SolutionRuns } from "./program_runs.ts";

const MOST_PROBLEMS = 5;

/** Small enough to change no answer but one that lies just between two roundings. */
const NUDGE = 2e-7;

type Played = Chosen & { attempt: Attempt };

const printed = ({ steps }: Dialogue): string => steps.map(({ output }) => output).join("\n");

/** The cases on which the solution gives an answer, and the same one twice. */
async function playCases(spec: ProgramSpec, runs: SolutionRuns): Promise<Played[]> {
  const chosen = await chooseCases(spec, runs);
  const typed = chosen.map(({ drawn, inputs }) => runs.typedFor(drawn, inputs));
  const [first, second] = [await runs.run(typed), await runs.run(typed, { seed: 2, quiet: true })];
  return chosen.flatMap((one, at) => {
    const [attempt, again] = [first[at], second[at]];
    if (!attempt) return [];
    if (!again || printed(again.dialogue) === printed(attempt.dialogue)) {
      return [{ ...one, attempt }];
    }
    runs.note(typed[at], "printed something else when it was run again");
    return [];
  });
}

/** What is printed for each case with its decimals a little greater, and a little less. */
async function nudged(runs: SolutionRuns, played: Played[]): Promise<string[][] | null> {
  const typed = (nudge: number): string[][][] =>
    played.map(({ drawn, inputs }) => runs.typedFor(drawn, inputs, nudge));
  if (JSON.stringify(typed(0)) === JSON.stringify(typed(NUDGE))) return null;
  const quiet = true;
  const sides = [await runs.run(typed(NUDGE), { quiet }), await runs.run(typed(-NUDGE), { quiet })];
  if (sides.flat().includes(null)) return null;
  return played.map((_, at) => sides.map((side) => printed(side[at]!.dialogue)));
}

const lettersOf = (text: string): string => text.replace(/\de[+-]?\d|\P{L}/giu, "");

/** Leaves out a case whose label floating point decides, as in 64 / 1.6 / 1.6 < 25. */
async function withoutKnifeEdges(runs: SolutionRuns, played: Played[]): Promise<Played[]> {
  const sides = await nudged(runs, played);
  return played.filter(({ drawn }, at) => {
    const numbers = Object.values(drawn).flat(3).filter((value) => typeof value === "number");
    const isExact = new Set(numbers).size < 2 ||
      numbers.every((value) => Number.isInteger(value * 64));
    return !sides || isExact || lettersOf(sides[at][0]) === lettersOf(sides[at][1]);
  });
}

/** Leaves out the few cases whose text could be taken for a label, as the name "D" for a grade. */
function withoutLookalikes({ fields }: SolutionRuns, played: Played[]): Played[] {
  const texts = ({ drawn }: Played): string[] =>
    fields.filter(({ isChoice }) => !isChoice).flatMap(({ name }) => drawn[name])
      .filter((value) => typeof value === "string").map((text) => text.trim().toLowerCase());
  if (played.every((one) => texts(one).length === 0)) return played;
  const answers = findAnswers(played.map(({ attempt }) => replyOf(fields, attempt)));
  const words = labelWords(answers);
  const hasLetters = [...words].some((word) => word.length === 1 && word !== "a");
  const kept = played.filter((one) =>
    !texts(one).some((text) => text.length === 1 ? hasLetters : words.has(text))
  );
  return kept.length > played.length * 0.6 ? kept : played;
}

/** The cases in which a number's last place changes when the input changes by next to nothing. */
async function findTies(runs: SolutionRuns, played: Played[]): Promise<number[] | null> {
  const sides = await nudged(runs, played);
  if (!sides) return null;
  return [...played.keys()].filter((at) => {
    const [up, down] = sides[at].map((text) => numbersIn(text));
    return up.length !== down.length ||
      up.some(({ value, places }, nth) => places < 7 && places > 0 && value !== down[nth].value);
  });
}

function requireAnswers(spec: ProgramSpec, runs: SolutionRuns, played: Played[]): Required[] {
  const refuse = (why: string): never => {
    throw new UsageError(`The solution's program ${spec.name} ${why}`);
  };
  if (played.length < 2) refuse(`gives no answers to go by. ${runs.problems[0] ?? ""}`.trim());
  const attempts = played.map(({ attempt }) => attempt);
  if (attempts.every(({ lines, dialogue }) => dialogue.typed.length < lines.length)) {
    const [{ lines, dialogue }] = attempts;
    refuse(`reads ${counted(dialogue.typed.length, "line")}, but its inputs make ${lines.length}.`);
  }
  const found = [
    ...findAnswers(attempts.flatMap((attempt) => itemRepliesOf(runs.fields, attempt)))
      .map((answer) => ({ ...answer, perItem: true })),
    ...findAnswers(attempts.map((attempt) => replyOf(runs.fields, attempt)))
      .map((answer) => ({ ...answer, perItem: false })),
  ];
  const { dialogue } = attempts.at(-1)!;
  if (found.length === 0) {
    refuse(
      dialogue.waiting
        ? `gives no answer, and asks for more than its inputs: "${
          questionOf(dialogue.output).trim()
        }"`
        : "says nothing that changes with its inputs, but for repeating them.",
    );
  }
  const absent = Object.keys(spec.answers).find((number) => !(Number(number) - 1 in found));
  if (absent) refuse(`has ${counted(found.length, "answer")}, so "answers" cannot have ${absent}.`);
  const kept = found.flatMap((answer, at): Required[] => {
    const name = spec.answers[at + 1];
    return name === false ? [] : [{ ...answer, number: at + 1, ...name ? { name } : {} }];
  });
  return kept.length > 0 ? kept : refuse(`has no answer that "answers" does not drop.`);
}

export async function studyProgram(
  spec: ProgramSpec,
  solution: Runner,
): Promise<Study<ProgramAnswers>> {
  const runs = new SolutionRuns(solution, programFile(solution, spec.name), spec.inputs);
  const played = withoutLookalikes(
    runs,
    await withoutKnifeEdges(runs, await playCases(spec, runs)),
  );
  const answers = requireAnswers(spec, runs, played);
  const { lines, dialogue } = played.at(-1)!.attempt;
  const fields = runs.fields.map((field, at) => {
    const asked = [...lines.keys()].filter((line) => lines[line].field === at)
      .slice(0, (field.list?.counts ?? 0) + 1)
      .map((line) => questionOf(dialogue.steps[line]?.output ?? "").trim());
    return { ...field, prompt: asked.join(" ") };
  });
  const wording = ownWords(played.map(({ attempt }) => (
    { ...replyOf(fields, attempt), text: printed(attempt.dialogue) }
  )));
  const isRounded = answers.some((answer) => answer.kind === "number" && answer.places > 0);
  const kept: ProgramAnswers = {
    fields,
    cases: played.map(({ attempt, check }) => ({ typed: attempt.typed, check })),
    answers,
    dropped: Object.keys(spec.answers).map(Number).filter((at) => spec.answers[at] === false),
    ties: isRounded ? await findTies(runs, played) : null,
    words: termsOf([...wording].join(" ")).words,
  };
  const trials = played.map(({ attempt }, index) => ({ ...attempt, index }));
  const marks = markTrials({ ...kept, name: spec.name, within: spec.within, hidden: [] }, trials)
    .flat();
  const misread = new Set(
    marks.filter(({ status }) => status !== "right").map(({ answer }) => answer),
  );
  for (const answer of misread) answer.isMisread = true;
  const more = runs.problems.length - MOST_PROBLEMS;
  return {
    answers: kept,
    problems: [
      ...[...misread].map(({ number }) =>
        `Answer ${number} cannot be read reliably, so a student who differs goes to review. ` +
        "Drop it, or print it on a line of its own."
      ),
      ...runs.problems.slice(0, MOST_PROBLEMS),
      ...more > 0 ? [`The solution went wrong on ${counted(more, "more input")}.`] : [],
    ],
  };
}
