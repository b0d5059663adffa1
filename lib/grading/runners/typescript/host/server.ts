/** Serves the grader's requests, as protocol.ts describes them. */

import { PIECE_CHARS, PIECE_MS, type Reply, type Request } from "../../protocol.ts";
import {
  type Argument,
  type FunctionRef,
  isRunaway,
  type Stop,
  type Target,
} from "../../runner.ts";
import type { Bundle } from "../bundle.ts";
import { Budget, bytesInUse } from "./budget.ts";
import { receive, send } from "./channel.ts";
import { Compiler } from "./compiler.ts";
import { EventLoop, type Outcome, STALLED } from "./event_loop.ts";
import { stopFor } from "./faults.ts";
import { FunctionLoader, type Loaded } from "./functions.ts";
import { announce } from "./lifecycle.ts";
import { Loader, type Machine } from "./loader.ts";
import { HALT, Run, type Typist } from "./run.ts";
import type { Runtime } from "./runtime.ts";
import { now } from "./seal.ts";
import { copyInto, returned } from "./values.ts";
import { exit, windDown } from "./system.ts";

/** A host that holds this much between runs asks to be replaced, so that no run pays for another. */
const BLOATED_BYTES = 256 * 2 ** 20;
const RUNS_PER_WEIGHING = 16;

const WAITING: Stop = { kind: "waiting" };
const NOTEBOOK: Stop = {
  kind: "unsupported",
  message: "it is a notebook, of which only the functions are graded",
};

export class Server {
  readonly #machine: Machine;
  readonly #budget: Budget;
  readonly #loop: EventLoop;
  readonly #functions: FunctionLoader;
  #request!: Request;
  /** A request that arrived in place of an answer. */
  #next: Request | null = null;
  #steps: Reply["steps"] = [];
  #unsentChars = 0;
  #sentAt = 0;
  #runs = 0;
  #retire = false;

  constructor(bundle: Bundle, runtime: Runtime) {
    const paths = bundle.modules.map(({ path, role }) => role === "std" ? null : path);
    this.#budget = new Budget(paths, () => this.#flush(false));
    this.#machine = {
      bundle,
      runtime,
      compiler: new Compiler(bundle, runtime),
      ticker: this.#budget.ticker,
    };
    this.#loop = new EventLoop(runtime, this.#budget, (error) => this.crash(error));
    this.#functions = new FunctionLoader(
      this.#machine,
      this.#budget,
      this.#loop,
      (memo) => this.#flush(false, memo),
    );
  }

  /** Ends the active run for an exception that nothing caught. */
  crash(error: unknown): void {
    if (error !== HALT && !Run.active.stop) Run.active.end(this.#stopFor(error));
  }

  async serve(): Promise<never> {
    while (true) {
      const request = this.#request = this.#next ?? receive<Request>();
      this.#next = null;
      if (request.memo) this.#functions.recall(request.memo);
      this.#sentAt = now();
      if (request.op === "start") {
        await this.#run(request.target, request.seed, (output) => this.#converse(output));
      } else if (request.op === "replay") {
        await this.#replay(request);
      } else if (request.op === "call") {
        await this.#call(request.function, request.calls, request.seed, this.#script([]));
      }
      if (!this.#next) this.#flush(true);
    }
  }

  #stopFor(error: unknown): Stop {
    return stopFor(error, (stack) => this.#machine.compiler.locate(stack));
  }

  #flush(done: boolean, memo?: string): void {
    const reply: Reply = { id: this.#request.id, steps: this.#steps, done, memo };
    if (this.#retire) reply.retire = true;
    send(JSON.stringify(reply));
    this.#steps = [];
    this.#unsentChars = 0;
    this.#sentAt = now();
  }

  #echo(printed: string): void {
    send(JSON.stringify({ id: this.#request.id, steps: [], done: false, printed } satisfies Reply));
  }

  #report(output: string, stop: Stop): void {
    this.#steps.push({ output, stop });
    this.#unsentChars += output.length + ("value" in stop ? JSON.stringify(stop).length : 0);
    if (isRunaway(stop)) this.#weigh();
    const { op, stepwise } = this.#request;
    if (op === "start" || op === "answer") return;
    if (stepwise || this.#unsentChars >= PIECE_CHARS || now() - this.#sentAt >= PIECE_MS) {
      this.#flush(false);
    }
  }

  #weigh(): void {
    this.#retire ||= bytesInUse() > BLOATED_BYTES;
  }

  /** The typist of a conversation: the grader itself. */
  #converse(output: string): string | null {
    this.#report(output, WAITING);
    this.#flush(true);
    const request = receive<Request>();
    if (request.op !== "answer") {
      this.#next = request;
      return null;
    }
    this.#request = request;
    this.#budget.beginStep(request.cpuMs);
    return request.line;
  }

  #script(answers: string[]): Typist {
    let typed = 0;
    return (output) => {
      this.#report(output, WAITING);
      this.#budget.beginStep(this.#request.cpuMs);
      return answers[typed++] ?? null;
    };
  }

  async #replay({ target, scripts }: Request & { op: "replay" }): Promise<void> {
    for (const { seed, answers } of scripts) {
      const stop = await this.#run(target, seed, this.#script(answers));
      if (isRunaway(stop) || this.#retire) return;
    }
  }

  #newRun(file: string, seed: number, typist: Typist): Run {
    if (++this.#runs % RUNS_PER_WEIGHING === 0 || this.#request.op !== "replay") this.#weigh();
    const { bundle, compiler, runtime } = this.#machine;
    this.#retire ||= runtime.sharesRealm && !bundle.tidy;
    compiler.refresh();
    runtime.enter(file);
    const run = new Run(seed, typist);
    if (this.#request.stepwise) run.echo = (printed) => this.#echo(printed);
    return run;
  }

  /** Reports how a run ended, unless it was left waiting. */
  #conclude(output: string, stop: Stop): Stop {
    if (stop.kind !== "waiting") this.#report(output, stop);
    return stop;
  }

  async #run(target: Target, seed: number, typist: Typist): Promise<Stop> {
    if (target.kind === "function") return this.#call(target.function, [target.args], seed, typist);
    const { modules } = this.#machine.bundle;
    const index = modules.findIndex(({ path }) => path === target.file);
    if (modules[index].role === "notebook") return this.#conclude("", NOTEBOOK);
    const run = this.#newRun(target.file, seed, typist);
    run.main = target.file;
    run.args = target.args ?? [];
    this.#budget.beginStep(this.#request.cpuMs);
    const start = async (): Promise<void> => {
      await new Loader(this.#machine, run).evaluate(index, true);
      announce(run, "load");
    };
    const { settled } = await this.#loop.drive(run, "program", start);
    if (!settled) run.end(STALLED);
    if (!run.stop) await this.#loop.drive(run, "program", () => windDown(run));
    if (!run.stop) await this.#loop.drive(run, "statement", () => exit(run));
    return this.#conclude(run.takeOutput(), run.stop!);
  }

  async #call(ref: FunctionRef, calls: Argument[][], seed: number, typist: Typist): Promise<Stop> {
    let loaded: Loaded;
    try {
      loaded = await this.#functions.load(ref, () => this.#newRun(ref.file, seed, typist));
    } catch (error) {
      const stop = this.#stopFor(error);
      for (const _ of stop.kind === "crashed" ? calls : [0]) this.#report("", stop);
      return stop;
    }
    const { run, call, wantsPriming, excuse } = loaded;
    let stop = WAITING;
    for (const args of calls) {
      run.resume();
      this.#budget.beginStep(this.#request.cpuMs);
      const given = copyInto(this.#machine.compiler.realm, args);
      const outcome = this.#loop.drive(run, "function", () => call(given));
      stop = this.#resultOf(run, outcome instanceof Promise ? await outcome : outcome, given);
      if (args === calls[0] && !run.hasWaited && wantsPriming(stop)) {
        return this.#call(ref, calls, seed, typist);
      }
      stop = this.#conclude(run.takeOutput(), excuse(stop));
      if (stop.kind !== "returned" && stop.kind !== "crashed") break;
    }
    // What the last call left under way must not run as part of the next request.
    run.end(WAITING);
    await this.#loop.drive(run, "statement", () => {});
    return stop;
  }

  #resultOf(run: Run, { settled, value }: Outcome, args: Argument[]): Stop {
    try {
      return run.stop ?? (settled ? returned(value, args) : STALLED);
    } catch (error) {
      return run.stop ?? this.#stopFor(error);
    }
  }
}
