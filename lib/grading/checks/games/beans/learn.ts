/** Finds the ways into a one-pile Nim: the answers that begin a game of two people, or of one. */

import { NAMES } from "../../../reading/players.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { linesOf, numbersOf, questionOf } from "../../../reading/text.ts";
import type { Context } from "../../context.ts";
import {
  type Guess,
  isPreliminary,
  type Search,
  searchOpenings,
  settingGuesses,
} from "../opening.ts";
import { keepingAsides } from "../asides.ts";
import { Unplayable } from "../unplayable.ts";
import { type Opening, studyOpening } from "./roles.ts";
import type { Dialogue } from "../../dialogue.ts";

/** The handout's own number of beans. */
const BEANS = 21;

export interface Openings extends Search {
  /** Games of two people, and games against the computer, the best proved first. */
  twoPlayer: Opening[];
  vsComputer: Opening[];
  /** The likeliest attempt at a game that stopped within a few picks. */
  attempt?: Dialogue;
}

const MODE = /\b(?:modes?|computer|cpu|opponent|against|human|friend|players|\d[- ]player)\b/i;
const OPPONENTS = /\b(?:computer|cpu|ai|bot|human|friend|person|one|two|single|solo|multi\w*)\b/gi;

/** Whether a question may be the one about the number of players. */
export const asksMode = (output: string): boolean =>
  MODE.test(linesOf(output).slice(-5).join("\n")) &&
  !/\b(?:name|beans)\b/i.test(questionOf(output));

function modeGuesses(output: string, typed: string[]): Guess[] {
  const menu = linesOf(output).slice(-5).join("\n");
  const digits = [...new Set(numbersOf(menu))].filter((n) => n <= 2).map(String);
  const letters = [
    ...menu.matchAll(
      /(?<=^\s*|[\s(\["'/])\p{L}(?=[)\]"'/:=]|\s(?:for|=|-)\s|\sor\s)|(?<=\/|\bor )\p{L}\b/gmu,
    ),
  ];
  const words = [
    ...letters.map(([letter]) => letter),
    ...menu.match(OPPONENTS)?.map((word) => word.toLowerCase()) ?? [],
  ];
  const doubt = asksMode(output) ? 0 : typed.length === 0 && !isPreliminary(output) ? 0.8 : 2.5;
  const yesOrNo = isPreliminary(output) ? 1 : 0;
  return [
    ...digits.map((answer) => ({ answer, doubt: doubt + yesOrNo })),
    ...["1", "2"].map((answer) => ({ answer, doubt: doubt + yesOrNo + 0.6 })),
    ...[...new Set(words)].slice(0, 6).map((answer, rank) => ({
      answer,
      doubt: doubt + yesOrNo + 0.2 + rank / 10,
    })),
  ];
}

function beanGuesses(output: string, typed: string[]): Guess[] {
  const plain = /\b(?:beans|start|pile)\b/i.test(questionOf(output)) && !asksMode(output) &&
    !isPreliminary(output);
  const doubt = (plain ? 0 : 1.2) + Number(typed.includes(String(BEANS)));
  const others = settingGuesses(output, [1, 12]);
  return [
    { answer: String(BEANS), doubt },
    ...others.map((guess) => ({ ...guess, doubt: guess.doubt + (plain ? 2 : 0.5) })),
  ];
}

const skipsQuestion = ({ sample }: Opening): boolean =>
  sample.until(0).steps.some(({ stop }) => stop.skippedRead !== undefined);

/** An opening that is not wholly proved is kept while this many more are tried for a better. */
const MOST_AFTER_FIND = 60;

async function findOpenings(context: Context, withModes: boolean): Promise<Openings> {
  const found: Opening[] = [];
  let attempt: Dialogue | undefined;
  let sinceFind = 0;
  const has = (kind: Opening["kind"]): boolean =>
    found.some((one) => one.kind === kind && one.doubts === 0);
  const search = await searchOpenings(context, {
    guess: (output, typed) => [
      ...beanGuesses(output, typed),
      ...withModes || asksMode(output) ? modeGuesses(output, typed) : [],
    ],
    async visit(run, doubt) {
      if (found.length > 0 && ++sinceFind > MOST_AFTER_FIND) return "stop";
      const { opening, sample } = await keepingAsides(
        context,
        () => studyOpening(context, run),
        ({ opening }) => opening !== undefined,
      );
      const isLikely = doubt === 0 && run.typed.includes(String(BEANS)) &&
        !isPreliminary(run.output) && !asksMode(run.output);
      if (isLikely && sample) attempt ??= sample.until(4);
      if (!opening) return "go-on";
      // Both names on one line get round a question that is not waited for, as no player would.
      const isJoint = opening.answers.some((answer) =>
        NAMES.every((name) => answer.includes(name))
      );
      if (isJoint && found.some(skipsQuestion)) return "dead-end";
      found.push(opening);
      if (has("two-player") && (!withModes || has("vs-computer"))) return "stop";
      const [first, ...later] = opening.sample.replies.slice(0, 4).map(({ output }) => output);
      return opening.isCounted || new Prompts(later).likeness(first) >= 0.6 ? "dead-end" : "go-on";
    },
  });
  // A computer whose picks never leave the pile counts like a person, but only one name comes back.
  if (withModes && has("two-player") && !found.some(({ kind }) => kind === "vs-computer")) {
    for (const one of found) {
      const isAlone = one.sample.replies.slice(1, 5).every(({ output }) =>
        questionOf(output).includes(NAMES[0])
      );
      if (one.proof.names.length === 1 && isAlone) one.kind = "vs-computer";
    }
  }
  // Where some opening counts the beans rightly, one that does not was only misread.
  const best = (kind: Opening["kind"]): Opening[] =>
    found.filter((one) => one.kind === kind).sort((a, b) => a.doubts - b.doubts)
      .filter((one) =>
        one.isCounted ||
        !found.some((other) =>
          other.isCounted && String(other.answers).startsWith(String(one.answers))
        )
      );
  return { ...search, attempt, twoPlayer: best("two-player"), vsComputer: best("vs-computer") };
}

export const findNimOpenings = (context: Context): Promise<Openings> =>
  findOpenings(context, false);
export const findNim2Openings = (context: Context): Promise<Openings> =>
  findOpenings(context, true);

/** Ends the check because no game could be begun. */
export function noGame({ story, isDeadEnd, attempt }: Openings): never {
  if (isDeadEnd && !attempt) story.failStopped("begin a game, and ask for a pick");
  if (attempt && !attempt.waiting) {
    throw Unplayable.stopped(attempt, "go on with the game until no beans are left");
  }
  if (story.steps.every(({ output }) => output.trim() === "")) {
    story.fail(
      "The program waits for input without asking anything. It should ask for the players' names.",
    );
  }
  return (attempt ?? story).review(
    "The referee could not get a game going. Does it work when you play it?",
  );
}
