/** The runner for Java: one JVM for each submission, and a new class loader for each run. */

import { extensionOf } from "../../intake/names.ts";
import { decodeText } from "../../intake/text.ts";
import { HostProcess } from "../host_process.ts";
import { HostedRunner } from "../hosted_runner.ts";
import { LAUNCH_CPU_MS } from "../limits.ts";
import { dataOf, librariesOf, type Provision } from "../provisions.ts";
import { environmentIn } from "../environment.ts";
import { plainRunner } from "../plain_runner.ts";
import { makeScratch } from "../scratch.ts";
import type { Costs, Runner, RunnerInput } from "../runner.ts";
import { warmUpCheckstyle } from "./checkstyle.ts";
import { compile, type CompilerInput, type Packed, trainingInput } from "./compiler.ts";
import { jvmCommand, type Role } from "./jvm.ts";
import { HEAP_MB, HOST_LIMITS } from "./limits.ts";
import { failureToStart, findSeatbelt, SANDBOX_SCRATCH } from "./sandbox.ts";
import { WarmTool } from "./warm_tool.ts";

/** The host stops runaway code itself. This leaves room for its compiler and collector threads. */
const GRACE_MS = 2000;

const COSTS: Costs = { exercise: 900, runaway: 50, memory: 200, overflow: 100, launch: 600 };

/** For a second opinion: the optimising compiler, as `java` has it, and no ticks counted. */
const PLAIN_OPTIONS = ["-XX:TieredStopAtLevel=4", "-Dcs1labs.plain=true"];

function runnerRole(unsandboxed: boolean): Role {
  return {
    mainClass: "cs1labs.runner.RunnerHost",
    jars: [],
    // A heap that had to grow would be collected in full at each stage of an endless allocation.
    options: [`-Xms${HEAP_MB}m`],
    training: () => training(unsandboxed),
  };
}

async function training(unsandboxed: boolean): Promise<unknown[]> {
  const { compiled, outlines: [{ path: file, functions }] } = await compile(
    trainingInput(),
    unsandboxed,
  );
  const refs = functions.filter(({ name }) => name.startsWith("try")).map((f) => ({ ...f, file }));
  const common = { id: 1, seed: 1, cpuMs: 40 };
  const scripts = [{ seed: 1, answers: ["Ada", "3 4.5", "word", "2"] }];
  return [
    HOST_LIMITS,
    { compiled, libraries: [], data: [] },
    { ...common, op: "replay", target: { kind: "program", file }, scripts, cpuMs: 10_000 },
    { ...common, op: "start", target: { kind: "function", function: refs[0], args: [7] } },
    ...refs.map((ref) => ({ ...common, op: "call", function: ref, calls: [[7]] })),
  ];
}

function pack({ files }: Provision): Packed[] {
  return files.map(({ path, bytes }) => ({ path, bytes: bytes.toBase64() }));
}

function compilerInput(input: RunnerInput): CompilerInput {
  return {
    sources: input.sources,
    support: input.support.filter(({ path }) => extensionOf(path) === "java")
      .map(({ path, bytes }) => ({ path, text: decodeText(bytes) })),
    libraries: pack(librariesOf(input)),
  };
}

async function spawnHost(
  unsandboxed: boolean,
  scratch?: string,
  options?: string[],
): Promise<HostProcess> {
  const command = await jvmCommand(runnerRole(unsandboxed), unsandboxed, scratch, options);
  const env = { ...environmentIn(scratch ?? SANDBOX_SCRATCH), ...command.env };
  const host = new HostProcess({ ...command, env, graceMs: GRACE_MS });
  host.send(HOST_LIMITS);
  return host;
}

/**
 * Compiles a submission, and gives its runner. Throws a `UsageError` if there is no JDK, or no
 * working bubblewrap and `unsandboxed` is not set.
 */
export async function openJavaRunner(input: RunnerInput): Promise<Runner> {
  const { sources, unsandboxed } = input;
  // Outside bubblewrap, a working folder has to be made on disk.
  const scratch = unsandboxed || findSeatbelt() ? await makeScratch("labs-java-") : undefined;
  const spawn = (options?: string[]): Promise<HostProcess> =>
    spawnHost(unsandboxed, scratch, options);
  const request = compilerInput(input);
  const compiling = compile(request, unsandboxed);
  // The first JVM starts while the compiler works. If that fails, `launch` finds out why.
  let spare: Promise<HostProcess | null> | null = spawn().catch(() => null);
  const takeSpare = (): typeof spare => {
    const taken = spare;
    spare = null;
    return taken;
  };
  const dispose = async (): Promise<void> => {
    await (await takeSpare())?.close();
    if (scratch) await Deno.remove(scratch, { recursive: true });
  };
  if (sources.some(({ text }) => /\bclass\s+Coin_?Strip\b/i.test(text))) {
    warmUpCheckstyle(unsandboxed);
  }
  const { outlines, compiled } = await compiling.catch(async (error) => {
    await dispose();
    throw error;
  });
  const load = async (host: HostProcess): Promise<HostProcess> => {
    // The data that was handed in is written last, so that it replaces the course's.
    host.send({ compiled, libraries: request.libraries, data: pack(dataOf(input)).reverse() });
    const ready = await host.receive(LAUNCH_CPU_MS);
    if (typeof ready === "string") return host;
    await host.close();
    throw failureToStart(ready.stderr, unsandboxed);
  };
  const hosting = { language: "java" as const, sources, outlines, costs: COSTS };
  const launchPlain = async (): Promise<HostProcess> => load(await spawn(PLAIN_OPTIONS));
  return new HostedRunner({
    ...hosting,
    launch: async () => load(await takeSpare() ?? await spawn()),
    openPlain: () => Promise.resolve(plainRunner({ ...hosting, launch: launchPlain })),
    dispose,
  });
}

/** Ends the compiler and checkstyle, which are kept warm between submissions. */
export function closeJavaTools(): Promise<void> {
  return WarmTool.closeAll();
}
