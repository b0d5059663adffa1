/** Finds the ways into a one-pile Nim: the answers that begin a game of two people, or of one. */

import type { Context } from "../../context.ts";
import { type Dialogue, seeds } from "../../dialogue.ts";
import { type Guess, isPreliminary, searchOpenings, settingGuesses } from "../opening.ts";
import { NAMES } from "../../../reading/players.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { type Played, playScripts } from "../typing.ts";
import { linesOf, numbersOf, questionOf, wordsOf } from "../../../reading/text.ts";

/** The handout's own number of beans, which every program must take. */
export const BEANS = 21;

/** A way into a game, and one game of it in which every pick was 1. */
export interface Way {
  context: Context;
  opening: string[];
  sample: Played;
  prompts: Prompts;
  /** The run as it stood when the opening had been typed. */
  run: Dialogue;
}

export interface Ways {
  /** Games of two people, and games against the computer, in the order found. */
  duels: Way[];
  solos: Way[];
  /** The likeliest attempt at a game, for the story if there is none. */
  story: Dialogue;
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
  if (typed.includes(String(BEANS))) {
    return settingGuesses(output, [1]).map((guess) => ({ ...guess, doubt: guess.doubt + 2 }));
  }
  const plain = /\b(?:beans|how many|start|pile)\b/i.test(questionOf(output)) &&
    !asksMode(output) && !isPreliminary(output);
  return [{ answer: String(BEANS), doubt: plain ? 0 : 1.2 }];
}

/** The replies of a played script up to the end of its game, if it came to one. */
export function untilOver({ replies }: Played, prompts: Prompts): { over: boolean; picks: number } {
  const end = replies.findIndex((reply, pick) => pick > 0 && prompts.isOver(reply));
  return end < 0 ? { over: false, picks: replies.length - 1 } : { over: true, picks: end };
}

/** Who is playing, by how picks of 1 bring the count down. Null if the opening is not complete. */
function classify({ sample, prompts }: Way): "duel" | "solo" | null {
  const outputs = sample.replies.map(({ output }) => output);
  const shows = (pick: number, n: number): boolean =>
    numbersOf(outputs[pick]).includes(n) && !numbersOf(outputs[0]).includes(n);
  const { over, picks } = untilOver(sample, prompts);
  if ([1, 2, 3].every((pick) => shows(pick, BEANS - pick)) || (over && picks === BEANS)) {
    return "duel";
  }
  const counts = [1, 2, 3, 4, 5].some((taken) => shows(1, BEANS - taken));
  const aligned = counts || prompts.likeness(outputs[0]) >= 0.5;
  if (aligned && over && picks >= 5) return picks >= 18 ? "duel" : "solo";
  if (counts && !over && new Set(outputs.map((output) => String(numbersOf(output)))).size > 2) {
    return [15, 14, 13, 12, 11, 10, 9].some((n) => shows(3, n)) ? "solo" : "duel";
  }
  const addressed = outputs.slice(1, 4).map((output) =>
    wordsOf(output).findLast((word) => NAMES.some((name) => name.toLowerCase() === word))
  );
  return aligned && addressed[0] !== addressed[1] && addressed[0] === addressed[2] && addressed[0]
    ? "duel"
    : null;
}

async function findWays(context: Context, withModes: boolean): Promise<Ways> {
  const seed = seeds(context, "way in")();
  const ways: Omit<Ways, "story"> = { duels: [], solos: [] };
  let attempt: Dialogue | undefined;
  const guess = (output: string, typed: string[]): Guess[] => [
    ...beanGuesses(output, typed),
    ...withModes || asksMode(output) ? modeGuesses(output, typed) : [],
  ];
  const story = await searchOpenings(context, seed, guess, async (run, doubt) => {
    if (!run.typed.includes(String(BEANS))) return "go-on";
    const opening = run.typed;
    const [sample] = await playScripts(context, opening, [{
      seed,
      answers: Array(BEANS + 4).fill("1"),
    }]);
    const early = sample.replies.slice(1, 5).filter(({ stop }) => stop.kind === "waiting");
    if (doubt === 0 && !isPreliminary(run.output) && !asksMode(run.output)) {
      attempt ??= sample.until(4);
    }
    if (early.length < 4) return "go-on";
    const way = {
      context,
      opening,
      sample,
      run,
      prompts: new Prompts(early.map(({ output }) => output)),
    };
    const kind = classify(way);
    if (kind === null) return "go-on";
    way.prompts = new Prompts(early.map(({ output }) => output), [sample.replies[0].output]);
    (kind === "duel" || !withModes ? ways.duels : ways.solos).push(way);
    const enough = ways.duels.length + ways.solos.length >= 6;
    return !withModes || enough || (ways.duels.length > 0 && ways.solos.length > 0)
      ? "stop"
      : "dead-end";
  });
  return { ...ways, story: attempt ?? story };
}

export const findNimWays = (context: Context): Promise<Ways> => findWays(context, false);
export const findNim2Ways = (context: Context): Promise<Ways> => findWays(context, true);

/** Ends the check because no game could be begun. */
export function noGame(story: Dialogue): never {
  story.expectWaiting(
    story.typed.includes(String(BEANS))
      ? "go on with the game until no beans are left"
      : "ask for the names and the number of beans",
  );
  if (story.steps.every(({ output }) => output.trim() === "")) {
    story.fail(
      "The program waits for input without asking anything. It should ask for the players' names.",
    );
  }
  return story.review("The referee could not get a game going. Does it work when you play it?");
}
