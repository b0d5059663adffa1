/** The checks that an exercise's `style` asks for. */

import { type Check, type Pass, styleCheck } from "../checks/check.ts";
import type { Context } from "../checks/context.ts";
import { judgeCalls } from "../checks/style/calls.ts";
import { judgeComments } from "../checks/style/comments.ts";
import { type StudentFile, studentFiles, writtenFiles } from "../checks/style/files.ts";
import { judgeIndentation } from "../checks/style/indentation.ts";
import { judgeInterface } from "../checks/style/interface.ts";
import { judgeNames } from "../checks/style/names.ts";
import { judgeVisibility } from "../checks/style/visibility.ts";
import { listed } from "../core/words.ts";
import type { ExerciseSpec, StyleSpec } from "./exercises.ts";
import { hasOracle } from "./solution.ts";

interface Rule {
  title: string;
  /** `files` gives the student's own files of the exercise. */
  judge(context: Context, files: () => StudentFile[]): Pass | Promise<Pass>;
}

/** The rules that need no settings, by id. */
export const STYLE_RULES: Record<string, Rule> = {
  "indentation": {
    title: "Indentation follows the nesting",
    judge: (_, files) => judgeIndentation(files()),
  },
  "comments": { title: "Comments explain the code", judge: (_, files) => judgeComments(files()) },
  "naming": { title: "Names say what they hold", judge: (_, files) => judgeNames(files()) },
  "field-visibility": { title: "Every field states its visibility", judge: judgeVisibility },
};

function ruleOf(rule: StyleSpec, exercise: ExerciseSpec): Rule {
  const { calls, from = exercise.function?.name } = rule;
  if (calls) {
    return {
      title: `${from ?? "The program"} uses ${listed(calls)}`,
      judge: (context) => judgeCalls(context, from ?? null, calls),
    };
  }
  if (!rule.interface) return STYLE_RULES[rule.id];
  const title = `${exercise.file ?? "The class"} implements ${rule.interface}`;
  return { title, judge: (context) => judgeInterface(context, rule.interface!) };
}

export function styleCheckOf(rule: StyleSpec, weight: number, exercise: ExerciseSpec): Check {
  const { title, judge } = ruleOf(rule, exercise);
  // A formula is a whole answer to some exercises, so those need no loop or `if` to earn style.
  const files = hasOracle(exercise) ? studentFiles : writtenFiles;
  return styleCheck(rule.id, rule.title ?? title, weight, (context) => {
    return judge(context, () => context.once(files));
  });
}
