/** The Java hosts, compiled on first use and kept for each version of them and of the JDK. */

import { createHash } from "node:crypto";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf, UsageError } from "../../core/errors.ts";
import { runAsUser } from "../run_as.ts";
import { type Jdk, statOf, toolOf } from "./jdk.ts";

export const HOST_JAR = "host.jar";

/** The path of a file that is kept beside this module. */
export function besideModule(path: string): string {
  return fileURLToPath(new URL(path, import.meta.url));
}

/** A short name for whatever the texts describe. */
export function digest(texts: string[]): string {
  return createHash("sha256").update(texts.join("\0")).digest("hex").slice(0, 16);
}

function hostSources(): string[] {
  const root = besideModule("./host");
  return [...Deno.readDirSync(root)]
    .filter(({ isDirectory }) => isDirectory)
    .flatMap(({ name: folder }) =>
      [...Deno.readDirSync(join(root, folder))].map(({ name }) => join(root, folder, name))
    )
    .filter((path) => path.endsWith(".java"))
    .sort();
}

/** Where the cache may go, best first. Another user must be able to read it, so not under root's. */
export function cacheRoots(): string[] {
  const temporary = join(tmpdir(), `cs1-labs-${Deno.uid() ?? "cache"}`);
  if (runAsUser()) return ["/var/cache/cs1-labs", temporary];
  const base = Deno.env.get("XDG_CACHE_HOME") || Deno.env.get("LOCALAPPDATA") ||
    join(homedir(), Deno.build.os === "darwin" ? "Library/Caches" : ".cache");
  return [join(base, "cs1-labs"), temporary];
}

/** Lets every user read what was made under a strict umask. */
function publish(path: string, mode: 0o644 | 0o755): void {
  if (Deno.build.os !== "windows") Deno.chmodSync(path, mode);
}

/** Code is run from the cache, so a folder that another user could have filled will not do. */
export function claim(folder: string): string {
  if (!statOf(folder)) {
    Deno.mkdirSync(folder, { recursive: true });
    publish(folder, 0o755);
  }
  const owners = [Deno.lstatSync(folder).uid, Deno.statSync(folder).uid];
  if (Deno.build.os !== "windows" && owners.some((uid) => uid !== Deno.uid() && uid !== 0)) {
    throw new Error(`${folder} belongs to another user`);
  }
  return Deno.realPathSync(folder);
}

async function runTool(jdk: Jdk, tool: "javac" | "jar", args: string[]): Promise<void> {
  const quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
  // In the plain C locale, Java cannot open a path with an accent.
  const env = { LC_ALL: "C.UTF-8" };
  const command = new Deno.Command(toolOf(jdk.home, tool), { args: [...quick, ...args], env });
  const { success, stderr } = await command.output();
  if (!success) throw new Error(`${tool} failed: ${new TextDecoder().decode(stderr).trim()}`);
}

/**
 * Has `make` write a file in a folder of its own, unless `path` exists, and moves it there. Graders
 * that start at once take turns, and none of them ever sees half a file.
 */
export async function makeOnce(
  path: string,
  make: (file: string, folder: string) => Promise<void>,
): Promise<void> {
  if (statOf(path)) return;
  using lock = await Deno.open(`${path}.lock`, { create: true, write: true });
  // Where there are no locks, the work is merely done twice.
  await lock.lock(true).catch(() => {});
  if (statOf(path)) return;
  const staging = await Deno.makeTempDir({ dir: dirname(path), prefix: "building-" });
  try {
    const file = join(staging, "made");
    await make(file, staging);
    publish(file, 0o644);
    await Deno.rename(file, path);
  } finally {
    await Deno.remove(staging, { recursive: true });
  }
}

async function buildJar(jdk: Jdk, sources: string[], jar: string, staging: string): Promise<void> {
  const classes = join(staging, "classes");
  const options = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-XDstringConcat=inline"];
  await runTool(jdk, "javac", [...options, "-d", classes, ...sources]);
  await runTool(jdk, "jar", ["-c0Mf", jar, "-C", classes, "."]);
}

/** The folder that holds the hosts' jar for this JDK. */
export async function hostFolder(jdk: Jdk): Promise<string> {
  const sources = hostSources();
  const key = digest([jdk.identity, ...sources.map((path) => Deno.readTextFileSync(path))]);
  const problems: string[] = [];
  for (const candidate of cacheRoots()) {
    try {
      const folder = claim(join(claim(candidate), `java-${key}`));
      await makeOnce(
        join(folder, HOST_JAR),
        (jar, staging) => buildJar(jdk, sources, jar, staging),
      );
      return folder;
    } catch (error) {
      problems.push(`${candidate}: ${messageOf(error)}`);
    }
  }
  throw new UsageError(`The grader's Java host could not be built.\n${problems.join("\n")}`);
}
