/** What judges go on. Each part is found once for a program, when a check first needs it. */

import type { Context } from "../../context.ts";
import { learn } from "../learn/learn.ts";
import { surveyComputer } from "../play/computer.ts";
import type { Format, Game } from "../play/format.ts";
import { type Survey, survey } from "../play/survey.ts";
import type { Opponent } from "../rules/rules.ts";
import { dealMany, type Dealt } from "./deals.ts";
import { type Refusals, tryKinds } from "./refusals.ts";
import { type Answers, findAnswers } from "./series.ts";
import { type Setting, trySettings } from "./strips.ts";

export interface Evidence {
  context: Context;
  game: Game;
  format(against?: Opponent): Promise<Format>;
  games(): Promise<Survey>;
  refusals(): Promise<Refusals>;
  deals(): Promise<Dealt[]>;
  settings(): Promise<Setting[]>;
  series(): Promise<Answers>;
}

function once<T>(find: () => Promise<T>): () => Promise<T> {
  let found: Promise<T> | undefined;
  return () => found ??= find();
}

/** `kinds` are the illegal moves to try. */
export function evidenceOf(
  context: Context,
  game: Game,
  against: Opponent,
  kinds: string[],
): Evidence {
  const format = once(() => learn(context, game, against));
  const games = once(async () =>
    await (against === "computer" ? surveyComputer : survey)(await format())
  );
  return {
    context,
    game,
    format: (other) => other ? learn(context, game, other) : format(),
    games,
    refusals: once(async () => await tryKinds(await games(), kinds)),
    deals: once(async () => await dealMany(await format())),
    settings: once(async () => await trySettings(await games())),
    series: once(async () => await findAnswers(await games())),
  };
}
