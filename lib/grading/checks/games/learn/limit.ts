/** Finds how many guesses a program allows: after those, the secret is answered as a miss is. */

import { Prompts } from "../../../reading/prompts.ts";
import { hasLetter, kindOf, numbersOf, withNumerals } from "../../../reading/text.ts";
import { type Format, type Start, typedFor } from "../play/format.ts";
import { outputsOf, type Reply } from "../play/typing.ts";
import { type Study, tryGames } from "./study.ts";

/** With fewer guesses than this, a game has ended too soon. */
export const FEWEST_GUESSES = 3;

/** The limits that a program states before the first guess. */
export const statedLimits = (output: string): number[] =>
  withNumerals(output).match(/\d+(?= (?:tries|attempts|guesses|chances))/gi)?.map(Number) ?? [];

/** Nothing is found where there is no limit, or where it is less than was stated. */
export async function limitOf(study: Study, starts: Start[]): Promise<Format["limit"]> {
  const plans = study.game.book(starts.map(({ numbers }) => numbers))
    .map((one) => ({ ...starts[one.start], ...one }));
  const byLength = Map.groupBy(plans, ({ turns }) => turns.length);
  /** By the number of guesses, what the last one brings when it is wrong. */
  const losses: Reply[][] = [];
  for (let guesses = 1; byLength.has(guesses); guesses++) {
    const each = Map.groupBy(byLength.get(guesses)!, ({ start }) => start).values();
    for (const plan of each.map((all) => all.at(-1)!)) {
      const [{ seed, numbers: [secret] }, moves] = [plan, typedFor(plan)];
      const twins = [0, -1, 1].map((by) => ({ seed, moves: moves.with(-1, [`${secret + by}`]) }));
      const games = await tryGames(study, twins);
      const [hit, ...misses] = games.map((replies) => replies.at(guesses));
      (losses[guesses] ??= []).push(...misses.flatMap((miss) => miss ?? []));
      if (hit && misses.every((miss) => miss && kindOf(miss) !== kindOf(hit))) continue;
      const [told, last] = [games[0][0].output, games[0].at(guesses - 1)];
      const prompts = new Prompts(outputsOf(losses.slice(1, guesses - 1).flat()));
      const isTold = (n: number): boolean => numbersOf(withNumerals(told)).includes(n);
      // A guess that is asked for as usual counts, even if it is then ignored.
      const isIgnored = hit && last &&
        (!isTold(guesses - 1) || statedLimits(told).includes(guesses)) &&
        !hasLetter(prompts.news(last.output)) && hasLetter(prompts.news(hit.output));
      const most = isIgnored ? guesses : guesses - 1;
      const isKept = isTold(most) || statedLimits(told).every((stated) => stated < most);
      return most >= FEWEST_GUESSES && isKept ? { most, losses: losses.slice(most) } : undefined;
    }
  }
}
