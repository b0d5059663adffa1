/** Plays one-pile Nim against the program's computer player, and reads what it took. */

import { findCounter } from "../../../reading/counter.ts";
import { commonSlots, slotsOf } from "../../../reading/slots.ts";
import { counted, remembering, withNumerals } from "../../../reading/text.ts";
import { describeStop } from "../../dialogue.ts";
import { fixedRandom } from "../starts.ts";
import type { Suspicion } from "../suspicion.ts";
import type { Played } from "../typing.ts";
import { playPlans } from "./games.ts";
import { type Opening, untilOver } from "./roles.ts";

/** One pick by the person, and the computer's answer to it. */
export interface Round {
  played: Played;
  reply: number;
  output: string;
  pick: number;
  /** What the computer had to pick from, and what it took, by the counts shown. */
  left: number;
  taken: number;
  /** What the program says that it took, where it has a place for that. */
  told?: number;
  last: boolean;
}

export interface VsComputer extends Opening {
  rounds: Round[];
  /** Games that crashed, ran away, or went on with no beans. */
  broken: Suspicion[];
  read(output: string): number | undefined;
}

const GAMES = 24;

export async function playVsComputer(opening: Opening): Promise<VsComputer> {
  const random = fixedRandom("picks against the computer");
  // A round takes 6 beans at most, so these picks are legal whatever the computer does.
  const plans = Array.from(
    { length: GAMES },
    () =>
      Array.from(
        { length: Math.max(14, opening.beans / 2 + 3) },
        (_, round) => 6 * round + 3 <= opening.beans - 3 ? 1 + Math.floor(random() * 3) : 1,
      ),
  );
  const games = await playPlans(opening, opening.beans, plans);
  const outputs = opening.sample.replies.slice(0, 4).map(({ output }) => output);
  const counter = findCounter(
    outputs,
    ([first, ...rest]) =>
      first !== null && first <= opening.beans && first >= opening.beans - 3 &&
      rest.every((count, i) => count !== null && count < (rest[i - 1] ?? first)),
  );
  if (!counter) {
    return opening.sample.until(4).review(
      "The referee could not follow the count of beans. Is the computer's play right?",
    );
  }
  const read = (output: string): number | undefined => counter.read(output)[0];
  const match: VsComputer = { ...opening, rounds: [], broken: [], read };
  games.forEach((played, game) => {
    const { over, picks } = untilOver(played, opening.prompts);
    let before = read(played.replies[0].output);
    for (let reply = 1; reply <= picks && before !== undefined; reply++) {
      const [{ output, stop }, pick] = [played.replies[reply], plans[game][reply - 1]];
      const left = before - pick;
      if (left < 0 && before > 0) break;
      // Words that we do not know may have ended the game, with another question.
      const last = reply === picks && over || !opening.prompts.asks(output) && left <= 3;
      const trouble = stop.kind !== "waiting" && stop.kind !== "exited"
        ? `the program ${describeStop(stop)}`
        : !last && left <= 0 && opening.prompts.asks(output)
        ? "the game went on, though no beans were left"
        : null;
      if (trouble) {
        const story = `With ${counted(before, "bean")} left, after a pick of ${pick} ${trouble}.`;
        match.broken.push({ dialogue: played.until(reply), story });
        break;
      }
      before = last ? 0 : read(output);
      if (before !== undefined) {
        match.rounds.push({ played, reply, output, pick, left, taken: left - before, last });
      }
      if (last) break;
    }
  });
  readPicks(match.rounds);
  return match;
}

/** Finds the place in the replies that tells the computer's pick: small, changing, and not ours. */
function readPicks(rounds: Round[]): void {
  const slots = remembering((output) => slotsOf(withNumerals(output)));
  const open = rounds.filter(({ left, last }) => left > 8 && !last);
  const valueIn = (slot: string, { output }: Round): number => Number(slots(output).get(slot));
  const agreement = (slot: string): number =>
    open.filter((one) => valueIn(slot, one) === one.taken).length;
  const [slot] = commonSlots(open.map(({ output }) => slots(output))).filter((slot) => {
    const values = open.map((round) => valueIn(slot, round));
    return values.every((n) => n >= 0 && n <= 4) && new Set(values).size > 1 &&
      open.some(({ pick }, i) => values[i] !== pick) &&
      // Not a count of the rounds, which the same round always has alike.
      open.some((one, i) =>
        open.some((other, j) =>
          one.reply === other.reply && one.pick === other.pick && values[i] !== values[j]
        )
      );
  }).sort((a, b) => agreement(b) - agreement(a));
  // A guess that the counts do not bear out is kept only where the count ignores the computer's pick.
  const isIgnored = new Set(open.map(({ taken }) => taken)).size === 1;
  if (!slot || (agreement(slot) < open.length && !isIgnored)) return;
  for (const round of rounds) {
    if (round.left > 0 && slots(round.output).has(slot)) round.told = valueIn(slot, round);
  }
}

/** What the computer picked: by the program's own word, if it gives one. */
export const pickOf = ({ told, taken }: Round): number => told ?? taken;
