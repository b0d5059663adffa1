/** Installs `labs` with npm in a scratch folder, from a copy of the project, then removes that. */

import { assertEquals } from "@std/assert";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../programs/start.ts";
import { run } from "../support/process.ts";
import { type Scratch, scratch } from "../support/scratch.ts";

export const SOURCES = ["npm pack", "a git URL"] as const;
export type Source = typeof SOURCES[number];

/** What a command printed. Fails, with its errors, unless it exits with 0. */
export async function succeed(...call: Parameters<typeof run>): Promise<string> {
  const { code, out, err } = await run(...call);
  assertEquals(code, 0, `${call[0]} ${call[1].join(" ")}\n${out}${err}`);
  return out;
}

/** A copy of the project as it is on disk, with changes that are not yet committed. */
export function copyOfProject(): Scratch {
  const copy = scratch();
  cpSync(ROOT, copy.path(), { recursive: true, filter: (at) => at !== join(ROOT, ".git") });
  return copy;
}

/** Makes what npm installs from, and returns the name to give it. */
async function publish(source: Source, cwd: string): Promise<string> {
  if (source === "npm pack") {
    return join(cwd, (await succeed("npm", ["pack", "--silent"], { cwd })).trim());
  }
  const settings = ["user.name=Test", "user.email=test@example.com", "commit.gpgSign=false"];
  for (const words of ["init", "add .", "commit --no-verify --message Test"]) {
    await succeed("git", [...settings.flatMap((s) => ["-c", s]), ...words.split(" ")], { cwd });
  }
  return `git+${pathToFileURL(cwd)}`;
}

async function install(source: Source): Promise<Scratch> {
  const prefix = scratch();
  addEventListener("unload", () => prefix[Symbol.dispose]());
  using checkout = copyOfProject();
  const name = await publish(source, checkout.path());
  const quick = ["--prefer-offline", "--no-audit", "--no-fund"];
  const cwd = prefix.path();
  await succeed("npm", ["install", "-g", "--prefix", cwd, ...quick, name], { cwd });
  return prefix;
}

const installations = new Map<Source, Promise<Scratch>>();

/** npm's prefix, with `labs` in it. The tests of one file share it. */
export function installed(source: Source): Promise<Scratch> {
  if (!installations.has(source)) installations.set(source, install(source));
  return installations.get(source)!;
}
