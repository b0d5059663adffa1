/** Runs `labs` as a user would. */

import { fileURLToPath } from "node:url";
import { run, type Setting, start } from "./process.ts";

/** The arguments of Deno that start it. */
export const LABS = ["run", "-A", fileURLToPath(new URL("../../cli/labs.ts", import.meta.url))];

export function startLabs(args: string[], env: Record<string, string> = {}): Deno.ChildProcess {
  return start(Deno.execPath(), [...LABS, ...args], { env });
}

export function labs(args: string[], setting: Setting = {}): ReturnType<typeof run> {
  return run(Deno.execPath(), [...LABS, ...args], setting);
}
