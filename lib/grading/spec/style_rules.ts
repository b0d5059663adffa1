/** The checks that an exercise's `style` asks for. */

import { type Check, styleCheck } from "../checks/check.ts";
import type { Context } from "../checks/context.ts";
import { judgeCalls } from "../checks/style/calls.ts";
import { judgeComments } from "../checks/style/comments.ts";
import { writtenFiles } from "../checks/style/files.ts";
import { judgeIndentation } from "../checks/style/indentation.ts";
import { judgeInterface } from "../checks/style/interface.ts";
import { judgeNames } from "../checks/style/names.ts";
import { judgeVisibility } from "../checks/style/visibility.ts";
import { listed } from "../core/words.ts";
import type { StyleSpec } from "./exercises.ts";

/** The rules that need no settings, by id. */
export const STYLE_RULES: Record<string, Pick<Check, "title" | "run">> = {
  "indentation": {
    title: "Indentation follows the nesting",
    run: (context) => judgeIndentation(context.once(writtenFiles)),
  },
  "comments": {
    title: "Comments explain the code",
    run: (context) => judgeComments(context.once(writtenFiles)),
  },
  "naming": {
    title: "Names say what they hold",
    run: (context) => judgeNames(context.once(writtenFiles)),
  },
  "field-visibility": { title: "Every field states its visibility", run: judgeVisibility },
};

function ruleOf(rule: StyleSpec, file: string, own?: string): Pick<Check, "title" | "run"> {
  const { calls, from = own } = rule;
  if (calls) {
    return {
      title: `${from ?? "The program"} uses ${listed(calls)}`,
      run: (context: Context) => judgeCalls(context, from ?? null, calls),
    };
  }
  if (!rule.interface) return STYLE_RULES[rule.id];
  return { title: `${file} implements ${rule.interface}`, run: judgeInterface };
}

/** `own` is the exercise's function, if it is about one. */
export function styleCheckOf(rule: StyleSpec, weight: number, file: string, own?: string): Check {
  const { title, run } = ruleOf(rule, file, own);
  return styleCheck(rule.id, rule.title ?? title, weight, run);
}
