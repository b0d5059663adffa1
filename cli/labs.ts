/** The `labs` command. Each subcommand is loaded only when it is asked for, to start quickly. */

import { requireDeno } from "../lib/grading/core/deno_version.ts";
import { messageOf, UsageError } from "../lib/grading/core/errors.ts";
import { GRADER_VERSION } from "../lib/grading/core/report.ts";
import { plainText } from "../lib/grading/core/screen.ts";
import { asksForHelp, type Command, helpOf, helpTable, readArguments } from "./commands/command.ts";
import { chooseColour, print } from "./commands/output.ts";

/** `grades` marks a command that starts runners, which must be closed after it. */
const COMMANDS = [
  { name: "list", summary: "Shows the assignments, their exercises, checks and points" },
  { name: "run", summary: "Runs one of the reference programs" },
  { name: "check", summary: "Grades one submission", grades: true },
  { name: "test", summary: "Grades one submission through deno test, with a JUnit report" },
  { name: "grade", summary: "Grades a class, and fills in the gradebook", grades: true },
  { name: "review", summary: "Decides what was left for a person" },
  { name: "new", summary: "Makes an assignment from your own solution", grades: true },
  { name: "validate", summary: "Tests an assignment before students meet it", grades: true },
  { name: "starter", summary: "Writes the files that students start from", grades: true },
  { name: "gradescope", summary: "Writes an autograder to upload to Gradescope" },
];

const HELP = `CS1 Labs: reference solutions and a grader for a first programming course.

Usage: labs <command> [...]

Commands:
${helpTable(COMMANDS.map(({ name, summary }) => [name, summary]))}
Run "labs <command> --help" for a command's options, or "labs --version".
`;

function show(text: string): number {
  print(text);
  return 0;
}

/**
 * Before it starts, Deno reads every module that it can see may be imported, so the path is worked
 * out. Only `run` is named, since such an import needs a permission, and playing a game needs none.
 */
function load(name: string): Promise<{ command: Command }> {
  return name === "run"
    ? import("./commands/run.ts")
    : import(import.meta.resolve(`./commands/${name}.ts`));
}

async function dispatch([name, ...words]: string[]): Promise<number> {
  if (name === undefined || name === "--help" || name === "-h") return show(HELP);
  if (name === "help") return await dispatch([...words.slice(0, 1), "--help"]);
  if (name === "--version" || name === "-V") return show(`labs ${GRADER_VERSION}\n`);
  const entry = COMMANDS.find((command) => command.name === name);
  if (!entry) {
    if (name.startsWith("-")) throw new UsageError(`Name a command before ${name}.\n\n${HELP}`);
    const { resolveId } = await import("../lib/grading/core/ids.ts");
    return await dispatch([resolveId("command", name, COMMANDS.map(({ name }) => name)), ...words]);
  }
  requireDeno();
  const { command } = await load(name);
  if (asksForHelp(command, words)) return show(helpOf(name, command));
  const args = readArguments(name, command, words);
  try {
    return await command.run(args);
  } finally {
    if (entry.grades) await (await import("../lib/grading/runners/mod.ts")).closeRunners();
  }
}

async function main(words: string[]): Promise<number> {
  try {
    chooseColour();
    return await dispatch(words);
  } catch (error) {
    if (error instanceof Deno.errors.BrokenPipe) return 0;
    const lead = error instanceof UsageError ? "" : "labs could not finish: ";
    console.error("%s", plainText(lead + messageOf(error)).trimEnd());
    return 2;
  }
}

if (import.meta.main) Deno.exit(await main(Deno.args));
