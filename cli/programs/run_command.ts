/** Runs a program from the command line: its options, its help, and its ways of ending. */

import { parseArgs } from "@std/cli/parse-args";
import { InputEndedError } from "../../lib/terminal/ask.ts";
import { type Random, seededRandom } from "../../lib/terminal/random.ts";
import { defaultTerminal } from "../../lib/terminal/standard.ts";
import { printable, quoted } from "../../lib/terminal/words.ts";
import type { Command, CommandOptions, Flag } from "./command.ts";

const FLAG_HELP: Record<Flag | "help", [usage: string, meaning: string]> = {
  seed: ["--seed N", "Make the same random choices every time"],
  computer: ["--computer random|perfect", "How the computer plays, as player 2"],
  hints: ["--hints", 'Let a player type "hint" in place of a move'],
  force: ["-f, --force", "Replace the target if it exists"],
  help: ["-h, --help", "Show this help"],
};

class UsageError extends Error {}

function helpText(command: Command, invocation: string): string {
  const operands = (command.operands ?? []).map((name) => ` [<${name}>]`).join("");
  const rows = [...command.flags ?? [], "help" as const].map((flag) => FLAG_HELP[flag]);
  const width = Math.max(...rows.map(([usage]) => usage.length));
  const options = rows.map(([usage, meaning]) => `  ${usage.padEnd(width)}  ${meaning}\n`).join("");
  return `Usage: ${invocation} [options]${operands}\n\n` +
    `${command.summary}.\n${command.details}\n\nOptions:\n${options}`;
}

function readSeed(text: string | undefined): Random {
  if (text === undefined) return Math.random;
  if (/^[+-]?\d+$/.test(text) && Number.isSafeInteger(Number(text))) {
    return seededRandom(Number(text));
  }
  throw new UsageError(`--seed needs a whole number of up to 15 digits, not ${quoted(text)}.`);
}

function readComputer(text: string | undefined): CommandOptions["computer"] {
  if (text === undefined || text === "random" || text === "perfect") return text;
  throw new UsageError(`--computer needs random or perfect, not ${quoted(text)}.`);
}

/** Turns `--seed -5` into `--seed=-5`, since -5 on its own would be taken for an option. */
function attachSeed(args: string[]): string[] {
  const at = args.findIndex((arg, i) => arg === "--seed" && /^-\d/.test(args[i + 1] ?? ""));
  return at < 0 ? args : args.toSpliced(at, 2, `--seed=${args[at + 1]}`);
}

/** The options on a command line, or null when it asks for help. */
function readOptions(
  { flags = [], operands = [] }: Command,
  args: string[],
): CommandOptions | null {
  const unknown: string[] = [];
  const parsed = parseArgs(attachSeed(args), {
    string: ["seed", "computer", "_"],
    boolean: ["hints", "force", "help"],
    alias: { f: "force", h: "help" },
    unknown: (arg, key) => key === undefined || unknown.push(arg),
  });
  if (parsed.help) return null;
  for (const flag of ["seed", "computer", "hints", "force"] as const) {
    const given = parsed[flag] !== undefined && parsed[flag] !== false;
    if (given && !flags.includes(flag)) unknown.push(`--${flag}`);
  }
  if (unknown.length > 0) throw new UsageError(`There is no option ${quoted(unknown[0])}.`);
  const words = parsed._.map(String);
  if (words.length > operands.length) {
    throw new UsageError(`Unexpected argument ${quoted(words[operands.length])}.`);
  }
  return {
    random: readSeed(parsed.seed),
    computer: readComputer(parsed.computer),
    hints: parsed.hints,
    force: parsed.force,
    operands: words,
  };
}

/**
 * Runs a program and returns its exit code: 0, or 1 when it could not finish, or 2 for a wrong
 * command line. `invocation` is how the help tells a user to start it.
 */
export function runCommand(
  command: Command,
  args: string[],
  invocation = ["deno run", ...command.permissions ?? [], `cli/${command.name}.ts`].join(" "),
): number {
  try {
    const options = readOptions(command, args);
    if (options === null) defaultTerminal().write(helpText(command, invocation));
    else command.run(options);
    return 0;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    // Whoever was reading the output has seen enough.
    if (error.name === "BrokenPipe") return 0;
    if (error instanceof InputEndedError) endPromptLine();
    const advice = error instanceof UsageError ? ` Try: ${invocation} --help` : "";
    console.error("%s", `${command.name}: ${printable(error.message)}${advice}`);
    return error instanceof UsageError ? 2 : 1;
  }
}

/** Moves off the line of a question that was never answered. */
function endPromptLine(): void {
  try {
    defaultTerminal().write("\n");
  } catch {
    // The output has closed too, so there is no line to end.
  }
}
