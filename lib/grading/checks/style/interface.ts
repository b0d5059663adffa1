/** A class implements the interface that its course gave out, which may differ between years. */

import { fail, type Pass, review } from "../check.ts";
import type { Context } from "../context.ts";
import { extensionOf, nameKey } from "../../intake/names.ts";
import { runnerOf, textOf } from "../locate.ts";
import type { Finding } from "../../core/report.ts";
import { languageOf, LANGUAGES } from "../../runners/languages.ts";
import type { FileOutline, TypeOutline } from "../../runners/outline.ts";
import type { Runner } from "../../runners/runner.ts";
import { doesNoWork } from "../stubs.ts";
import { studentFiles } from "./files.ts";

type Method = TypeOutline["methods"][number];

/** A type, and all of its supertypes that these files declare. */
function lineage(type: TypeOutline, files: FileOutline[]): TypeOutline[] {
  const all = files.flatMap(({ types }) => types);
  const found = new Set([type]);
  for (const { supertypes } of found) {
    for (const other of all) if (supertypes.includes(other.name)) found.add(other);
  }
  return [...found];
}

/** What the interface in these sources demands, or undefined if they do not declare it. */
function demandsOf(runner: Runner, wanted: string): Method[] | undefined {
  for (const file of runner.outlines) {
    const type = file.types.find(({ name }) => name === wanted);
    if (!type) continue;
    const lines = textOf(runner, file).split("\n");
    // A default or static method has a body, and TypeScript's `name?()` may be left out.
    const isOptional = ({ name, line }: Method): boolean =>
      lines[line - 1].includes(`${name}?`) ||
      /^[^(]*\b(?:default|static|private) /.test(lines[line - 1]);
    return type.methods.filter((method) => !isOptional(method));
  }
}

/** The demands of the course's own copy, which outrank those of a copy that a student can edit. */
async function suppliedDemands(context: Context, wanted: string): Promise<Method[] | undefined> {
  const { language } = runnerOf(context);
  const files = context.support.filter(({ path }) =>
    nameKey(path) === nameKey(wanted) && languageOf(path)?.id === language
  );
  if (files.length === 0) return undefined;
  const { openRunner } = await import("../../runners/mod.ts");
  const { submission, unsandboxed } = context;
  const { runner } = await openRunner({ ...submission, files }, { support: [], unsandboxed });
  try {
    return runner ? demandsOf(runner, wanted) : undefined;
  } finally {
    await runner?.close();
  }
}

/** Why the class does not meet one demand, if it does not. */
function shortfall(
  runner: Runner,
  classes: TypeOutline[],
  demand: Method,
  wanted: string,
): string | undefined {
  const { name, parameters } = demand;
  const { checksTypes } = LANGUAGES[runner.language];
  const namesakes = classes.flatMap(({ methods }) => methods).filter((own) => own.name === name);
  if (namesakes.length === 0) {
    const isField = classes.some(({ fields }) => fields.some((field) => field.name === name));
    return isField && !checksTypes ? undefined : `The method ${name} is missing.`;
  }
  // TypeScript lets a method ignore arguments, or take optional ones as well.
  const fits =
    namesakes.some((own) =>
      checksTypes ? own.parameters === parameters : own.parameters <= parameters
    ) ||
    !checksTypes &&
      runner.outlines.flatMap(({ functions }) => functions).some((own) =>
        own.name === name && classes.some((type) => type.name === own.owner) &&
        own.parameters.filter(({ optional }) => !optional).length <= parameters
      );
  if (fits) return undefined;
  return `${name} has ${namesakes[0].parameters} parameters, but ${parameters} in ${wanted}.`;
}

/** A method that is declared and does nothing implements nothing. */
function requireWork(
  runner: Runner,
  wanted: string,
  classes: TypeOutline[],
  demands?: Method[],
): void {
  const methods = runner.outlines.flatMap((file) =>
    file.functions
      .filter(({ owner }) =>
        classes.some((type) => type.name === owner && file.types.includes(type))
      )
      // Without the interface's source, its methods are among those of the class.
      .filter(({ name, owner, isPrivate }) => demands?.some((demand) => demand.name === name) ??
        (!isPrivate && name !== "main" && name !== owner)
      )
      .map((found) => ({ ...found, file, isIdle: doesNoWork(file, textOf(runner, file), found) }))
  );
  const idle = methods.filter(({ name }) =>
    methods.every((other) => other.name !== name || other.isIdle)
  );
  if (idle.length === 0) return;
  const findings = idle.map(({ file, line, name }): Finding => ({
    file: file.path,
    line,
    severity: "error",
    message: `${name} is empty, or only throws, prints a fixed text or returns a constant.`,
  }));
  if (idle.length === methods.length) {
    fail(`The methods of ${wanted} are declared, but none does any work.`, { findings });
  }
  review(`Some methods of ${wanted} do no work. Is it implemented all the same?`, { findings });
}

/** The class that is named as the exercise's file is looked at first. */
export async function judgeInterface(context: Context, wanted: string): Promise<Pass> {
  const className = context.exercise!.file!;
  const runner = runnerOf(context);
  const files = studentFiles(context);
  const classes = files.flatMap((file) =>
    file.types.filter(({ kind, name }) => kind === "class" && name !== wanted).map((type) => {
      const types = lineage(type, runner.outlines);
      const declares = types.some(({ supertypes }) => supertypes.includes(wanted));
      return { file, type, declares, own: types.filter(({ kind }) => kind === "class") };
    })
  );
  const isNamed = ({ type }: (typeof classes)[number]): boolean =>
    nameKey(type.name) === nameKey(className);
  const ranked = [...classes.filter(isNamed), ...classes];
  const game = ranked.find(({ declares }) => declares) ?? ranked.at(0);
  const demands = await suppliedDemands(context, wanted) ?? demandsOf(runner, wanted);
  // In Java the interface may also come compiled, in a jar: then the compiler has checked it.
  if (!demands && LANGUAGES[runner.language].checksTypes && game?.declares) {
    if (game.file.errors.length + game.file.missing.length === 0 && !game.file.doubt) {
      return requireWork(runner, wanted, game.own);
    }
  }
  if (!demands) {
    review(
      `No ${wanted} interface was found. Supply the course's with --support and grade again, ` +
        `or decide: does ${className} implement it?`,
    );
  }
  if (!game) fail(`${files[0].path} has no class. Write class ${className} implements ${wanted}.`);
  const { file, type, declares, own } = game;
  const at = (message: string, line = type.line): Finding => ({
    file: file.path,
    line,
    severity: "error",
    message,
  });
  const faults = demands.flatMap((demand) => shortfall(runner, own, demand, wanted) ?? []).map((
    why,
  ) => at(why));
  if (!declares && !/^[cm]?js$/.test(extensionOf(file.path))) {
    faults.unshift(at(`Declare it as: class ${type.name} implements ${wanted}`));
  }
  if (faults.length === 0) {
    const unmet = file.errors.filter(({ message }) =>
      /does not override abstract|cannot implement/.test(message)
    );
    faults.push(...unmet.map(({ message, line }) => at(message, line)));
  }
  if (faults.length > 0) {
    fail(`${type.name} does not implement the ${wanted} that it was given.`, {
      findings: faults,
    });
  }
  requireWork(runner, wanted, own, demands);
}
