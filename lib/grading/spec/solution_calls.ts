/** Calls a teacher's function, and keeps only the calls that a student can be held to. */

import { isExtreme } from "../checks/functions/agreement.ts";
import { show } from "../checks/functions/calls.ts";
import { atomsOf, type Case } from "../checks/functions/expected.ts";
import { describeStop } from "../checks/dialogue.ts";
import { UsageError } from "../core/errors.ts";
import { plainText } from "../core/screen.ts";
import { type Argument, isRunaway, type Runner, type Step, type Value } from "../runners/runner.ts";
import type { SolutionFunction } from "./solution_functions.ts";

/** The processor time for a call, until the solution has once run away, and after that. */
const [FIRST_MS, LATER_MS] = [500, 100];

/** After this many runaways, nothing more is tried. */
const MOST_RUNAWAYS = 8;

/** The characters of one call's result and output. A bigger one is of no use in a report. */
const CASE_CHARS = 30_000;

/** How often a solution that has shown chance is run again, to find every call that it touches. */
const RANDOM_RERUNS = 12;

const keyOf = (value: unknown): string => JSON.stringify(value);

/** NaN, an object or the least `int`: what comes out where there is no answer. */
const isNoAnswer = (value: Value): boolean =>
  typeof value === "object" && value !== null && "shown" in value && !/^-?\d+n?$/.test(value.shown);

/** Whether each number is as far from 0 as the other call's, on the same side. */
function liesBeyond(args: Argument[], other: Argument[]): boolean {
  const numbers = [...args.keys()].filter((at) => typeof args[at] === "number");
  return numbers.length > 0 && numbers.every((at) => {
    const [a, b] = [args[at] as number, other[at] as number];
    return Math.sign(a) === Math.sign(b) && Math.abs(a) >= Math.abs(b);
  });
}

/** Whether a call has each 0 and each negative number that the other has, and there is one. */
function sharesOddSigns(args: Argument[], other: Argument[]): boolean {
  const odd = [...other.keys()].filter((at) => typeof other[at] === "number" && other[at] <= 0);
  const signOf = (value: Argument): number => Math.sign(value as number);
  return odd.length > 0 && odd.every((at) => signOf(args[at]) === signOf(other[at]));
}

export class SolutionCalls {
  /** The calls with each kind of trouble, as sentences. */
  readonly #problems = new Map<string, Set<string>>();
  readonly #runaways: Argument[][] = [];
  /** What each call did the first time, by its arguments. */
  readonly #first = new Map<string, Step>();
  /** The calls, as a student would write them, that the solution refuses or has no answer for. */
  readonly outside = new Set<string>();

  constructor(private readonly solution: Runner, private readonly found: SolutionFunction) {}

  get problems(): string[] {
    const kinds = ["random", "ran away", "crashed"].flatMap((kind) => {
      const all = this.#problems.get(kind);
      return all ? [[...all]] : [];
    });
    return kinds.map(([first, ...rest]) =>
      rest.length > 0 ? `${first} So it is with ${rest.length} more.` : first
    );
  }

  get hasRunAway(): boolean {
    return this.#runaways.length > 0;
  }

  #text(args: Argument[]): string {
    return `${this.found.ref.name}(${args.map(show).join(", ")})`;
  }

  #note(args: Argument[], kind: string, what: string): void {
    const all = this.#problems.get(kind) ?? new Set<string>();
    this.#problems.set(kind, all.add(`${this.#text(args)} ${what}.`));
  }

  #isHopeless(args: Argument[]): boolean {
    return this.#runaways.length >= MOST_RUNAWAYS ||
      this.#runaways.some((other) => keyOf(other) === keyOf(args) || sharesOddSigns(args, other)) ||
      this.#runaways.filter((other) => liesBeyond(args, other)).length >= 2;
  }

  /** Calls that `skips` picks out are not made, and it is asked again after each runaway. */
  async #run(
    calls: Argument[][],
    seed: number,
    skips: (args: Argument[]) => boolean,
  ): Promise<Map<Argument[], Step>> {
    const steps = new Map<Argument[], Step>();
    for (let rest = calls; (rest = rest.filter((args) => !skips(args))).length > 0;) {
      const cpuMs = this.hasRunAway ? LATER_MS : FIRST_MS;
      const made = await this.solution.call(this.found.ref, rest, { seed, cpuMs });
      for (const [index, step] of made.entries()) steps.set(rest[index], step);
      const [{ stop }, args] = [made.at(-1)!, rest[made.length - 1]];
      if (stop.kind === "unsupported" || stop.kind === "waiting") {
        throw new UsageError(`The solution's ${this.#text(args)} ${describeStop(stop)}.`);
      }
      if (isRunaway(stop)) {
        this.#runaways.push(args);
        this.#note(args, "ran away", describeStop(stop));
      }
      rest = rest.slice(made.length);
    }
    return steps;
  }

  /** Each call is made once. One that is likely to run away is not made, and has no step. */
  async #steps(calls: Argument[][]): Promise<(Step | undefined)[]> {
    const skips = (args: Argument[]): boolean =>
      this.#first.has(keyOf(args)) || this.#isHopeless(args);
    for (const [args, step] of await this.#run(calls, 1, skips)) this.#first.set(keyOf(args), step);
    return calls.map((args) => this.#first.get(keyOf(args)));
  }

  /** Whether the solution ended a call on purpose. */
  #refuses({ stop }: Step): boolean {
    if (stop.kind !== "crashed") return stop.kind === "exited";
    const source = this.solution.sources.find(({ path }) => path === stop.place?.file);
    const line = stop.place?.line ?? 0;
    return !stop.place || /\bthrow\b/.test(source?.text.split("\n")[line - 1] ?? "");
  }

  #caseOf(args: Argument[], step?: Step): Case | null {
    if (step?.stop.kind !== "returned") return null;
    const { value, args: left } = step.stop;
    const output = plainText(step.output);
    const made: Case = { args, value };
    if (left && keyOf(left) !== keyOf(args)) made.left = left;
    if (output.trim()) made.output = output;
    const isSentinel = isExtreme(value) && !atomsOf(args).includes(value);
    const isVoid = isSentinel || atomsOf([value, made.left ?? []]).some(isNoAnswer);
    return isVoid || keyOf([value, output]).length > CASE_CHARS ? null : made;
  }

  /** What each call gives at a first look, or null. */
  async glance(calls: Argument[][]): Promise<(Case | null)[]> {
    return (await this.#steps(calls)).map((step, index) => this.#caseOf(calls[index], step));
  }

  /** The calls that give an answer, and the same one with other luck and in another order. */
  async cases(calls: Argument[][]): Promise<Case[]> {
    let cases: Case[] = [];
    for (const [index, step] of (await this.#steps(calls)).entries()) {
      if (!step || isRunaway(step.stop)) continue;
      const args = calls[index];
      const made = this.#caseOf(args, step);
      if (made) cases.push(made);
      else if (step.stop.kind === "returned" || this.#refuses(step)) {
        this.outside.add(this.#text(args));
      } else this.#note(args, "crashed", describeStop(step.stop));
    }
    const count = cases.length;
    for (let seed = 2; seed === 2 || this.#problems.has("random") && seed < RANDOM_RERUNS; seed++) {
      const again = await this.#run(cases.map(({ args }) => args).reverse(), seed, () => false);
      cases = cases.filter((first) => {
        const step = again.get(first.args);
        if (keyOf(this.#caseOf(first.args, step)) === keyOf(first)) return true;
        if (step?.stop.kind !== "returned") return false;
        this.#note(first.args, "random", "is random, or depends on the calls before it");
        return false;
      });
    }
    // What is left of a solution that is mostly random may have agreed by luck.
    return this.#problems.has("random") && cases.length * 2 < count ? [] : cases;
  }

  /** Takes out the calls that returned nothing, though others returned a value. */
  withValues(cases: Case[]): Case[] {
    for (const { args, value } of cases) if (value === null) this.outside.add(this.#text(args));
    return cases.filter(({ value }) => value !== null);
  }
}
