/** The style checks, as each handout grades style. The rules themselves are in `../style/`. */

import { type Check, styleCheck } from "../check.ts";
import { judgeCalls } from "./calls.ts";
import { judgeComments } from "./comments.ts";
import { writtenFiles } from "./files.ts";
import { judgeIndentation } from "./indentation.ts";
import { judgeInterface } from "./interface.ts";
import { judgeNames } from "./names.ts";
import { judgeVisibility } from "./visibility.ts";

/** Lab 7's three rules. */
export const layoutChecks: Check[] = [
  styleCheck("indentation", "Indentation follows the nesting", 4, (context) => {
    return judgeIndentation(context.once(writtenFiles));
  }),
  styleCheck("comments", "Comments explain the code", 4, (context) => {
    return judgeComments(context.once(writtenFiles));
  }),
  styleCheck("naming", "Names say what they hold", 3, (context) => {
    return judgeNames(context.once(writtenFiles));
  }),
];

interface CallRule extends Pick<Check, "id" | "title" | "weight"> {
  /** A function's name, or null for the program's `main` or top level. */
  caller: string | null;
  callees: string[];
}

/** Structure that a handout demands. A call through a helper or another file counts. */
export function mustCall({ id, title, weight, caller, callees }: CallRule): Check {
  return styleCheck(id, title, weight, (context) => judgeCalls(context, caller, callees));
}

export const coinStripStyle: Check[] = [
  styleCheck("field-visibility", "Every field states its visibility", 10, judgeVisibility),
  styleCheck("implements-interface", "CoinStrip implements TwoPlayerGame", 5, judgeInterface),
];
