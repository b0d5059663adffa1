/**
 * Loads a file for one of its functions. Top-level code runs a statement at a time, and whatever
 * one does, the next still runs. A statement that runs away, or is left with a question open, may
 * have spoilt the state: it is remembered, and the file is loaded again without it.
 *
 * A function may need a variable that only the main program sets, such as its readline interface.
 * Then the file is loaded "primed": as the program, up to its first question.
 */

import { TOP_LEVEL_CPU_MS } from "../../limits.ts";
import { type Argument, type FunctionRef, isRunaway, type Stop } from "../../runner.ts";
import type { Entry, Hooks, Invoke } from "../bundle.ts";
import type { Budget } from "./budget.ts";
import { type EventLoop, STALLED } from "./event_loop.ts";
import { syntaxError, unsupported } from "./faults.ts";
import { Loader, type Machine } from "./loader.ts";
import type { Run } from "./run.ts";

/** Once a statement has run away, the next gets this share of the time, and so on. */
const PATIENCE_SHARE = 0.4;
const LEAST_CPU_MS = 20;

export interface Loaded {
  run: Run;
  call(args: Argument[]): unknown;
  /** Whether a stop is reason to load again, primed. If so, every later load is primed. */
  wantsPriming(stop: Stop): boolean;
  /** Softens a stop that may be due to what the loading left out. */
  excuse(stop: Stop): Stop;
}

interface Offer {
  invoke: Invoke;
  holder: unknown;
  construct?: () => unknown;
}

/** One attempt at loading. */
interface Attempt {
  run: Run;
  module: number;
  offers: Map<number, Offer>;
  variables: (() => Record<string, unknown>)[];
  isPrimed: boolean;
  isNested: boolean;
  /** Set when the state is spoilt. */
  again: boolean;
  /** The class whose constructor did not finish. */
  unbuilt?: string;
}

/** Whether a crash is of the kind that a variable without a value causes. */
const isNameError = (stop: Stop): stop is Stop & { kind: "crashed" } =>
  stop.kind === "crashed" && /^(?:Type|Reference)Error/.test(stop.message);

const unsetVariables = ({ variables }: Attempt): string[] =>
  variables.flatMap((read) => Object.entries(read()))
    .flatMap(([name, value]) => value === undefined || value === null ? [name] : []);

export class FunctionLoader {
  /** Keys of code to leave out: for ever, and unless the function wanted is inside it. */
  readonly #runaways = new Set<string>();
  readonly #askers = new Set<string>();
  /** Keys of code that has run here before, and so will not kill the host. */
  readonly #tried = new Set<string>();
  #isBlaming = false;
  readonly #primed = new Set<Entry>();

  constructor(
    private readonly machine: Machine,
    private readonly budget: Budget,
    private readonly loop: EventLoop,
    private readonly remember: (memo: string) => void,
  ) {}

  /** For a function that takes a readline interface as a parameter. */
  readonly #supplyInterface = (run: Run): unknown => {
    const { runtime } = this.machine;
    const { stdin, stdout } = runtime.builtin(run, "process") as typeof process;
    const readline = runtime.builtin(run, "readline/promises") as typeof import("node:readline");
    return readline.createInterface({ input: stdin, output: stdout });
  };

  /** Takes over what an earlier host gave to `remember`. */
  recall(memo: string): void {
    for (const key of memo.split(",")) this.#runaways.add(key);
  }

  /** Tells a successor what ran away, and what to blame should this host now be killed. */
  #leaveWord(...suspects: string[]): void {
    this.#isBlaming = suspects.length > 0;
    this.remember([...this.#runaways, ...suspects].join());
  }

  /** Throws a `Refusal` if the function cannot be had. */
  async load(ref: FunctionRef, newRun: () => Run): Promise<Loaded> {
    const { modules } = this.machine.bundle;
    const module = modules.findIndex(({ path }) => path === ref.file);
    const entries = modules[module]?.entries ?? [];
    const named = entries.filter(({ name }) => name === ref.name);
    const entry = named.find(({ line }) => line === ref.line) ?? named[0];
    const problem = modules[module]?.problem ?? entry?.problem;
    if (problem) throw syntaxError(ref.file, problem);
    if (!entry) throw unsupported(`${ref.file} has no function called ${ref.name}`);
    while (true) {
      const run = newRun();
      const attempt: Attempt = {
        run,
        module,
        offers: new Map(),
        variables: [],
        isNested: entry.within !== null,
        isPrimed: this.#primed.has(entry),
        again: false,
      };
      run.loading = true;
      if (attempt.isPrimed) run.main = ref.file;
      const call = await this.#runTopLevel(attempt, entry)
        .then(() => attempt.again ? null : this.#reach(attempt, entries.indexOf(entry)))
        .finally(() => this.#isBlaming && this.#leaveWord());
      run.loading = false;
      if (attempt.again) continue;
      if (!call) throw unsupported(`${ref.name} is declared where it cannot be called on its own`);
      const wantsPriming = (stop: Stop): boolean =>
        !attempt.isPrimed && isNameError(stop) && unsetVariables(attempt).length > 0 &&
        Boolean(this.#primed.add(entry));
      return { run, call, wantsPriming, excuse: (stop) => this.#excuse(attempt, ref, stop) };
    }
  }

  async #runTopLevel(attempt: Attempt, entry: Entry): Promise<void> {
    const loader = new Loader(this.machine, attempt.run);
    for (const index of loader.order(attempt.module)) {
      const { role, problem } = this.machine.bundle.modules[index];
      if (problem) continue;
      const isMain = attempt.isPrimed && index === attempt.module;
      const steps: Parameters<Hooks["step"]>[] = [];
      loader.begin(index, role === "std" ? "program" : "library", isMain, {
        step: (...step) => void steps.push(step),
        variables: (read) => void attempt.variables.push(read),
        readline: () => attempt.run.once(this.#supplyInterface),
        offer(offered, invoke, holder, construct) {
          if (index === attempt.module) attempt.offers.set(offered, { invoke, holder, construct });
          return holder;
        },
      });
      for (const [statement, action, keep] of steps) {
        const isNeeded = isMain || (index === attempt.module && statement === entry.statement);
        const done = await this.#guard(attempt, `${index}:${statement}`, action, isNeeded);
        if (attempt.again) return;
        if (done) keep?.(done.value);
      }
    }
  }

  /** Gives a way to call an entry, after making its instance or starting the function around it. */
  async #reach(attempt: Attempt, index: number): Promise<Loaded["call"] | null> {
    const { within } = this.machine.bundle.modules[attempt.module].entries[index];
    if (within !== null) {
      const outer = await this.#reach(attempt, within);
      const key = `${attempt.module}:function ${within}`;
      if (outer && !attempt.again) await this.#guard(attempt, key, () => outer([]), true);
    }
    const offer = attempt.offers.get(index);
    if (!offer || attempt.again) return null;
    let { holder } = offer;
    if (offer.construct) {
      const kind = holder as { name: string; prototype: object };
      const key = `${attempt.module}:new ${kind.name}`;
      const built = await this.#guard(attempt, key, offer.construct, false);
      if (!built) attempt.unbuilt = kind.name;
      holder = built?.value ?? Object.create(kind.prototype);
    }
    return (args) => offer.invoke(holder, args);
  }

  /** Runs code that is not itself being graded. Null if it is left out or does not finish. */
  async #guard(
    attempt: Attempt,
    key: string,
    action: () => unknown,
    isNeeded: boolean,
  ): Promise<{ value: unknown } | null> {
    if (this.#runaways.has(key) || (this.#askers.has(key) && !isNeeded)) return null;
    if (!this.#tried.has(key)) this.#leaveWord(key);
    this.#tried.add(key);
    const { run } = attempt;
    const allowedMs = TOP_LEVEL_CPU_MS * PATIENCE_SHARE ** this.#runaways.size;
    this.budget.beginStep(Math.max(allowedMs, LEAST_CPU_MS));
    const { settled, value } = await this.loop.drive(run, "statement", action);
    const { stop } = run;
    const isOpen = !settled || run.keyboard.demand() === "asking" ||
      (stop?.kind === "waiting" && this.machine.bundle.generators);
    if (stop && isRunaway(stop) && !isNeeded) {
      this.#runaways.add(key);
      attempt.again = true;
    } else if (isOpen && !isNeeded) {
      this.#askers.add(key);
      attempt.again = true;
    }
    run.keyboard.forgetQuestions();
    run.resume();
    return settled && !stop ? { value } : null;
  }

  #excuse(attempt: Attempt, { name }: FunctionRef, stop: Stop): Stop {
    const needs = (what: string): Stop => ({
      kind: "unsupported",
      message: `${name} depends on ${what}, so it cannot be called on its own`,
    });
    if (stop === STALLED && attempt.isPrimed) return needs("the rest of the program");
    if (!isNameError(stop)) return stop;
    if (attempt.unbuilt) return needs(`a ${attempt.unbuilt} that is fully set up`);
    if (attempt.isNested && /before initialization|undefined/.test(stop.message)) {
      return needs("the function around it");
    }
    const code = this.machine.bundle.modules.find(({ path }) => path === stop.place?.file)?.program;
    // The first line begins with the names of all exports.
    const line = stop.place?.line === 1 ? "" : code?.split("\n")[stop.place!.line - 1];
    const mentioned = new Set(line?.match(/[\w$]+/g));
    const unset = unsetVariables(attempt).find((name) => mentioned.has(name));
    return unset ? needs(`${unset}, which the rest of the program sets up`) : stop;
  }
}
