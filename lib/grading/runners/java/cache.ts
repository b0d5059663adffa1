/** The Java hosts, compiled on first use and kept for each version of them and of the JDK. */

import { createHash } from "node:crypto";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf, UsageError } from "../../errors.ts";
import { type Jdk, statOf, toolOf } from "./jdk.ts";
import { runAsUser } from "./sandbox.ts";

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
function cacheRoots(): string[] {
  const temporary = join(tmpdir(), `cs1-labs-${Deno.uid() ?? "cache"}`);
  if (runAsUser()) return ["/var/cache/cs1-labs", temporary];
  const base = Deno.env.get("XDG_CACHE_HOME") || Deno.env.get("LOCALAPPDATA") ||
    join(homedir(), Deno.build.os === "darwin" ? "Library/Caches" : ".cache");
  return [join(base, "cs1-labs"), temporary];
}

/** Lets every user read what was made under a strict umask. */
export function publish(path: string, mode: 0o644 | 0o755): void {
  if (Deno.build.os !== "windows") Deno.chmodSync(path, mode);
}

/** Code is run from the cache, so a folder that another user could have filled will not do. */
function claim(root: string): string {
  if (!statOf(root)) {
    Deno.mkdirSync(root, { recursive: true });
    publish(root, 0o755);
  }
  const owners = [Deno.lstatSync(root).uid, Deno.statSync(root).uid];
  if (Deno.build.os !== "windows" && owners.some((uid) => uid !== Deno.uid() && uid !== 0)) {
    throw new Error(`${root} belongs to another user`);
  }
  return Deno.realPathSync(root);
}

async function runTool(jdk: Jdk, tool: "javac" | "jar", args: string[]): Promise<void> {
  const quick = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
  const command = new Deno.Command(toolOf(jdk.home, tool), { args: [...quick, ...args] });
  const { success, stderr } = await command.output();
  if (!success) throw new Error(`${tool} failed: ${new TextDecoder().decode(stderr).trim()}`);
}

/** Builds aside and renames, so that graders which start at once see a whole folder or none. */
async function build(jdk: Jdk, sources: string[], root: string, folder: string): Promise<void> {
  const staging = await Deno.makeTempDir({ dir: root, prefix: "building-" });
  try {
    const classes = join(staging, "classes");
    const options = ["-encoding", "UTF-8", "-proc:none", "-nowarn", "-XDstringConcat=inline"];
    await runTool(jdk, "javac", [...options, "-d", classes, ...sources]);
    await runTool(jdk, "jar", ["-c0Mf", join(staging, HOST_JAR), "-C", classes, "."]);
    await Deno.remove(classes, { recursive: true });
    publish(join(staging, HOST_JAR), 0o644);
    publish(staging, 0o755);
    // A cleaner of temporary files may have left the folder and taken the jar.
    if (!statOf(join(folder, HOST_JAR))) await Deno.remove(folder).catch(() => {});
    await Deno.rename(staging, folder).catch(async () => {
      if (statOf(join(folder, HOST_JAR))) return;
      await Deno.rename(join(staging, HOST_JAR), join(folder, HOST_JAR));
    });
  } finally {
    await Deno.remove(staging, { recursive: true }).catch(() => {});
  }
}

/** The folder that holds the hosts' jar for this JDK. */
export async function hostFolder(jdk: Jdk): Promise<string> {
  const sources = hostSources();
  const key = digest([jdk.identity, ...sources.map((path) => Deno.readTextFileSync(path))]);
  const problems: string[] = [];
  for (const candidate of cacheRoots()) {
    try {
      const root = claim(candidate);
      const folder = join(root, `java-${key}`);
      if (!statOf(join(folder, HOST_JAR))) await build(jdk, sources, root, folder);
      return folder;
    } catch (error) {
      problems.push(`${candidate}: ${messageOf(error)}`);
    }
  }
  throw new UsageError(`The grader's Java host could not be built.\n${problems.join("\n")}`);
}
