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

let denoDir: string | undefined;

/** The environment in which `labs` has its cache in this folder, and Deno keeps its own. */
export function ownCache(folder: string): { XDG_CACHE_HOME: string; DENO_DIR: string } {
  const info = new Deno.Command(Deno.execPath(), { args: ["info", "--json"] });
  denoDir ??= JSON.parse(new TextDecoder().decode(info.outputSync().stdout)).denoDir as string;
  return { XDG_CACHE_HOME: folder, DENO_DIR: denoDir };
}
