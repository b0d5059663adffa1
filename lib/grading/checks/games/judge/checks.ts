/** A game's checks: those that its rules call for, or those that an exercise makes of the judges. */

import { UsageError } from "../../../core/errors.ts";
import { resolveId } from "../../../core/ids.ts";
import { remembering } from "../../../reading/text.ts";
import { type Check, check, Verdict } from "../../check.ts";
import type { Context } from "../../context.ts";
import { learn } from "../learn/learn.ts";
import { Unplayable } from "../learn/unplayable.ts";
import { type Game, gameOf, opponentsOf } from "../play/format.ts";
import { survey } from "../play/survey.ts";
import type { Opponent } from "../rules/rules.ts";
import { setupOf } from "../rules/settings.ts";
import { type Evidence, evidenceOf } from "./evidence.ts";
import { type Judge, judgesOf } from "./judges.ts";

/** A check as an exercise sets it. It is made `of` judges: by default, the one that has its id. */
export interface ChosenCheck extends Partial<Pick<Check, "title" | "weight" | "hint" | "hidden">> {
  id: string;
  of?: string[];
  against?: Opponent;
}

const usualChecks = (game: Game): ChosenCheck[] =>
  opponentsOf(game).flatMap((against, mode) =>
    judgesOf(game, against).filter(({ weight }) => weight > 0).map(({ id, title }) => {
      title = `Against the computer: ${title.toLowerCase()}`;
      return mode === 0 ? { id } : { id: `computer-${id}`, title, of: [id], against };
    })
  );

/** A doubt about one part does not hide a fault in another. */
async function runAll(judges: Judge[], evidence: Evidence): Promise<void> {
  let doubt: Verdict | undefined;
  for (const { id, run } of judges) {
    await run(evidence).catch((verdict) => {
      if (verdict instanceof Unplayable && verdict.judges.includes(id)) {
        verdict.dialogue.fail(verdict.proof);
      }
      if (!(verdict instanceof Verdict) || verdict.status === "failed") throw verdict;
      doubt ??= verdict;
    });
  }
  if (doubt) throw doubt;
}

/** Throws a `UsageError` for a judge that the game does not have. */
export function checksFor(game: Game, chosen: ChosenCheck[] = []): Check[] {
  const [wanted, opponents] = [chosen.length > 0 ? chosen : usualChecks(game), opponentsOf(game)];
  const kinds = ["words", ...game.kinds, "blanks", "huge-numbers"].filter((kind) =>
    game.kinds.includes(kind) || wanted.some(({ id, of = [id] }) => of.includes(`survives-${kind}`))
  );
  const formats = (context: Context) => learn(context, game);
  const evidence = remembering((against: Opponent) => (context: Context) =>
    evidenceOf({ context, game, against }, () => context.once(formats), kinds)
  );
  return wanted.map(({ id, of = [id], against = opponents[0], title, weight, hint, hidden }) => {
    if (!opponents.includes(against)) {
      throw new UsageError(`The check "${id}" is against a ${against}, and the game is not.`);
    }
    const all = new Map(judgesOf(game, against).map((judge) => [judge.id, judge]));
    const judges = of.map((one) => all.get(resolveId("check of this game", one, [...all.keys()]))!);
    const run = (context: Context) => runAll(judges, context.once(evidence(against)));
    const made = check(id, title ?? judges[0].title, weight ?? (judges[0].weight || 2), run);
    return { ...made, hint, hidden };
  });
}

/** Whether the program plays a game, with its usual rules, to the end. */
export const canBePlayed = (context: Context, name: string): Promise<boolean> =>
  learn(context, gameOf(setupOf(name, {}))).then(([format]) => survey(format))
    .then(({ matches }) => !matches[0].flaw, () => false);
