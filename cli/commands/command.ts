/** What a command of `labs` is, and how its arguments are read. */

import { parseArgs } from "@std/cli/parse-args";
import { UsageError } from "../../lib/grading/core/errors.ts";

export interface Option {
  /** What the help calls its value, such as `FILE`. An option without one is a switch. */
  value?: string;
  repeatable?: boolean;
  help: string;
}

/** Each file of this folder that `labs.ts` lists exports one of these, as `command`. */
export interface Command {
  /** What follows the command's name, for the help: `<assignment> <class> --out DIR`. */
  usage: string;
  /** The help's text, between the usage and the options. */
  description: string;
  /** The names of its positional arguments. One that may be left out ends in `?`. */
  positionals: string[];
  /** By name, without the dashes. */
  options: Record<string, Option>;
  /** Hands everything after the first positional argument on, unread, as further positionals. */
  passesOn?: boolean;
  /** Gives the exit code. A `UsageError` is printed alone, and exits with 2. */
  run(args: Arguments): Promise<number>;
}

/** A command line that has been checked against its `Command`. */
export class Arguments {
  constructor(
    readonly positionals: string[],
    private readonly values: Map<string, string[]> = new Map(),
  ) {}

  /** Whether a switch, or any other option, was given. */
  flag(name: string): boolean {
    return this.values.has(name);
  }

  text(name: string): string | undefined {
    return this.list(name)[0];
  }

  /** Every value of a repeatable option. */
  list(name: string): string[] {
    return this.values.get(name) ?? [];
  }

  integer(name: string, least: number, most: number): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const number = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : NaN;
    if (number >= least && number <= most) return number;
    throw new UsageError(`--${name} takes a whole number from ${least} to ${most}, not "${text}".`);
  }

  /** One of a few words, in any case. */
  choice<Word extends string>(name: string, words: readonly Word[]): Word | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const word = words.find((word) => word === text.toLowerCase());
    if (word) return word;
    throw new UsageError(`--${name} takes ${words.join(" or ")}, not "${text}".`);
  }
}

/** Whether the words ask for the command's own help. */
export function asksForHelp(command: Command, words: string[]): boolean {
  const end = command.passesOn ? 1 : words.includes("--") ? words.indexOf("--") : words.length;
  return words.slice(0, end).some((word) => word === "--help" || word === "-h");
}

/** Reads a command line strictly: a mistyped option must never be a silently different grade. */
export function readArguments(name: string, command: Command, words: string[]): Arguments {
  const refuse = (problem: string): never => {
    throw new UsageError(
      `${problem}\nUsage: labs ${name} ${command.usage}\nFor more, run: labs ${name} --help`,
    );
  };
  const own = command.passesOn ? words.slice(0, 1) : words;
  const names = Object.keys(command.options);
  const valued = names.filter((option) => command.options[option].value);
  const switches = names.filter((option) => !valued.includes(option));
  // The parser would take `--anonymous=no` for a yes, and `--no-anonymous` for a no.
  for (const word of own.includes("--") ? own.slice(0, own.indexOf("--")) : own) {
    if (!/^-\D/.test(word)) continue;
    const [option] = word.split("=", 1);
    if (!names.some((known) => option === `--${known}`)) refuse(`There is no option ${option}.`);
    if (word !== option && switches.includes(option.slice(2))) refuse(`${option} takes no value.`);
  }
  let stray: string | undefined;
  const parsed: Record<string, unknown> = parseArgs(own, {
    string: ["_", ...valued],
    boolean: switches,
    collect: valued,
    unknown: (word: string, key?: string): boolean => {
      if (key !== undefined) stray ??= word;
      return key === undefined;
    },
  });
  const values = new Map<string, string[]>();
  for (const option of switches) if (parsed[option] === true) values.set(option, []);
  for (const option of valued) {
    const { value, repeatable } = command.options[option];
    const given = ((parsed[option] ?? []) as unknown[]).map(String);
    if (given.includes("")) {
      refuse(`--${option} needs a value${stray ? `, not ${stray}` : ""}: --${option} ${value}.`);
    }
    if (given.length > 1 && !repeatable) refuse(`--${option} can be given only once.`);
    if (given.length > 0) values.set(option, given);
  }
  if (stray) refuse(`There is no option ${stray}.`);
  const positionals = (parsed._ as unknown[]).map(String);
  const wanted = command.positionals[positionals.length];
  if (wanted && !wanted.endsWith("?")) refuse(`The ${wanted} is missing.`);
  if (positionals.length > command.positionals.length) {
    refuse(
      `"${positionals[command.positionals.length]}" is one argument too many. ` +
        "Put quotes around a path that has spaces.",
    );
  }
  const blank = positionals.indexOf("");
  if (blank >= 0) refuse(`The ${command.positionals[blank].replace("?", "")} is blank.`);
  return new Arguments([...positionals, ...words.slice(own.length)], values);
}

/** Two columns, indented, as every help lays them out. */
export function helpTable(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join("");
}

export function helpOf(name: string, { usage, description, options }: Command): string {
  const rows = Object.entries(options).map(([option, { value, help }]): [string, string] => [
    value ? `--${option} ${value}` : `--${option}`,
    help,
  ]);
  return `Usage: labs ${name} ${usage}\n\n${description}\n\nOptions:\n` +
    helpTable([...rows, ["-h, --help", "Shows this help"]]);
}
