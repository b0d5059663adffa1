/** Starts Deno as a user would, from the project's root. */

import { fileURLToPath } from "node:url";
import { run, start } from "../support/process.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const env = { NO_COLOR: "1" };

/** A running `deno`, with all three streams piped. */
export function startDeno(args: string[], cwd = ROOT): Deno.ChildProcess {
  return start(Deno.execPath(), args, { cwd, env });
}

/** Runs `deno` to its end on this input. */
export function runDeno(args: string[], input = "", cwd = ROOT): ReturnType<typeof run> {
  return run(Deno.execPath(), args, { cwd, env, input });
}
