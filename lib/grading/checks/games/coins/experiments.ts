/** Makes moves that a hypothesis says are legal, so that the next boards can contradict it. */

import type { Context } from "../../context.ts";
import { movable, type Move } from "../match.ts";
import { outputSoFar } from "../opening.ts";
import type { Probe } from "../probes.ts";
import { drawing, fixedRandom, pick } from "../starts.ts";
import { begin, say } from "../typing.ts";
import { type Hypothesis, wordsFor } from "../../../reading/strips/inference.ts";
import { COIN_RULES } from "./rules.ts";
import type { Strip } from "../../../reading/strips/sighting.ts";

/** How to reach a game and type in it. */
export interface Approach {
  opening: string[];
  separator: string;
  /** Starts that are known to come to a question. */
  seeds: number[];
}

/** As many columns as are read. */
const LONGEST_STRIP = 400;

/** Plays the moves that `choose` gives in one game, while its boards can be read. */
async function experiment(
  context: Context,
  { opening, separator }: Approach,
  hypothesis: Hypothesis,
  seed: number,
  choose: (strip: Strip, made: number) => Move | null,
): Promise<Probe[]> {
  const conversation = await begin(context, seed, opening);
  const probes: Probe[] = [];
  let before = outputSoFar(conversation);
  while (conversation.waiting && probes.length < LONGEST_STRIP) {
    const strip = hypothesis.reading.read(before);
    const move = strip && choose(strip, probes.length);
    if (!move) break;
    const words = wordsFor(hypothesis, strip, move);
    const outputs: string[] = [];
    for (const line of words.join(separator).split("\n")) {
      if (conversation.waiting) outputs.push((await say(conversation, line)).output);
    }
    const [after, typed] = [outputs.at(-1)!, conversation.typed.length];
    const between = outputs.length > 1 ? outputs[0] : null;
    const dialogue = (): ReturnType<Probe["dialogue"]> => conversation.upTo(typed);
    probes.push({ before, words, between, after, stop: conversation.stop, dialogue });
    if (String(hypothesis.reading.read(after)?.squares) === String(strip.squares)) break;
    before = after;
  }
  return probes;
}

/** Short first moves of any coin. None is a game's last, since an ending may show no board. */
export async function testMoves(
  context: Context,
  approach: Approach,
  hypothesis: Hypothesis,
  purpose: string,
  count: number,
): Promise<Probe[]> {
  const [nextSeed, random] = [drawing(approach.seeds, purpose), fixedRandom(`${purpose} moves`)];
  const probes: Probe[] = [];
  const mostRunaways = context.budget.runaways + 2;
  for (let trial = 0; trial < count && context.budget.runaways < mostRunaways; trial++) {
    const choose = ({ squares }: Strip, made: number): Move | null => {
      const free = movable(COIN_RULES, squares);
      if (made > 0 || free.length === 0) return null;
      const index = trial % 4 === 0 ? free.at(-1)! : pick(free, random);
      const amount = Math.min(COIN_RULES.room(squares, index), 1 + trial % 2);
      const ends = free.length === 1 && index === squares.length - 1 &&
        amount === COIN_RULES.room(squares, index);
      return ends ? null : { index, amount };
    };
    probes.push(...await experiment(context, approach, hypothesis, nextSeed(), choose));
  }
  return probes;
}

/**
 * Slides a coin up to what stops it, and once more. A program that never deals a coin on square 0,
 * or two side by side, shows here how near they can really come.
 */
export async function testLimits(
  context: Context,
  approach: Approach,
  hypothesis: Hypothesis,
): Promise<Probe[]> {
  const nextSeed = drawing(approach.seeds, "limits");
  const { first, beside, unit } = hypothesis.reading.scale;
  const probes: Probe[] = [];
  for (const [index, least] of [first, beside - 1].entries()) {
    if (least < unit && (index === 0 || beside < unit)) continue;
    const choose = ({ squares }: Strip): Move | null =>
      squares.length > index + 1 ? { index, amount: 1 } : null;
    probes.push(...await experiment(context, approach, hypothesis, nextSeed(), choose));
  }
  return probes;
}
