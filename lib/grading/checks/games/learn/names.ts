/** Which answers of an opening are the players' names: those that come back during the game. */

import { NAMES } from "../../../reading/players.ts";
import { wordsOf } from "../../../reading/text.ts";
import { replay } from "../../dialogue.ts";
import { OTHER_NAME } from "../../verifier.ts";
import type { Role } from "../../witness.ts";
import { SPARE_NAME } from "../play/asides.ts";
import { type Format, playPlans, shortPlans } from "../play/format.ts";
import { shows } from "../play/match.ts";
import { type Reply, until } from "../play/typing.ts";
import { asksIn } from "./study.ts";

const isOurs = (answer: string): boolean => NAMES.some((name) => name === answer);
const times = (word: string, text: string): number => text.toLowerCase().split(word).length - 1;

/** Tries another name for each answer that has no role yet, in games that were played. */
async function findNames({ context, starts, proof }: Format, games: Reply[][]): Promise<Role[]> {
  const [[{ opening }], names, name] = [starts, [] as Role[], OTHER_NAME.toLowerCase()];
  const runs = games.map((replies) => until(replies, Infinity));
  for (const [at, line] of opening.entries()) {
    if (proof.roles?.some((role) => role.answer === at)) continue;
    const ours = NAMES.filter((one) => line.includes(one));
    for (const old of names.length === 2 ? [] : ours.length > 0 ? ours : [line]) {
      const instead = line.replace(old, OTHER_NAME);
      const scripts = runs.map(({ seed, typed }) => ({ seed, answers: typed.with(at, instead) }));
      // Two names on one line may have been taken for one, so this must be shown without the other.
      const other = wordsOf(instead).find((word) => word !== name) ?? "\0";
      const isShown = ({ output }: { output: string }) =>
        times(name, output) > times(other, output);
      const played = await replay(context, scripts);
      const shown = played.find(({ steps }) => steps.slice(opening.length + 1).some(isShown));
      if (!shown) continue;
      const [meaning, then] = ["a player's name", shown.typed.slice(at + 1)];
      names.push({ meaning, answer: at, instead, shows: OTHER_NAME, then, seed: shown.seed });
    }
  }
  return names;
}

/** The format, with our players' names typed where they belong, in order, and nowhere else. */
export async function withNames(format: Format): Promise<Format> {
  const { context, against, starts: [first] } = format;
  if (against === "nobody" || first.opening.every((answer) => answer === "")) return format;
  // The names may be shown only for the winner, so each player must win a game.
  const plans = shortPlans(format, first);
  const played = await playPlans(context, plans);
  const names = await findNames(format, played);
  const own = names.filter(({ instead }) => instead === OTHER_NAME).map(({ answer }) => answer);
  const renamed = (opening: string[]): string[] =>
    opening.map((line, at) =>
      // A later answer that repeats a name says who starts.
      NAMES[own.indexOf(at)] ?? (isOurs(line) && opening.indexOf(line) === at ? SPARE_NAME : line)
    );
  const [opening, proof] = [renamed(first.opening), { ...format.proof, names }];
  // One name of two keeps its place, which says whose it is.
  const isPlaced = own.length < (against === "person" ? 2 : 1) &&
    own.every((at) => isOurs(first.opening[at]));
  if (isPlaced || own.length < names.length || `${opening}` === `${first.opening}`) {
    return { ...format, proof };
  }
  const starts = format.starts.map((start) => ({ ...start, opening: renamed(start.opening) }));
  const games = await playPlans(context, plans.map((plan) => ({ ...plan, opening })));
  // An answer that comes back may also be a mark, or be read only after a blank one is passed over.
  const agreement = ([replies]: Reply[][]): number =>
    plans[0].turns.filter(({ after }, at) => shows(format, replies[at + 1], after)).length;
  if (games[0].length < 2) return format;
  if (agreement(games) < agreement(played)) return { ...format, proof };
  const asks = games.flatMap((replies) => asksIn(replies.slice(1, -1).slice(0, 2)));
  return { ...format, proof, starts, asks: [...format.asks, ...asks] };
}
