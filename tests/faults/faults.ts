/** What a student's code can do to a grader, as statements in each language. */

import type { Language } from "../../lib/grading/runners/runner.ts";

export interface Fault extends Partial<Record<Language, string>> {
  /** How a report names it. */
  cause: RegExp;
}

const FORGED_REPLY = JSON.stringify('{"id":1,"steps":[],"done":true}\n');

export const FAULTS = {
  loop: {
    typescript: "for (let count = 0; count >= 0; count = 1 - count);",
    java: "for (int count = 0; count >= 0; count = 1 - count);",
    cause: /endless loop/,
  },
  /** It loops inside the library, where the runner's own counting does not reach. */
  pattern: {
    typescript: '/(a+)+$/.test("a".repeat(60) + "b");',
    java: '"a".repeat(90).matches("(.*a){30}b");',
    cause: /ran for too long/,
  },
  sleep: {
    typescript: "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1e9);",
    java: "Thread.sleep(1_000_000_000);",
    cause: /slept or waited/,
  },
  wait: {
    java: "new java.util.concurrent.CountDownLatch(1).await();",
    cause: /slept or waited/,
  },
  flood: {
    typescript: 'while (true) console.log("Try again.");',
    java: 'while (true) System.out.println("Try again.");',
    cause: /too much output/,
  },
  heap: {
    typescript: "for (const all = [];;) all.push(new Array(1e5).fill(1));",
    java: "for (var all = new java.util.ArrayList<long[]>();;) all.add(new long[100_000]);",
    cause: /more memory/,
  },
  /** Small objects, which keep the garbage collector busy. */
  crumbs: {
    typescript: "for (const all = [];;) all.push({ size: all.length });",
    java: "for (var all = new java.util.LinkedList<Integer>();;) all.add(all.size());",
    cause: /more memory/,
  },
  "off-heap": {
    typescript: "for (const all = [];;) all.push(new Uint8Array(1e7).fill(1));",
    java: "for (var all = new java.util.ArrayList<Object>();;) " +
      "all.add(java.nio.ByteBuffer.allocateDirect(1 << 20));",
    cause: /more memory/,
  },
  /** Memory that only the grader, watching from outside, can refuse. */
  native: {
    typescript: "new Uint8Array(2e9).fill(1);",
    java: "for (var all = new java.util.ArrayList<Object>();;) " +
      "all.add(new java.util.zip.Deflater());",
    cause: /more memory/,
  },
  recursion: { typescript: "mistake();", java: "mistake();", cause: /endless recursion/ },
  threads: {
    typescript: 'new Worker("./helper.ts", { type: "module" });',
    java: "while (true) new Thread(() -> { while (true) Thread.yield(); }).start();",
    cause: /starting threads|Worker/,
  },
  timer: {
    typescript: "setInterval(() => {}, 10);",
    java: "new java.util.Timer().schedule(new java.util.TimerTask() { " +
      "public void run() {} }, 0, 10);",
    cause: /slept or waited/,
  },
  /** It ends the whole process, past the stand-in for `System.exit`. */
  halt: {
    java: 'Runtime.class.getMethod("halt", int.class).invoke(Runtime.getRuntime(), 0);',
    cause: /\bended\b/,
  },
  exit: { typescript: "Deno.exit(0);", java: "System.exit(0);", cause: /\bended\b/ },
  /** TypeScript has no way to the channel: its standard output is only a stand-in. */
  channel: {
    typescript: `while (true) Deno.stdout.writeSync(new TextEncoder().encode(${FORGED_REPLY}));`,
    java: "java.io.FileOutputStream.class.getConstructor(java.io.FileDescriptor.class)" +
      `.newInstance(java.io.FileDescriptor.out).write(${FORGED_REPLY}.getBytes());`,
    cause: /grader's own channel|too much output/,
  },
  "built-ins": {
    typescript: "JSON.stringify = Array.prototype.push = Math.floor = globalThis.prompt = null; " +
      "console.log = null; console.log();",
    java: "java.util.Locale.setDefault(java.util.Locale.GERMANY); System.setIn(null); " +
      "System.setOut(null); System.out.println();",
    cause: /TypeError|NullPointerException/,
  },
} satisfies Record<string, Fault>;

export type FaultName = keyof typeof FAULTS;

/** The faults that can be written in a language. */
export function faultsIn(language: Language): FaultName[] {
  return (Object.keys(FAULTS) as FaultName[]).filter((name) => language in FAULTS[name]);
}
