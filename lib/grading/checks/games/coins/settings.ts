/** A CoinStrip that asks something before it deals: what other answers would bring. */

import { counted, numbersOf, questionOf } from "../../../reading/text.ts";
import type { Dialogue } from "../../dialogue.ts";
import { outputSoFar } from "../opening.ts";
import { soundStarts } from "../starts.ts";
import type { CoinGame } from "./learn.ts";

/** What a player might well answer in place of the referee's, besides the numbers offered. */
const OTHER_ANSWERS = ["2", "1", "0", "3", "4", "5", "6", "", "y", "n", "r"];

interface Setting {
  answer: number;
  instead: string;
  /** The starts that then showed a board and asked for a move, with the number of its coins. */
  deals: { run: Dialogue; coins: number }[];
}

/** Changes each answer that is no name, with and without the answers that followed it. */
export async function trySettings({ context, format, readings }: CoinGame): Promise<Setting[]> {
  const settings: Setting[] = [];
  const [start] = await soundStarts(context, format.opening, 48);
  for (const [answer, own] of format.opening.entries()) {
    if (own === "" || format.names.some((name) => name.answer === answer)) continue;
    const offered = numbersOf(questionOf(start.steps[answer].output)).slice(-3).map(String);
    for (const instead of new Set([...OTHER_ANSWERS, ...offered]).difference(new Set([own]))) {
      for (const rest of new Set([format.opening.length, answer + 1])) {
        // A setting that leaves no way to deal may hang, and is not worth more time than that.
        if (context.budget.runaways >= 2) return settings;
        const opening = format.opening.with(answer, instead).slice(0, rest);
        const isTaken = (await soundStarts(context, opening, 1)).some(({ output }) =>
          format.prompts.likeness(output) >= 0.6
        );
        const deals = (isTaken ? await soundStarts(context, opening, 48) : []).flatMap((run) => {
          const [coins, ...others] = readings.map(({ read }) =>
            read(outputSoFar(run))?.squares.length
          );
          return coins && others.every((other) => other === coins) ? [{ run, coins }] : [];
        });
        if (deals.length > 0) settings.push({ answer, instead, deals });
      }
    }
  }
  return settings;
}

/** Fails if a player can choose a game with too few coins. */
export function judgeChosenCount({ format }: CoinGame, settings: Setting[]): void {
  for (const { answer, instead, deals } of settings) {
    const few = deals.find(({ coins }) => coins < 3);
    few?.run.fail(
      `After "${instead}" the game began with ${counted(few.coins, "coin")}; a board needs at ` +
        "least three. Refuse an answer that gives fewer.",
      { roles: [{ meaning: "a setting", answer, instead: format.opening[answer] }] },
    );
  }
}

/** Whether some answer leaves the number of coins to chance. */
export const offersChance = (settings: Setting[]): boolean =>
  settings.some(({ deals }) => new Set(deals.map(({ coins }) => coins)).size > 1);
