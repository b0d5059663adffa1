/**
 * The TypeScript runner: one Deno process for each submission, with no permission at all. That for
 * a second opinion may read a copy of the submission, and an environment of its own.
 */

import { HostProcess } from "../host_process.ts";
import { HostedRunner, type Hosting } from "../hosted_runner.ts";
import { LAUNCH_CPU_MS, SHORT_GRACE_MS } from "../limits.ts";
import { plainRunner } from "../plain_runner.ts";
import { dataOf } from "../provisions.ts";
import { makeScratch, writeFiles } from "../scratch.ts";
import { asUser, runAsUser } from "../run_as.ts";
import type { Costs, Runner, RunnerInput } from "../runner.ts";
import type { Bundle } from "./bundle.ts";

const COSTS: Costs = { exercise: 400, runaway: 20, memory: 0, overflow: 0, launch: 220 };

const FLAGS = ["--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-prompt", "--quiet"];

/** What Deno needs to find its cache, and Windows to start a process. The code can read none. */
const INHERITED = ["DENO_DIR", "HOME", "XDG_CACHE_HOME", "LOCALAPPDATA", "SystemRoot"];

/** Starts a host, which then waits for a bundle. With a folder, it is the plain host. */
function spawnHost(graceMs?: number, folder?: string): HostProcess {
  const env: Record<string, string> = {
    NO_COLOR: "1",
    DENO_NO_UPDATE_CHECK: "1",
    DENO_DISABLE_NODE_SHIM: "1",
    TZ: "UTC",
  };
  for (const name of INHERITED) {
    const value = Deno.env.get(name);
    if (value) env[name] = value;
  }
  const main = import.meta.resolve(folder ? "./host/plain/main.ts" : "./host/main.ts");
  const user = runAsUser();
  const [command, ...args] = [
    ...asUser({ setsOwnUid: true }),
    ...[Deno.execPath(), "run", ...FLAGS],
    ...folder ? ["--allow-read=.", "--allow-env"] : [],
    ...user ? ["--allow-sys", main, `${user.uid}`] : [main],
  ];
  return new HostProcess({ command, args, env, cwd: folder, graceMs, childless: true });
}

async function prepare(host: HostProcess, bundle: Bundle): Promise<HostProcess> {
  host.send(bundle);
  const reply = await host.receive(LAUNCH_CPU_MS);
  if (reply === "ready") return host;
  await host.close();
  const reason = typeof reply === "string" ? reply : reply.stderr.trim() || reply.cause;
  throw new Error(`The process for TypeScript code did not start: ${reason}`);
}

async function openPlain(input: RunnerInput, hosting: Hosting, bundle: Bundle): Promise<Runner> {
  const folder = await makeScratch("labs-deno-");
  const encoder = new TextEncoder();
  const sources = input.sources.map(({ path, text }) => ({ path, bytes: encoder.encode(text) }));
  await writeFiles(folder, [...sources, ...dataOf(input).files]);
  return plainRunner({
    ...hosting,
    launch: () => prepare(spawnHost(undefined, folder), { ...bundle, data: [] }),
    dispose: () => Deno.remove(folder, { recursive: true }),
  });
}

export async function openTypeScriptRunner(input: RunnerInput): Promise<Runner> {
  // The first host starts up while the parser loads.
  let early: HostProcess | null = spawnHost();
  try {
    const { outlines, bundle } = (await import("./analyse.ts")).analyse(input);
    const hosting: Hosting = {
      language: "typescript",
      sources: input.sources,
      outlines,
      costs: COSTS,
      launch(deaths: number): Promise<HostProcess> {
        const host = early ?? spawnHost(deaths > 0 ? SHORT_GRACE_MS : undefined);
        early = null;
        return prepare(host, bundle);
      },
      dispose: async () => await early?.close(),
    };
    return new HostedRunner({ ...hosting, openPlain: () => openPlain(input, hosting, bundle) });
  } catch (error) {
    await early?.close();
    throw error;
  }
}
