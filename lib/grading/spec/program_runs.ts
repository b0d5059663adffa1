/** Runs a teacher's program on inputs, and notes each on which it goes wrong. */

import { describeStop, Dialogue } from "../checks/dialogue.ts";
import { describeCase, type Field } from "../checks/programs/against_solution/model.ts";
import { brokeDown } from "../checks/programs/against_solution/sitting.ts";
import { type Attempt, linesFor, plainFormat } from "../checks/programs/against_solution/typing.ts";
import { UsageError } from "../core/errors.ts";
import { nameKey } from "../intake/names.ts";
import { type Argument, isRunaway, type Runner } from "../runners/runner.ts";
import type { Input } from "./exercises.ts";
import type { Drawn } from "./inputs.ts";

const STEP_MS = 500;

/** After so many, the solution is run no more: each costs a second. */
const MOST_RUNAWAYS = 6;

/** The solution's file for a program of this name. */
export function programFile(solution: Runner, name: string): string {
  const file = solution.outlines.find(({ path }) => nameKey(path) === nameKey(name));
  const [error] = file?.errors ?? [];
  if (error) {
    throw new UsageError(
      `The solution does not compile. ${error.file}, line ${error.line}: ${error.message}`,
    );
  }
  if (file?.isProgram) return file.path;
  const others = solution.outlines.filter(({ isProgram }) => isProgram).map(({ path }) => path);
  const known = others.length > 0 ? ` It has ${others.join(", ")}.` : "";
  throw new UsageError(`The solution has no program called ${name}.${known}`);
}

/** How many lengths a list begins with. The rows of a grid share one. */
const countsOf = (input: Input): number =>
  input.kind === "list" ? Number(input.counted ?? false) + countsOf(input.item) : 0;

export function fieldOf(name: string, input: Input): Field {
  const field = {
    name,
    prompt: "",
    range: JSON.stringify(input),
    isChoice: input.kind === "choice",
  };
  if (input.kind !== "list") return field;
  return { ...field, list: { counts: countsOf(input), isEnded: input.until !== undefined } };
}

function lengthLines(input: Input, value: Argument | undefined): string[] {
  if (input.kind !== "list") return [];
  const items = (value ?? []) as Argument[];
  return [...input.counted ? [String(items.length)] : [], ...lengthLines(input.item, items[0])];
}

/** `nudge` changes each decimal by that share of itself. */
function itemLines(input: Input, value: Argument, nudge: number): string[] {
  if (input.kind === "list") {
    const items = (value as Argument[]).flatMap((item) => itemLines(input.item, item, nudge));
    return input.until === undefined ? items : [...items, String(input.until)];
  }
  if (input.kind !== "number" || input.places === 0) return [String(value)];
  const number = Number(value);
  return [nudge === 0 ? number.toFixed(input.places) : (number * (1 + nudge)).toFixed(12)];
}

export class SolutionRuns {
  readonly fields: Field[];
  readonly problems: string[] = [];
  readonly #known = new Map<string, Attempt | null>();
  #runaways = 0;

  constructor(
    private readonly solution: Runner,
    private readonly file: string,
    private readonly inputs: Record<string, Input>,
  ) {
    this.fields = Object.entries(inputs).map(([name, input]) => fieldOf(name, input));
  }

  /** The lines of each input. One that a check draws otherwise is typed as `own` says. */
  typedFor(drawn: Drawn, own: Record<string, Input> = {}, nudge = 0): string[][] {
    return Object.entries(this.inputs).map(([name, usual], at) => {
      const other = own[name];
      const input = other?.kind === "list" && usual.kind === "list"
        ? { ...other, until: usual.until, counted: usual.counted }
        : other ?? usual;
      return [
        ...lengthLines(usual, drawn[name]),
        ...itemLines(input, drawn[name], nudge * (1 + at * 0.7)),
      ];
    });
  }

  /** What the solution does with each. Null where it broke down, or was not run. */
  async run(batch: string[][][], { seed = 1, quiet = false } = {}): Promise<(Attempt | null)[]> {
    const keyOf = (typed: string[][]): string => JSON.stringify([seed, typed]);
    const format = plainFormat(this.fields);
    const left = [...new Map(batch.map((typed) => [keyOf(typed), typed]))]
      .filter(([key]) => !this.#known.has(key))
      .map(([, typed]) => ({ typed, lines: linesFor(this.fields, typed, format) }));
    while (left.length > 0 && this.#runaways < MOST_RUNAWAYS) {
      const scripts = left.map(({ lines }) => ({ seed, answers: lines.map(({ text }) => text) }));
      const runs = await this.solution.replay(
        { kind: "program", file: this.file },
        scripts,
        STEP_MS,
      );
      for (const [at, { typed, lines }] of left.splice(0, runs.length).entries()) {
        const dialogue = Dialogue.of(scripts[at], runs[at]);
        this.#known.set(keyOf(typed), brokeDown(dialogue) ? null : { typed, lines, dialogue });
        if (isRunaway(dialogue.stop)) this.#runaways++;
        if (brokeDown(dialogue) && !quiet) this.note(typed, describeStop(dialogue.stop));
      }
    }
    return batch.map((typed) => this.#known.get(keyOf(typed)) ?? null);
  }

  /** Notes what the solution did with an input, which is then left out. */
  note(typed: string[][], what: string): void {
    this.problems.push(`Given ${describeCase(this.fields, typed)}, the solution ${what}.`);
  }
}
