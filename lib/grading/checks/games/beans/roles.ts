/**
 * What the answers before a one-pile Nim are for. Each is proved by changing it: the number of
 * beans is the answer that makes the game longer, and a name is one that comes back.
 */

import { findCounter } from "../../../reading/counter.ts";
import { NAMES } from "../../../reading/players.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { isNumeral, numbersOf, wordsOf } from "../../../reading/text.ts";
import type { Context } from "../../context.ts";
import type { Dialogue } from "../../dialogue.ts";
import { OTHER_NAME } from "../../verifier.ts";
import type { Proof } from "../../witness.ts";
import { learnAsides } from "../asides.ts";
import { findNames } from "../names.ts";
import { type Played, playScripts } from "../typing.ts";

/** A way into a game. */
export interface Opening {
  context: Context;
  kind: "two-player" | "vs-computer";
  answers: string[];
  seed: number;
  /** A game in which every pick was 1, and the beans with which it began. */
  sample: Played;
  beans: number;
  /** Which answer is the number of beans. Null when the program chooses its own. */
  beansAt: number | null;
  /** Whether the sample's beans went as the rules say. If not, the program or this is at fault. */
  isCounted: boolean;
  /** How much about it is unproved: the count, and each name that does not come back. */
  doubts: number;
  prompts: Prompts;
  /** The experiments that proved the roles, for the verifier to make again. */
  proof: Required<Pick<Proof, "roles" | "names">>;
}

/** The largest pile that is played out. */
const MOST_BEANS = 120;

export const ones = (count: number): string[] => Array(count).fill("1");

/** The replies of a played script up to the end of its game, if it came to one. */
export function untilOver({ replies }: Played, prompts: Prompts): { over: boolean; picks: number } {
  const end = replies.findIndex((reply, pick) => pick > 0 && prompts.isOver(reply));
  return end < 0 ? { over: false, picks: replies.length - 1 } : { over: true, picks: end };
}

const outputsOf = ({ replies }: Played): string[] => replies.map(({ output }) => output);

/** Who is playing, if picks of 1 bring so many beans down just as they should. */
function countedAs(sample: Played, prompts: Prompts, beans: number): Opening["kind"] | null {
  const numbers = outputsOf(sample).map(numbersOf);
  const shows = (pick: number, n: number): boolean => numbers[pick]?.includes(n);
  const { over, picks } = untilOver(sample, prompts);
  if ([1, 2, 3].every((pick) => shows(pick, beans - pick)) || (over && picks === beans)) {
    return "two-player";
  }
  const falls = (pick: number, from: number): boolean =>
    pick > 3 || [1, 2, 3, 4, 5].some((by) => shows(pick, from - by) && falls(pick + 1, from - by));
  return [0, 1, 2, 3].some((first) => shows(0, beans - first) && falls(1, beans - first))
    ? "vs-computer"
    : null;
}

/** Who seems to be playing a game whose count is wrong, or not written. */
function seemsLike(sample: Played, prompts: Prompts, beans: number): Opening["kind"] | null {
  const outputs = outputsOf(sample);
  const addressed = outputs.slice(1, 5).map((output) =>
    wordsOf(output).findLast((word) => NAMES.some((name) => name.toLowerCase() === word))
  );
  const counts = [1, 2, 3, 4, 5].some((taken) => numbersOf(outputs[1]).includes(beans - taken));
  if (!counts && prompts.likeness(outputs[0]) < 0.5) return null;
  if (
    new Set(addressed).size === 2 && addressed.every((name, i) => name && name !== addressed[i + 1])
  ) {
    return "two-player";
  }
  const { over, picks } = untilOver(sample, prompts);
  if (over) return picks < 5 ? null : picks >= beans - 3 ? "two-player" : "vs-computer";
  if (!counts || new Set(outputs.map((output) => String(numbersOf(output)))).size <= 2) return null;
  const isQuick = numbersOf(outputs[3]).some((n) => n <= beans - 6 && n >= beans - 12);
  return isQuick ? "vs-computer" : "two-player";
}

/** Plays with these answers before the game, and these picks. */
type Play = (answers: string[], picks?: string[]) => Promise<Played>;

type Pile = Pick<Opening, "kind" | "beans" | "beansAt" | "isCounted"> & { instead?: string };

/** The pile, if one of the answers says how big it is. */
async function typedPile(play: Play, answers: string[], prompts: Prompts): Promise<Pile | null> {
  const sample = await play(answers);
  let doubtful: Pile | null = null;
  for (const [beansAt, line] of [...answers.entries()].reverse()) {
    const beans = Number(line);
    if (!isNumeral(line) || beans < 5) continue;
    for (const other of [beans + 6, beans - 3, beans + 1]) {
      const changed = await play(answers.with(beansAt, String(other)));
      const [usual, seen] = [sample, changed].map((one) => outputsOf(one).slice(1).join());
      if (changed.replies.length < 5 || seen === usual) continue;
      if (
        prompts.likeness(changed.replies[0].output) < prompts.likeness(sample.replies[0].output)
      ) {
        continue;
      }
      const pile = { beans, beansAt, instead: String(other) };
      const kind = countedAs(sample, prompts, beans);
      if (kind && countedAs(changed, prompts, other)) return { ...pile, kind, isCounted: true };
      const seeming = kind ?? seemsLike(sample, prompts, beans);
      if (seeming) doubtful ??= { ...pile, kind: seeming, isCounted: false };
    }
  }
  return doubtful;
}

/** The pile, as the program shows it or as long as it lasts, if a larger first pick takes more. */
async function ownPile(play: Play, answers: string[], prompts: Prompts): Promise<Pile | null> {
  const [sample, two] = [await play(answers), await play(answers, ["2"])];
  const three = await play(answers, ["3"]);
  const outputs = outputsOf(sample).slice(0, 4);
  const counter = findCounter(
    outputs,
    (counts) => counts.slice(1).every((n, i) => n !== null && n < (counts[i] ?? Infinity)),
  );
  const [[first], [second]] = outputs.map((output) => counter?.read(output) ?? []);
  const [length, ...shorter] = [sample, two, three].map((one) => untilOver(one, prompts).picks);
  const takesMore = counter
    ? two.replies.length > 1 && counter.read(two.replies[1].output)[0] < second
    : shorter.every((picks, i) => picks === length - 1 - i);
  const beans = counter ? first ?? second + 1 : length;
  const kind = takesMore && beans <= MOST_BEANS && countedAs(sample, prompts, beans);
  return kind ? { kind, beans, beansAt: null, isCounted: true } : null;
}

/** The game that a run is about to play, if it is, and how picks of 1 went. */
export async function studyOpening(
  context: Context,
  { seed, typed }: Dialogue,
): Promise<{ opening?: Opening; sample?: Played }> {
  const known = new Map<string, Played>();
  const play: Play = async (answers, picks = []) => {
    const key = JSON.stringify([answers, picks]);
    const script = { seed, answers: [...picks, ...ones(length)] };
    if (!known.has(key)) known.set(key, (await playScripts(context, answers, [script]))[0]);
    return known.get(key)!;
  };
  let length = Math.min(MOST_BEANS, Math.max(21, ...typed.filter(isNumeral).map(Number)) + 10);
  let sample = await play(typed);
  const going = (): string[] =>
    sample.replies.slice(1, 5).filter(({ stop }) => stop.kind === "waiting").map((s) => s.output);
  if (going().length < 4) return { sample };
  const named = outputsOf(await play(typed, [OTHER_NAME])).slice(2);
  if (named.some((output) => wordsOf(output).includes(OTHER_NAME.toLowerCase()))) return {};
  if (await learnAsides(context, [sample.until(12)], typed.length, ["1", "2", "3"])) {
    known.clear();
    sample = await play(typed);
    if (going().length < 4) return { sample };
  }
  const prompts = new Prompts(going());
  let pile = await typedPile(play, typed, prompts);
  if (!pile?.isCounted) {
    if (!pile && !untilOver(sample, prompts).over) {
      length = MOST_BEANS + 4;
      known.clear();
    }
    const own = await ownPile(play, typed, prompts);
    // One bean more or less than was typed is a slip. Any other pile is the program's own choice.
    if (own && (!pile || Math.abs(own.beans - pile.beans) > 3)) pile = own;
  }
  if (!pile) return { sample };
  const { beans, beansAt, instead, kind, isCounted } = pile;
  const players = kind === "two-player" ? 2 : 1;
  const games = [sample, await play(typed, ["2"])].map((one) => ({
    seed,
    answers: one.until(Infinity).typed.slice(typed.length),
  }));
  const { opening: answers, names } = await findNames(context, typed, games, {
    players,
    fixed: beansAt,
  });
  sample = await play(answers);
  if (going().length < 4) return {};
  const roles = beansAt === null ? [] : [{
    meaning: "the number of beans",
    answer: beansAt,
    instead: instead!,
    then: (await play(answers.with(beansAt, instead!))).until(Infinity).typed.slice(beansAt + 1),
  }];
  const proof = { roles, names };
  [sample] = await playScripts(context, answers, [{ seed, answers: ones(length) }], proof);
  const unnamed = Math.max(0, players - names.length);
  return {
    sample,
    opening: {
      context,
      kind,
      answers,
      seed,
      sample,
      beans,
      beansAt,
      isCounted,
      doubts: 3 * Number(!isCounted) + unnamed,
      prompts: new Prompts(going(), [sample.replies[0].output]),
      proof,
    },
  };
}
