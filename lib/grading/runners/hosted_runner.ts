/** A `Runner` over any host that speaks the protocol. It outlives the deaths of its hosts. */

import type { Death, HostProcess } from "./host_process.ts";
import {
  BATCH_OUTPUT_CHARS,
  FLOOD_KEPT_CHARS,
  LEAST_CPU_MS,
  LIMIT_MESSAGES,
  WALL_BACKSTOP_MS,
} from "./limits.ts";
import type { FileOutline } from "./outline.ts";
import { type Order, PIECE_MS, readReply } from "./protocol.ts";
import {
  type Argument,
  type Costs,
  type FunctionRef,
  isRunaway,
  type Language,
  type Runner,
  type RunOptions,
  type Script,
  type Source,
  type Step,
  type Stop,
  type Target,
  TooSlow,
} from "./runner.ts";

/** What a language supplies. */
export interface Hosting {
  language: Language;
  sources: Source[];
  outlines: FileOutline[];
  costs: Costs;
  /** Gives a host that has the submission and is ready for a request, after so many have died. */
  launch(deaths: number): Promise<HostProcess>;
  /** Removes whatever else was made for the submission. Called once, when no host is left. */
  dispose?(): Promise<void>;
  /** Opens the same submission on the language's real runtime. */
  openPlain?(): Promise<Runner>;
  /** The time for each step of an order, in place of what the order says. */
  allowance?(order: Order): number;
  /** The processor time for all runs together. Past it, every method throws `TooSlow`. */
  totalCpuMs?: number;
  /** In place of `MOST_EXITS`. */
  mostExits?: number;
}

const MOST_RETRIES = 4;

/** Code that ends its host by some way round the runner is believed this often. */
const MOST_EXITS = 4;

const GARBLED: Stop = { kind: "wrecked", message: "it wrote to the grader's own channel" };

function stopOf({ cause, code, stderr }: Death, isBelieved: boolean): Stop {
  if (cause === "cpu") return { kind: "hung", message: LIMIT_MESSAGES.loop };
  if (cause === "wall") return { kind: "hung", message: LIMIT_MESSAGES.sleep };
  if (cause === "garbled") return GARBLED;
  if (cause === "memory" || /out ?of ?memory|invalid (?:array |table )?size/i.test(stderr)) {
    return { kind: "out-of-memory", message: LIMIT_MESSAGES.memory };
  }
  if (code < 128 && isBelieved) return { kind: "exited", code };
  return { kind: "wrecked", message: `it ended the process that ran it (status ${code})` };
}

/** Deals steps out to their scripts. The last run may be unfinished. */
function splitRuns(scripts: Script[], steps: Step[]): { runs: Step[][]; finished: number } {
  const runs: Step[][] = [];
  let finished = 0;
  for (const step of steps) {
    if (finished === scripts.length) break;
    const run = runs[finished] ??= [];
    run.push(step);
    if (step.stop.kind !== "waiting" || run.length > scripts[finished].answers.length) finished++;
    if (isRunaway(step.stop)) break;
  }
  return { runs, finished };
}

/** The steps that a host sent, and then, if it was `lost`, one that says how. */
interface Exchange {
  steps: Step[];
  lost: boolean;
}

export class HostedRunner implements Runner {
  readonly language: Language;
  readonly sources: Source[];
  readonly outlines: FileOutline[];
  readonly costs: Costs;
  readonly openPlain?: () => Promise<Runner>;
  launches = 0;
  /** The conversation so far. */
  #talk?: Script & { target: Target };
  /** What its earlier hosts used. */
  #cpuMs = 0;
  #host: HostProcess | null = null;
  #retiring = false;
  #waiting = false;
  /** Set by the first death: from then on, the step that kills a host is known. */
  #stepwise = false;
  #memo = "";
  #deaths = 0;
  #requests = 0;

  constructor(private readonly hosting: Hosting) {
    this.language = hosting.language;
    this.sources = hosting.sources;
    this.outlines = hosting.outlines;
    this.costs = hosting.costs;
    this.openPlain = hosting.openPlain;
  }

  start(target: Target, options: RunOptions): Promise<Step> {
    this.#talk = { target, seed: options.seed, answers: [] };
    return this.#converse({ op: "start", target, ...options });
  }

  answer(line: string, cpuMs: number): Promise<Step> {
    if (!this.#waiting) return Promise.reject(new Error("No conversation is waiting for input."));
    this.#talk!.answers.push(line);
    return this.#converse({ op: "answer", line, cpuMs });
  }

  async replay(target: Target, scripts: Script[], cpuMs: number): Promise<Step[][]> {
    const all: Step[][] = [];
    while (all.length < scripts.length) {
      const rest = scripts.slice(all.length);
      const most = rest.reduce((sum, { answers }) => sum + answers.length + 1, 0);
      const { steps } = await this.#attempt({ op: "replay", target, scripts: rest, cpuMs }, most);
      const { runs, finished } = splitRuns(rest, steps);
      if (finished < runs.length) runs[finished].push({ output: "", stop: GARBLED });
      for (const run of runs) all.push(run);
      if (isRunaway(all.at(-1)!.at(-1)!.stop)) break;
    }
    return all;
  }

  async call(ref: FunctionRef, calls: Argument[][], options: RunOptions): Promise<Step[]> {
    const all: Step[] = [];
    while (all.length < calls.length) {
      const rest = calls.slice(all.length);
      const order: Order = { op: "call", function: ref, calls: rest, ...options };
      for (const step of (await this.#attempt(order, rest.length)).steps) {
        all.push(step);
        if (step.stop.kind !== "returned" && step.stop.kind !== "crashed") return all;
      }
    }
    return all;
  }

  async close(): Promise<void> {
    await this.#dismiss();
    await this.hosting.dispose?.();
  }

  async #dismiss(): Promise<void> {
    const host = this.#host;
    this.#host = null;
    this.#retiring = this.#waiting = false;
    this.#cpuMs += host?.cpuMs ?? 0;
    await host?.close();
  }

  async #converse(order: Order): Promise<Step> {
    const wasStepwise = this.#stepwise;
    const { steps: [step], lost } = await this.#attempt(order, 1);
    this.#waiting = step.stop.kind === "waiting";
    const wasKilled = lost && "message" in step.stop && step.stop.message === LIMIT_MESSAGES.loop;
    if (wasKilled && !wasStepwise) step.output = await this.#lastWords();
    return step;
  }

  /** Holds the conversation again, for what it printed in the step that had to be killed. */
  async #lastWords(): Promise<string> {
    const { target, ...script } = this.#talk!;
    const last = script.answers.length;
    this.#stepwise = true;
    const order: Order = { op: "replay", target, scripts: [script], cpuMs: LEAST_CPU_MS };
    return (await this.#exchange(order, last + 1, last)).steps[last]?.output ?? "";
  }

  /** Tries a request again while the death of a host teaches something. */
  async #attempt(given: Order, most: number): Promise<Exchange> {
    const order = { ...given, cpuMs: this.hosting.allowance?.(given) ?? given.cpuMs };
    this.#waiting = false;
    let fatal: Exchange | undefined;
    for (let retries = 0;; retries++) {
      const memo = this.#memo;
      const exchange = await this.#exchange(order, most, fatal && fatal.steps.length - 1);
      if (!exchange.lost || order.op === "answer" || retries === MOST_RETRIES) return exchange;
      const hasLearnt = memo !== this.#memo;
      // The second try was cut short, so it knows the step, and the first knows the cause.
      if (fatal && !hasLearnt) exchange.steps.at(-1)!.stop = fatal.steps.at(-1)!.stop;
      if ((this.#stepwise || order.op === "start") && !hasLearnt) return exchange;
      fatal = hasLearnt ? undefined : exchange;
      this.#stepwise = true;
    }
  }

  async #refuseIfSpent(): Promise<void> {
    if (this.#cpuMs + (this.#host?.cpuMs ?? 0) <= (this.hosting.totalCpuMs ?? Infinity)) return;
    await this.#dismiss();
    throw new TooSlow();
  }

  /**
   * Gives at least one step, and at most `most`. From `hurryFrom` on, every step is known to be
   * either quick or fatal, so none is waited for long.
   */
  async #exchange(order: Order, most: number, hurryFrom = Infinity): Promise<Exchange> {
    await this.#refuseIfSpent();
    if (this.#retiring && order.op !== "answer") await this.#dismiss();
    if (!this.#host) this.launches++;
    const host = this.#host ??= await this.hosting.launch(this.#deaths);
    const id = ++this.#requests;
    host.send({ ...order, id, stepwise: this.#stepwise, memo: this.#memo });
    const steps: Step[] = [];
    let output = "";
    const lose = async (stop: Stop): Promise<Exchange> => {
      this.#deaths++;
      await this.#dismiss();
      return { steps: [...steps.slice(0, most - 1), { output, stop }], lost: true };
    };
    for (let printed = 0, stepAt = performance.now(); printed <= BATCH_OUTPUT_CHARS;) {
      const cpuMs = steps.length < hurryFrom
        ? Math.max(order.cpuMs, LEAST_CPU_MS)
        : Math.min(order.cpuMs, 2 * PIECE_MS);
      const line = await host.receive(cpuMs);
      const isBelieved = this.#deaths < (this.hosting.mostExits ?? MOST_EXITS);
      if (typeof line !== "string") return lose(stopOf(line, isBelieved));
      const reply = readReply(line);
      if (reply?.id !== id || steps.length + reply.steps.length > most) return lose(GARBLED);
      if (reply.steps.length > 0) stepAt = performance.now();
      if (performance.now() - stepAt > WALL_BACKSTOP_MS) {
        return lose({ kind: "hung", message: LIMIT_MESSAGES.loop });
      }
      this.#memo = reply.memo ?? this.#memo;
      if (reply.done && steps.length + reply.steps.length === 0) return lose(GARBLED);
      if (reply.steps.length > 0) output = "";
      output = (output + (reply.printed ?? "")).slice(0, FLOOD_KEPT_CHARS);
      for (const step of reply.steps) {
        steps.push(step);
        printed += step.output.length;
      }
      if (reply.retire) this.#retiring = true;
      // A bloated host goes at once, so that it never holds its memory beside another.
      if (reply.done && this.#retiring && steps.at(-1)!.stop.kind !== "waiting") {
        await this.#dismiss();
      }
      if (reply.done) return { steps, lost: false };
      await this.#refuseIfSpent();
    }
    return lose({ kind: "flooded", message: LIMIT_MESSAGES.flood });
  }
}
