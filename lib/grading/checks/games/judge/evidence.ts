/** What judges go on. Each part is found once for a program, when a check first needs it. */

import type { Context } from "../../context.ts";
import { formatAgainst } from "../learn/modes.ts";
import { surveyComputer } from "../play/computer.ts";
import type { Format, Game } from "../play/format.ts";
import { survey } from "../play/survey.ts";
import type { Opponent } from "../rules/rules.ts";
import { dealMany } from "./deals.ts";
import { tryKinds } from "./refusals.ts";
import { findAnswers } from "./series.ts";
import { trySettings } from "./strips.ts";

export type Evidence = ReturnType<typeof evidenceOf>;

function after<A, B>(given: () => Promise<A>, find: (given: A) => B | Promise<B>) {
  let found: Promise<B> | undefined;
  return (): Promise<B> => found ??= given().then(find);
}

/** `formats` are those against every opponent, and `kinds` the illegal moves to try. */
export function evidenceOf(
  { context, game, against }: { context: Context; game: Game; against: Opponent },
  formats: () => Promise<Format[]>,
  kinds: string[],
) {
  const format = after(formats, (all) => formatAgainst(all, against));
  const games = after(format, against === "computer" ? surveyComputer : survey);
  const [deals, refusals] = [after(format, dealMany), after(games, (all) => tryKinds(all, kinds))];
  const [settings, series] = [after(games, trySettings), after(games, findAnswers)];
  return { context, game, formats, format, games, refusals, deals, settings, series };
}
