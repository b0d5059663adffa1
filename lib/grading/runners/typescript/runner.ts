/** The TypeScript runner: one Deno process for each submission, with no permission at all. */

import { HostProcess } from "../host_process.ts";
import { HostedRunner } from "../hosted_runner.ts";
import { LAUNCH_CPU_MS, SHORT_GRACE_MS } from "../limits.ts";
import { asUser, runAsUser } from "../run_as.ts";
import type { Costs, Runner, RunnerInput } from "../runner.ts";
import type { Bundle } from "./bundle.ts";

const COSTS: Costs = { exercise: 400, runaway: 20, memory: 0, overflow: 0, launch: 220 };

const FLAGS = ["--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-prompt", "--quiet"];

/** What Deno needs to find its cache, and Windows to start a process. The code can read none. */
const INHERITED = ["DENO_DIR", "HOME", "XDG_CACHE_HOME", "LOCALAPPDATA", "SystemRoot"];

/** Starts a host, which then waits for a bundle. */
function spawnHost(graceMs?: number): HostProcess {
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
  const [main, user] = [import.meta.resolve("./host/main.ts"), runAsUser()];
  const [command, ...args] = [
    ...asUser({ setsOwnUid: true }),
    ...[Deno.execPath(), "run", ...FLAGS],
    ...user ? ["--allow-sys", main, `${user.uid}`] : [main],
  ];
  return new HostProcess({ command, args, env, graceMs, childless: true });
}

async function prepare(host: HostProcess, bundle: Bundle): Promise<HostProcess> {
  host.send(bundle);
  const reply = await host.receive(LAUNCH_CPU_MS);
  if (reply === "ready") return host;
  await host.close();
  const reason = typeof reply === "string" ? reply : reply.stderr.trim() || reply.cause;
  throw new Error(`The process for TypeScript code did not start: ${reason}`);
}

export async function openTypeScriptRunner(input: RunnerInput): Promise<Runner> {
  // The first host starts up while the parser loads.
  let early: HostProcess | null = spawnHost();
  try {
    const { outlines, bundle } = (await import("./analyse.ts")).analyse(input);
    return new HostedRunner({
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
    });
  } catch (error) {
    await early?.close();
    throw error;
  }
}
