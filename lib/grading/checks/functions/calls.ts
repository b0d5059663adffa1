/** Calls a student's function many times, and ends a check with one of those calls as proof. */

import { type Evidence, fail, review } from "../check.ts";
import type { Context } from "../context.ts";
import { describeStop } from "../dialogue.ts";
import { requireFunction, runnerOf } from "../locate.ts";
import type { Argument, Script, Step, Stop, Target, Value } from "../../runners/runner.ts";
import { plainText } from "../../core/screen.ts";
import { shorten } from "../../core/trim.ts";

/** A function as the handout names it. */
export interface Signature {
  name: string;
  parameters: string[];
}

/** One call, and what came of it. The output is plain text. */
export interface Call<A extends Argument[] = Argument[]> extends Step {
  args: A;
  /** As a student would write it: `digit(78, 4)`. */
  text: string;
  /** The same call, to make again on its own. */
  script: Script & { target: Target };
}

/** The whole numbers from `first` to `last`, both included. */
export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** The calls of a function with one parameter. */
export const each = (values: number[]): [number][] => values.map((value) => [value]);

/** A value as it is written in code. */
export function show(value: Value): string {
  if (value === null) return "nothing";
  if (Array.isArray(value)) return shorten(`[${value.map(show).join(", ")}]`, 400);
  if (typeof value === "object") return shorten(value.shown, 80);
  if (typeof value !== "string") return String(value);
  return value.length === 1 && value >= " " ? `'${value}'` : JSON.stringify(shorten(value, 80));
}

/** What a call returned, if it did. A bigint counts as the number that it is. */
export function valueOf({ stop }: Step): Value | undefined {
  if (stop.kind !== "returned") return undefined;
  const { value } = stop;
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return /^-?\d+n?$/.test(value.shown) ? parseInt(value.shown) : value;
}

/** "digit(78, 4) returned 7", or how else the call ended. */
export function describeCall({ text, stop }: Call): string {
  if (stop.kind === "exited") return `${text} ended the whole program`;
  return `${text} ${
    stop.kind === "returned" ? `returned ${show(stop.value)}` : describeStop(stop)
  }`;
}

/**
 * Makes the calls in one fresh state. The list ends after one that neither returned nor crashed.
 * With a `cpuMs` of their own, calls that run away do not use up the exercise's budget.
 */
export async function makeCalls<A extends Argument[]>(
  context: Context,
  { name, parameters }: Signature,
  calls: A[],
  cpuMs?: number,
): Promise<Call<A>[]> {
  const ref = requireFunction(context, name, parameters);
  const options = { seed: context.seed, cpuMs: cpuMs ?? context.budget.allowance() };
  const steps = await runnerOf(context).call(ref, calls, options);
  if (cpuMs === undefined) context.budget.observe(steps.at(-1)!);
  return steps.map(({ output, stop }, index) => ({
    args: calls[index],
    text: `${name}(${calls[index].map(show).join(", ")})`,
    script: {
      seed: options.seed,
      answers: [],
      target: { kind: "function", function: ref, args: calls[index] },
    },
    output: plainText(output),
    stop,
  }));
}

const UNSET = /NullPointer|\b(?:null|undefined)\b|before initiali[sz]ation/;

/** The shared variable that a crash found empty, if other code gives that variable its value. */
function unsetVariable(context: Context, stop: Stop): string | undefined {
  if (stop.kind !== "crashed" || !stop.place || !UNSET.test(stop.message)) return undefined;
  const { file, line } = stop.place;
  const runner = runnerOf(context);
  const index = runner.outlines.findIndex(({ path }) => path === file);
  if (index < 0) return undefined;
  const { names, functions } = runner.outlines[index];
  const lines = runner.sources[index].text.split("\n");
  const holder = (at: number): unknown => functions.find((f) => f.line <= at && at <= f.endLine);
  const isUsed = (name: string): boolean => lines[line - 1]?.split(/[^\w$]+/).includes(name);
  const isSetElsewhere = (name: string, declared: number): boolean =>
    lines.some((text, at) =>
      (at + 1 !== declared || stop.message.includes("before initiali")) &&
      holder(at + 1) !== holder(line) &&
      [...text.matchAll(/([\w$]+)\s*(?::[^=]+)?=(?!=)/g)].some((match) => match[1] === name)
    );
  return names.find(({ name, line: declared, role }) =>
    (role === "field" || role === "variable" && !holder(declared)) && isUsed(name) &&
    isSetElsewhere(name, declared)
  )?.name;
}

/** What a call printed, and where to look: where it stopped, or else at the function. */
export function evidenceOf(call: Call): Evidence {
  const { target } = call.script;
  const own = target.kind === "function" ? target.function : undefined;
  const place = ("place" in call.stop ? call.stop.place : undefined) ?? own;
  const hasPrinted = valueOf(call) === null && call.output.trim() !== "";
  const message = hasPrinted ? `Look at what ${call.text} printed.` : `${describeCall(call)}.`;
  return {
    run: { ...call.script, steps: [{ output: call.output, stop: call.stop }] },
    transcript: call.output.trim() ? [{ from: "program", text: call.output }] : [],
    findings: place ? [{ file: place.file, line: place.line, severity: "error", message }] : [],
  };
}

/** Fails the check for a call, unless the trouble came from calling the function on its own. */
export function failCall(context: Context, call: Call, message: string): never {
  const unset = unsetVariable(context, call.stop);
  if (unset) {
    review(
      `${describeCall(call)}, because it was called on its own and other code sets up ${unset}. ` +
        "Is the function right once that is done?",
      evidenceOf(call),
    );
  }
  if (call.stop.kind === "unsupported") {
    review(`${describeCall(call)}. Does it work when you run it yourself?`, evidenceOf(call));
  }
  fail(message, evidenceOf(call));
}

/** Makes calls that print their result, and fails the check unless all of them return. */
export async function makePrintingCalls<A extends Argument[]>(
  context: Context,
  signature: Signature,
  calls: A[],
): Promise<Call<A>[]> {
  const made = await makeCalls(context, signature, calls);
  const stopped = made.find(({ stop }) => stop.kind !== "returned");
  if (stopped) failCall(context, stopped, `${describeCall(stopped)}. It should print and return.`);
  const mute = made.find((call) => !call.output.trim() && valueOf(call) !== null);
  if (mute) {
    failCall(context, mute, `${describeCall(mute)} and printed nothing. It should print instead.`);
  }
  return made;
}

/** Fails the check for the first call that has a fault, and says if an earlier call caused it. */
export async function expectNoFault<A extends Argument[]>(
  context: Context,
  signature: Signature,
  calls: Call<A>[],
  faultOf: (call: Call<A>) => string | undefined,
  advise: (call: Call<A>) => string = () => "",
): Promise<void> {
  const faulty = calls.find(faultOf);
  if (!faulty) return;
  let advice = advise(faulty);
  if (faulty !== calls[0] && ["returned", "crashed"].includes(faulty.stop.kind)) {
    const [alone] = await makeCalls(context, signature, [faulty.args]);
    if (alone.stop.kind === "returned" && !faultOf(alone)) {
      advice = "The same call is right when it is the first one made, so the cause is state kept " +
        "between calls. Declare the function's variables inside it.";
    }
  }
  failCall(context, faulty, `${faultOf(faulty)} ${advice}`.trim());
}
