/** Keeps the runs in which an exercise's code broke down, whatever its checks then made of them. */

import { LIMIT_MESSAGES, PLAIN_LIMITS, SHORT_STEP_MS } from "../runners/limits.ts";
import { largestIn } from "../runners/plain_runner.ts";
import type { Runner, Step, Target } from "../runners/runner.ts";
import type { Run } from "./witness.ts";

export type Trouble = Run & { target: Target };

/** An argument from which a call may be long and still end. */
const LARGE = 100_000;

/** Whether a stand-in or a tight limit may be why a run ended. Memory is no such limit. */
export function isSuspect({ steps }: Run): boolean {
  const { output, stop } = steps.at(-1)!;
  if (stop.kind === "waiting") return !output.trim();
  if (stop.kind === "returned") return stop.value === null && !output.trim();
  return stop.kind !== "out-of-memory" && stop.kind !== "wrecked";
}

/** Whether a call was stopped on a number so large that no time that we can give it is enough. */
export function mayOnlyBeSlow({ target, steps }: Run): boolean {
  const { stop } = steps.at(-1)!;
  return stop.kind === "hung" && stop.message === LIMIT_MESSAGES.loop &&
    target?.kind === "function" && largestIn(target.args) > PLAIN_LIMITS.mostUnits;
}

/** The same for runs that end for the same reason. */
export function causeOf({ target, answers, steps }: Trouble): string {
  const { stop } = steps.at(-1)!;
  const isCall = target.kind === "function";
  const large = stop.kind === "hung" && isCall && largestIn(target.args) >= LARGE;
  const how = "message" in stop
    ? ["place" in stop && stop.place || stop.message.replace(/\d+/g, ""), large]
    : [isCall ? target.function.name : target.file, Math.min(answers.length, 1)];
  return JSON.stringify([stop.kind, how]);
}

/** The runner, and the first run for each cause of a breakdown, or of an end before any input. */
export function watchForTroubles(runner: Runner): { watched: Runner; troubles: Trouble[] } {
  const troubles: Trouble[] = [];
  const causes = new Set<string>();
  let talk: Trouble;

  function note(run: Trouble, cpuMs: number): void {
    const { stop } = run.steps.at(-1)!;
    const isEarly = stop.kind === "exited" && run.steps.length === 1;
    // A caller that allows so little time draws no conclusion from running out of it.
    if (cpuMs < SHORT_STEP_MS || !("message" in stop || isEarly) || !isSuspect(run)) return;
    const trouble = { ...run, answers: run.answers.slice(0, run.steps.length - 1) };
    if (!causes.has(causeOf(trouble))) troubles.push(trouble);
    causes.add(causeOf(trouble));
  }
  function hear(step: Step, cpuMs: number): Step {
    talk.steps.push(step);
    note(talk, cpuMs);
    return step;
  }

  const methods: Pick<Runner, "start" | "answer" | "replay" | "call"> = {
    async start(target, options) {
      talk = { target, seed: options.seed, answers: [], steps: [] };
      return hear(await runner.start(target, options), options.cpuMs);
    },
    async answer(line, cpuMs) {
      const step = await runner.answer(line, cpuMs);
      talk.answers.push(line);
      return hear(step, cpuMs);
    },
    async replay(target, scripts, cpuMs) {
      const runs = await runner.replay(target, scripts, cpuMs);
      runs.forEach((steps, index) => note({ ...scripts[index], target, steps }, cpuMs));
      return runs;
    },
    async call(ref, calls, { seed, cpuMs }) {
      const steps = await runner.call(ref, calls, { seed, cpuMs });
      steps.forEach((step, index) => {
        if (step.stop.kind === "returned") return;
        const target: Target = { kind: "function", function: ref, args: calls[index] };
        note({ target, seed, answers: [], steps: [step] }, cpuMs);
      });
      return steps;
    },
  };
  const watched = new Proxy(runner, {
    get(real, key): unknown {
      const value = Reflect.get(Object.hasOwn(methods, key) ? methods : real, key);
      return typeof value === "function" ? value.bind(real) : value;
    },
  });
  return { watched, troubles };
}
