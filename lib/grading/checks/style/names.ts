/** Names say what they hold. */

import { fail, type Pass, review } from "../check.ts";
import type { Finding } from "../../core/report.ts";
import type { NameOutline } from "../../runners/outline.ts";
import type { StudentFile } from "./files.ts";

/** Not the student's choice: the handout's names, and those that the language fixes. */
const GIVEN =
  /^(?:n|x|main|args|constructor|getInput|isPrime|findPrimes|isSquare|numDigits|turn|computerTurn)$/;

/** Short by custom: the counters of `while` loops, readers of input, the two players. */
const CUSTOMARY = /^(?:[ijk]|_.*|in|io|sc|kb|br|rl|ok|id|no|to|me|p[12])$/;

const MEANINGLESS = [
  /^[a-z]{1,2}\d*$/i,
  /^([a-z])\1+\d*$/i,
  /^(?:foo|bar|baz|qux|asdf?|qwe(?:rty)?|abc|xyz|blah|lol|idk|thing|thingy|stuff|whatever)\d*$/i,
  /^(?:my)?(?:var|variable|val|temp|tmp|int|str|func|method|data)\d+$/i,
];

/** A name that lives for a line or two may be as short as it likes. */
const isChosen = ({ name, role }: NameOutline): boolean =>
  !["loop-index", "caught", "lambda"].includes(role) && !GIVEN.test(name) && !CUSTOMARY.test(name);

/** Mostly meaningless names fail, several go to a person, and one or two are only remarked on. */
export function judgeNames(files: StudentFile[]): Pass {
  const chosen = files.flatMap(({ path, names }) =>
    names.filter(isChosen).map((name) => ({ ...name, file: path }))
  );
  const distinct = [...Map.groupBy(chosen, ({ name }) => name).values()].map(([first]) => first);
  const poor = distinct.filter(({ name }) => MEANINGLESS.some((pattern) => pattern.test(name)));
  const findings = (severity: Finding["severity"]): Finding[] =>
    poor.map(({ file, line, name, role }) => ({
      file,
      line,
      severity,
      message: `The name ${name} does not say what this ${role} is for.`,
    }));
  const listed = poor.slice(0, 6).map(({ name }) => name).join(", ");
  const share = poor.length / distinct.length;
  if (poor.length >= 4 && share > 0.6) {
    fail(
      `Most names say nothing about what they hold: ${listed}. ` +
        "Choose words that tell a reader, such as beansLeft or digitCount.",
      { findings: findings("error") },
    );
  }
  if ((poor.length >= 3 && share > 0.3) || (poor.length === 2 && share > 0.6)) {
    review(`Are these names clear enough where they are used: ${listed}?`, {
      findings: findings("warning"),
    });
  }
  return { findings: findings("warning") };
}
