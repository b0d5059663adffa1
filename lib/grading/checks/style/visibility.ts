/** CoinStrip's one style error: a field that does not state its visibility. */

import { fail, type Pass, review } from "../check.ts";
import type { Context } from "../context.ts";
import { UsageError } from "../../core/errors.ts";
import type { Finding } from "../../core/report.ts";
import { type Language, LANGUAGES } from "../../runners/languages.ts";
import { runnerOf } from "../locate.ts";
import { type StudentFile, studentFiles } from "./files.ts";

/** An interface's fields are public without saying so. */
function unstatedFields({ path, types }: StudentFile): Finding[] {
  return types
    .flatMap(({ kind, fields }) => kind === "class" ? fields : [])
    .filter(({ statesVisibility }) => !statesVisibility)
    .map(({ name, line }) => ({
      file: path,
      line,
      severity: "error",
      message: `The field ${name} is not declared public, private or protected.`,
    }));
}

/** Null without checkstyle. Where it cannot read what the compiler can, the outline decides. */
async function checkstyleFindings(
  lint: NonNullable<Language["lint"]>,
  files: StudentFile[],
  unsandboxed: boolean,
): Promise<Finding[] | null> {
  try {
    return await lint(files.map(({ path, text }) => ({ path, text })), { unsandboxed });
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const message =
      "Only the rule on fields was checked: checkstyle could not be run on this code.";
    return [{ file: files[0].path, line: 1, severity: "warning", message }];
  }
}

export async function judgeVisibility(context: Context): Promise<Pass> {
  const files = studentFiles(context);
  const hasMembers = files.some(({ types, functions }) =>
    functions.length > 0 || types.some(({ fields }) => fields.length > 0)
  );
  if (!hasMembers) fail(`${files[0].path} has no fields or methods yet.`);
  const findings = files.flatMap(unstatedFields);
  const { lint } = LANGUAGES[runnerOf(context).language];
  if (lint) {
    const remarks = await checkstyleFindings(lint, files, context.unsandboxed) ?? review(
      "checkstyle is not installed. Install it (apt install checkstyle, or brew install " +
        "checkstyle) and grade again, or decide: is every field public, private or protected?",
      { findings },
    );
    const isNew = ({ file, line, severity }: Finding): boolean =>
      severity === "warning" ||
      !findings.some((found) => found.file === file && found.line === line);
    findings.push(...remarks.filter(isNew));
  }
  const errors = findings.filter(({ severity }) => severity === "error");
  const warnings = findings.filter(({ severity }) => severity === "warning");
  if (errors.length > 0) {
    fail(
      `${errors.length === 1 ? "A field does" : `${errors.length} fields do`} not say who may ` +
        "use it. Begin every field with public, private or protected; private is usually right.",
      { findings: [...errors, ...warnings] },
    );
  }
  if (warnings.length > 0) return { message: "checkstyle's warnings cost nothing.", findings };
}
