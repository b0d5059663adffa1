/**
 * Saves a sweep from making the same run for every seed. Most of the grader's runs do not depend on
 * the seed, and what a sample did with the same input on an earlier one is handed back.
 */

import { HostedRunner } from "../../../lib/grading/runners/hosted_runner.ts";
import type { RunOptions, Step, Target } from "../../../lib/grading/runners/runner.ts";

interface Made {
  round: number;
  result: unknown;
  /** The processes that it cost, which the time budget counts. */
  launches: number;
}

interface Talk {
  target: Target;
  options: RunOptions;
  lines: [line: string, cpuMs: number][];
  /** Whether the host has really come this far. */
  isLive: boolean;
}

/** From now on, in this worker. Gives the function to call before each seed. */
export function reuseRuns(): () => void {
  const { start, answer, replay, call } = HostedRunner.prototype;
  const made = new WeakMap<HostedRunner, Map<string, Made>>();
  const talks = new WeakMap<HostedRunner, Talk>();
  let round = 0;

  /** Within one seed every run is really made, so that the verifier's replay is a fresh one. */
  async function reused<T>(
    runner: HostedRunner,
    what: unknown,
    work: () => Promise<T>,
  ): Promise<T> {
    const runs = made.get(runner) ?? made.set(runner, new Map()).get(runner)!;
    const [key, before] = [JSON.stringify(what), runner.launches];
    const known = runs.get(key);
    if (known && known.round < round) {
      runner.launches += known.launches;
      return known.result as T;
    }
    const result = await work();
    runs.set(key, { round, result, launches: runner.launches - Math.max(1, before) });
    return result;
  }

  async function goOn(runner: HostedRunner, talk: Talk): Promise<Step> {
    const { target, options, lines, isLive } = talk;
    talk.isLive = false;
    return await reused(runner, [target, options, lines], async () => {
      let step = isLive ? undefined : await start.call(runner, target, options);
      for (const line of lines.slice(isLive ? -1 : 0)) step = await answer.call(runner, ...line);
      talk.isLive = true;
      return step!;
    });
  }

  Object.assign(
    HostedRunner.prototype,
    {
      start(target, options) {
        talks.set(this, { target, options, lines: [], isLive: false });
        return goOn(this, talks.get(this)!);
      },
      answer(line, cpuMs) {
        talks.get(this)!.lines.push([line, cpuMs]);
        return goOn(this, talks.get(this)!);
      },
      replay(...args) {
        return reused(this, ["replay", args], () => replay.apply(this, args));
      },
      call(...args) {
        return reused(this, ["call", args], () => call.apply(this, args));
      },
    } as Pick<HostedRunner, "start" | "answer" | "replay" | "call"> & ThisType<HostedRunner>,
  );
  return () => round++;
}
