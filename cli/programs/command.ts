/** A program, as the command line sees it. */

import type { GameOptions } from "../../lib/programs/options.ts";

/** What the command line asked for. */
export interface CommandOptions extends GameOptions {
  force: boolean;
  operands: string[];
}

/** The options that a command may take, besides `--help`. */
export type Flag = "seed" | "computer" | "hints" | "force";

/** Describes a program to `runCommand`. */
export interface Command {
  /** The name of its entry script. */
  name: string;
  /** One line, for lists and for `--help`. */
  summary: string;
  /** More for `--help`: the rules, and what to type. */
  details: string;
  flags?: Flag[];
  /** The names of the arguments that it may be given. */
  operands?: string[];
  /** The permission flags that `deno run` needs for it. */
  permissions?: string[];
  run(options: CommandOptions): void;
}
