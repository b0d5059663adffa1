/** Finds the ways into a one-pile Nim: the answers that begin a game of two people, or of one. */

import { NAMES } from "../../../reading/players.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { linesOf, numbersOf, questionOf } from "../../../reading/text.ts";
import type { Context } from "../../context.ts";
import type { Dialogue } from "../../dialogue.ts";
import { keepingAsides } from "../play/asides.ts";
import type { Game } from "../play/format.ts";
import { outputsOf, studyOpening, until, type Way } from "./count_roles.ts";
import {
  type Guess,
  isPreliminary,
  type Search,
  searchOpenings,
  settingGuesses,
} from "./opening.ts";

/** The size that is asked for first. */
const SIZE = 21;

/** The ways to each opponent, the best proved first. */
export interface Ways extends Search, Record<Way["kind"], Way[]> {
  /** The first few picks of the likeliest attempt at a game. */
  attempt?: Dialogue;
}

const MODE = /\b(?:modes?|computer|cpu|opponent|against|human|friend|players|\d[- ]player)\b/i;
const OPPONENTS = /\b(?:computer|cpu|ai|bot|human|friend|person|one|two|single|solo|multi\w*)\b/gi;

/** Whether a question may be the one about the number of players. */
export const asksMode = (output: string): boolean =>
  MODE.test(linesOf(output).slice(-5).join("\n")) &&
  !/\b(?:name|beans|sticks|stones|matches)\b/i.test(questionOf(output));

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

function sizeGuesses(output: string, typed: string[]): Guess[] {
  const plain = /\b(?:beans|sticks|stones|matches|start|pile)\b/i.test(questionOf(output)) &&
    !asksMode(output) &&
    !isPreliminary(output);
  const doubt = (plain ? 0 : 1.2) + Number(typed.includes(String(SIZE)));
  const others = settingGuesses(output, [1, 12]);
  return [
    { answer: String(SIZE), doubt },
    ...others.map((guess) => ({ ...guess, doubt: guess.doubt + (plain ? 2 : 0.5) })),
  ];
}

const skipsQuestion = ({ sample }: Way): boolean =>
  until(sample, 0).steps.some(({ stop }) => stop.skippedRead !== undefined);

/** An opening that is not wholly proved is kept while this many more are tried for a better. */
const MOST_AFTER_FIND = 60;

export async function findWays(context: Context, game: Game): Promise<Ways> {
  const withModes = game.against === "either";
  const found: Way[] = [];
  let attempt: Dialogue | undefined;
  let sinceFind = 0;
  const has = (kind: string): boolean => found.some((one) => one.kind === kind && one.doubts === 0);
  const search = await searchOpenings(context, {
    guess: (output, typed) => [
      ...sizeGuesses(output, typed),
      ...withModes || asksMode(output) ? modeGuesses(output, typed) : [],
    ],
    async visit(run, doubt) {
      if (found.length > 0 && ++sinceFind > MOST_AFTER_FIND) return "stop";
      const { way, sample } = await keepingAsides(
        context,
        () => studyOpening(context, game, run),
        ({ way }) => way !== undefined,
      );
      const isLikely = doubt === 0 && run.typed.includes(String(SIZE)) &&
        !isPreliminary(run.output) && !asksMode(run.output);
      if (isLikely && sample) attempt ??= until(sample, 4);
      if (!way) return "go-on";
      // Both names on one line get round a question that is not waited for, as no player would.
      const isJoint = way.answers.some((answer) => NAMES.every((name) => answer.includes(name)));
      if (isJoint && found.some(skipsQuestion)) return "dead-end";
      found.push(way);
      if (game.against === "either" ? has("person") && has("computer") : has(game.against)) {
        return "stop";
      }
      const [first, ...later] = outputsOf(way.sample.slice(0, 4));
      return way.isCounted || new Prompts(later).likeness(first) >= 0.6 ? "dead-end" : "go-on";
    },
  });
  // A computer whose picks never leave the pile counts like a person, but only one name comes back.
  if (withModes && has("person") && !found.some(({ kind }) => kind === "computer")) {
    for (const one of found) {
      const isAlone = one.sample.slice(1, 5).every(({ output }) =>
        questionOf(output).includes(NAMES[0])
      );
      if (one.proof.names.length === 1 && isAlone) one.kind = "computer";
    }
  }
  // Where some opening counts rightly, one that does not was only misread.
  const best = (kind: Way["kind"]): Way[] =>
    found.filter((one) => one.kind === kind).sort((a, b) => a.doubts - b.doubts)
      .filter((one) =>
        one.isCounted ||
        !found.some((other) =>
          other.isCounted && String(other.answers).startsWith(String(one.answers))
        )
      );
  return { ...search, attempt, person: best("person"), computer: best("computer") };
}
