import { assert, assertEquals } from "@std/assert";
import process from "node:process";
import { type Death, HostProcess } from "../../../lib/grading/runners/host_process.ts";
import { HostedRunner } from "../../../lib/grading/runners/hosted_runner.ts";
import { psMeter } from "../../../lib/grading/runners/usage.ts";
import { testWith, testWithPermissions } from "../../support/needs.ts";
import { OPTIONS, program } from "./support.ts";

const host = (code: string, memoryBytes?: number): HostProcess =>
  new HostProcess({ command: Deno.execPath(), args: ["eval", "--no-config", code], memoryBytes });

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // An orphan that has been killed stays in the table until something collects it.
    return Deno.build.os !== "linux" || !/\) Z /.test(Deno.readTextFileSync(`/proc/${pid}/stat`));
  } catch {
    return false;
  }
}

testWithPermissions(
  "HostProcess: names the cause of each death, and leaves no process",
  async () => {
    const deaths: [string, Death["cause"], number][] = [
      ["for (;;);", "cpu", 10],
      ["for (const all = [];;) all.push(new Uint8Array(1e6).fill(1));", "memory", 20_000],
      ["for (;;) Deno.stdout.writeSync(new Uint8Array(1e5).fill(65));", "garbled", 20_000],
      ["Deno.exit(3);", "exit", 20_000],
    ];
    for (const [code, cause, cpuMs] of deaths) {
      const child = host(code, 150 * 2 ** 20);
      assertEquals((await child.receive(cpuMs) as Death).cause, cause, code);
      await child.close();
      assert(!isRunning(child.pid), code);
    }
  },
);

testWithPermissions(
  "HostProcess: passes on no environment, and does not count idle time",
  async () => {
    const child = host(`setTimeout(() => console.log(Deno.env.has("HOME")), 600);`);
    assertEquals(await child.receive(200), "false");
    await child.close();
  },
);

testWithPermissions("HostProcess: a busy host ends when the grader is killed", async () => {
  const module = import.meta.resolve("../../../lib/grading/runners/host_process.ts");
  const grader = host(`import { HostProcess } from ${JSON.stringify(module)};
    const args = ["eval", "--no-config", "console.log(1); for (const end = Date.now() + 3e4; Date.now() < end;);"];
    const child = new HostProcess({ command: Deno.execPath(), args });
    await child.receive(20_000);
    console.log(String(child.pid));`);
  const pid = Number(await grader.receive(20_000));
  assert(isRunning(pid));
  await grader.close();
  for (let tries = 0; tries < 500 && isRunning(pid); tries++) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  assert(!isRunning(pid));
});

testWith(["ps"], "psMeter: measures a process without /proc", async () => {
  const ratio = (await psMeter(Deno.pid).read())!.bytes / Deno.memoryUsage().rss;
  assert(ratio > 0.5 && ratio < 2, `${ratio}`);
});

testWithPermissions(
  "HostedRunner: a host that breaks the protocol is stopped, and replaced",
  async () => {
    const step = { output: "", stop: { kind: "exited", code: 0 } };
    const lines = [
      "hello",
      JSON.stringify({ id: 99, steps: [step], done: true }),
      JSON.stringify({ id: 3, steps: [step, step], done: true }),
      JSON.stringify({ id: 4, steps: [], done: true }),
      JSON.stringify({ id: 5, steps: [step], done: true }),
    ];
    const launch = (): Promise<HostProcess> =>
      Promise.resolve(host(`console.log(${JSON.stringify(lines.shift())});`));
    const costs = { exercise: 0, runaway: 0, memory: 0, overflow: 0, launch: 0 };
    const runner = new HostedRunner({
      language: "typescript",
      sources: [],
      outlines: [],
      costs,
      launch,
    });
    const kinds: string[] = [];
    while (lines.length > 0) kinds.push((await runner.start(program("a"), OPTIONS)).stop.kind);
    await runner.close();
    assertEquals(kinds, ["wrecked", "wrecked", "wrecked", "wrecked", "exited"]);
  },
);
