/** A game's checks: those that its rules call for, or those that an exercise makes of the judges. */

import { resolveId } from "../../../core/ids.ts";
import { UsageError } from "../../../core/errors.ts";
import { type Check, check, Verdict } from "../../check.ts";
import type { Context } from "../../context.ts";
import { Unplayable } from "../learn/unplayable.ts";
import { type Game, gameOf } from "../play/format.ts";
import type { Opponent } from "../rules/rules.ts";
import { setupOf } from "../rules/settings.ts";
import { type Evidence, evidenceOf } from "./evidence.ts";
import { judgesOf } from "./judges.ts";

/** A check as an exercise sets it. It is made `of` judges: by default, the one that has its id. */
export interface ChosenCheck extends Partial<Pick<Check, "title" | "weight" | "hint" | "hidden">> {
  id: string;
  of?: string[];
  against?: "person" | "computer";
}

const opponentsOf = ({ against }: Game): Opponent[] =>
  against === "either" ? ["person", "computer"] : [against];

const usualChecks = (game: Game): ChosenCheck[] =>
  opponentsOf(game).flatMap((against, mode) =>
    Object.entries(judgesOf(game, against)).filter(([, { weight }]) => weight > 0).map((
      [id, { title }],
    ) =>
      mode === 0 ? { id } : {
        id: `computer-${id}`,
        title: `Against the computer: ${title.toLowerCase()}`,
        of: [id],
        against: "computer",
      }
    )
  );

/** Throws a `UsageError` for a judge that the game does not have. */
export function checksFor(game: Game, chosen: ChosenCheck[] = []): Check[] {
  const wanted = chosen.length > 0 ? chosen : usualChecks(game);
  const typos = (kind: string): string[] =>
    wanted.some(({ id, of = [id] }) => of.includes(`survives-${kind}`)) ? [kind] : [];
  const kinds = [...typos("words"), ...game.kinds, ...typos("blanks"), ...typos("huge-numbers")];
  const modes = new Map(
    opponentsOf(game).map((
      against,
    ) => [against, (context: Context): Evidence => evidenceOf(context, game, against, kinds)]),
  );
  return wanted.map(
    ({ id, of = [id], against = opponentsOf(game)[0], title, weight, hint, hidden }) => {
      const [evidence, all] = [modes.get(against), judgesOf(game, against)];
      if (!evidence) {
        throw new UsageError(`The check "${id}" is against a ${against}, and the game is not.`);
      }
      const names = of.map((name) => resolveId("check of this game", name, Object.keys(all)));
      const run = async (context: Context): Promise<void> => {
        // A doubt about one part does not hide a fault in another.
        let doubt: Verdict | undefined;
        for (const name of names) {
          await all[name].run(context.once(evidence)).catch((verdict) => {
            if (verdict instanceof Unplayable && verdict.judges.includes(name)) {
              verdict.dialogue.fail(verdict.proof);
            }
            if (!(verdict instanceof Verdict) || verdict.status === "failed") throw verdict;
            doubt ??= verdict;
          });
        }
        if (doubt) throw doubt;
      };
      return {
        ...check(id, title ?? all[names[0]].title, weight ?? (all[names[0]].weight || 2), run),
        hint,
        hidden,
      };
    },
  );
}

/** Whether the program plays a game, with its usual rules, to the end. */
export function canBePlayed(context: Context, name: string): Promise<boolean> {
  const game = gameOf(setupOf(name, {}));
  return evidenceOf(context, game, opponentsOf(game)[0], []).games().then(
    ({ matches }) => !matches[0].flaw,
    () => false,
  );
}
