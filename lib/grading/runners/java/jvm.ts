/** The command that starts one of the Java hosts, quickly and within limits. */

import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { asUser } from "../run_as.ts";
import { digest, HOST_JAR, hostFolder, makeOnce } from "./cache.ts";
import { findJdk, type Jdk, statOf, toolOf } from "./jdk.ts";
import { HEAP_MB } from "./limits.ts";
import { findBubblewrap, findSeatbelt, inSandbox, SANDBOX_SCRATCH } from "./sandbox.ts";

/** One of the hosts. */
export interface Role {
  mainClass: string;
  /** What it needs besides the hosts' own jar. */
  jars: string[];
  /** For the JVM, after the usual ones. */
  options?: string[];
  /** Typical input, which shows what classes it loads. */
  training(): unknown[] | Promise<unknown[]>;
}

export interface JvmCommand {
  command: string;
  args: string[];
  env: Record<string, string>;
  cwd: string;
}

/** A host lives for about a second, so the quick compiler and the simple collector do best. */
const JVM_OPTIONS = [
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:+UnlockDiagnosticVMOptions",
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  // Checking the same classes again for each run would take as long as running them.
  "-XX:-PrintWarnings",
  "-XX:-BytecodeVerificationRemote",
  "-XX:ArchiveRelocationMode=0",
  `-Xmx${HEAP_MB}m`,
  "-Xms48m",
  "-Xmn24m",
  "-XX:MaxDirectMemorySize=32m",
  "-XX:MaxMetaspaceSize=96m",
  // With reserved pages, each overflow walks the whole stack, and takes memory for every frame.
  "-XX:StackReservedPages=0",
  // The JVM's own remarks would otherwise go into the channel.
  "-Xlog:disable",
  "-XX:+DisplayVMOutputToStderr",
  "-XX:+SuppressFatalErrorMessage",
  "-XX:-CreateCoredumpOnCrash",
  "-XX:+DisableAttachMechanism",
  "-Dfile.encoding=UTF-8",
  "-Duser.name=student",
  "-Duser.language=en",
  "-Duser.country=US",
  "-Duser.timezone=UTC",
  "-Djava.awt.headless=true",
  // Each run has new classes, so faster reflection would never repay its setting up.
  "-Dsun.reflect.inflationThreshold=2147483647",
  "-Djdk.reflect.useNativeAccessorOnly=true",
];
const TRAINING_MS = 120_000;

/** What has been found or built, by all that it depends on. */
const prepared = new Map<string, Prepared>();

interface Prepared {
  jdk: Jdk;
  /** What the process must be able to read. */
  paths: string[];
  jar: string;
  options: string[];
}

function environment({ home }: Jdk): Record<string, string> {
  if (Deno.build.os === "windows") return { SystemRoot: Deno.env.get("SystemRoot") ?? "" };
  // Without /proc, the launcher cannot tell where its own libraries are.
  return {
    LC_ALL: "C.UTF-8",
    LD_LIBRARY_PATH: `${home}/lib/server:${home}/lib`,
    MALLOC_ARENA_MAX: "2",
  };
}

/** Runs a JVM to its end, outside the sandbox: it is only ever given input of ours. */
async function runJava(jdk: Jdk, args: string[], input: unknown[], cwd: string): Promise<void> {
  const child = new Deno.Command(toolOf(jdk.home, "java"), {
    args,
    cwd,
    env: environment(jdk),
    clearEnv: true,
    stdin: "piped",
    stdout: "null",
    stderr: "null",
  }).spawn();
  const timer = setTimeout(() => child.kill("SIGKILL"), TRAINING_MS);
  const lines = new Blob(input.map((message) => `${JSON.stringify(message)}\n`));
  const [{ success }] = await Promise.all([
    child.status,
    lines.stream().pipeTo(child.stdin).catch(() => {}),
  ]).finally(() => clearTimeout(timer));
  if (!success) throw new Error("Java failed while its classes were being archived.");
}

/** Saves the classes that a host loads, ready to be mapped. A JVM starts far sooner with them. */
async function archive(
  jdk: Jdk,
  role: Role,
  options: string[],
  file: string,
  staging: string,
): Promise<void> {
  const [list, scratch] = [join(staging, "list"), join(staging, "scratch")];
  await Deno.mkdir(scratch);
  const training = [`-XX:DumpLoadedClassList=${list}`, ...scratchOptions(scratch), role.mainClass];
  const dump = ["-Xshare:dump", `-XX:SharedClassListFile=${list}`, `-XX:SharedArchiveFile=${file}`];
  const input = await role.training();
  try {
    await runJava(jdk, [...options, ...training], input, scratch);
    await runJava(jdk, [...options, "-XX:MaxMetaspaceSize=1g", ...dump], [], scratch);
  } catch {
    // An empty file says that this JDK cannot make an archive, so that it is not tried again.
    await Deno.writeTextFile(file, "");
  }
}

function scratchOptions(scratch: string): string[] {
  return ["cs1labs.scratch", "java.io.tmpdir", "user.home"].map((name) => `-D${name}=${scratch}`);
}

async function prepare(role: Role, unsandboxed: boolean): Promise<Prepared> {
  const jdk = findJdk();
  // Says what is missing before any time is spent on building.
  if (!unsandboxed && !findSeatbelt()) findBubblewrap();
  const folder = await hostFolder(jdk);
  const options = [
    ...JVM_OPTIONS,
    ...role.options ?? [],
    "-cp",
    [join(folder, HOST_JAR), ...role.jars].join(delimiter),
  ];
  const stamps = role.jars.map((jar) => `${statOf(jar)?.mtime?.getTime()}`);
  const path = join(folder, `${role.mainClass}-${digest([...options, ...stamps])}.jsa`);
  // Without an archive a host is only slower, so a cache that cannot be written is no error.
  await makeOnce(path, (file, staging) => archive(jdk, role, options, file, staging)).catch(
    () => {},
  );
  if (statOf(path)?.size) options.push(`-XX:SharedArchiveFile=${path}`);
  return { jdk, paths: [jdk.home, folder, ...role.jars], jar: join(folder, HOST_JAR), options };
}

/** All in the environment that decides how a host is started. */
export function currentSetting(): string {
  return ["PATH", "JAVA_HOME", "XDG_CACHE_HOME", "LABS_RUN_AS"].map((name) => Deno.env.get(name))
    .join();
}

/**
 * The command for a host, after building what it needs. Outside bubblewrap, it works in `scratch`.
 * `extraOptions` must not change what classes it loads.
 * Throws a `UsageError` for want of a JDK or of bubblewrap.
 */
export async function jvmCommand(
  role: Role,
  unsandboxed: boolean,
  scratch?: string,
  extraOptions: string[] = [],
): Promise<JvmCommand> {
  const key = [currentSetting(), role.mainClass].join();
  if (!prepared.has(key)) prepared.set(key, await prepare(role, unsandboxed));
  const { jdk, paths, jar, options } = prepared.get(key)!;
  const folder = unsandboxed || findSeatbelt() ? scratch : SANDBOX_SCRATCH;
  const [command, ...args] = [
    ...asUser(),
    ...unsandboxed ? [] : await inSandbox(jdk, paths, { jar, env: environment(jdk), scratch }),
    toolOf(jdk.home, "java"),
    ...options,
    ...extraOptions,
    ...folder ? scratchOptions(folder) : [],
    role.mainClass,
  ];
  const env = { ...environment(jdk), ...Deno.build.os === "windows" ? { TMP: tmpdir() } : {} };
  return { command, args, env, cwd: scratch ?? jdk.home };
}
