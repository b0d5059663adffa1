/** Decides which of a function's checks pays, when one fault shows in several. */

import type { Call } from "./calls.ts";
import type { Group, Pair } from "./expected.ts";
import type { Ruling } from "./results.ts";

type Judged = Pair & { ruling: Ruling };

/** A group, with the calls that were made of it. */
export interface Tried extends Group {
  calls: Judged[];
}

/** Fewer right calls than this do not show that the rest of a function works. */
const ENOUGH = 8;

/** With no more different answers than this, a function is often right by luck. */
const FEW_ANSWERS = 5;

const isWrong = ({ ruling }: Judged): boolean => typeof ruling === "object" && ruling.isSure;
const isRight = ({ ruling }: Judged): boolean => ruling === undefined;

const answerOf = ({ wanted: { value, left, output } }: Judged): string =>
  JSON.stringify([value, left, output?.replace(/[-\d.]/g, "")]);

/** The share that is wrong. Calls that a runaway cut off count as wrong. */
function wrongShare({ cases, calls }: Tried): number {
  const wrong = calls.filter(isWrong).length;
  return wrong === 0 ? 0 : (wrong + cases.length - calls.length) / cases.length;
}

/** A named kind of input that has all of a group's wrong calls, while the unlike ones are right. */
function narrowerKind(group: Tried, groups: Tried[]): Tried | undefined {
  const faulty = group.calls.filter(({ ruling }) => typeof ruling === "object");
  const worse = groups.filter((other) =>
    other !== group && other.calls.some(isWrong) &&
    (group === groups[0] || wrongShare(other) > wrongShare(group))
  );
  const has = (trait: string) => ({ wanted }: Judged): boolean =>
    wanted.traits?.includes(trait) ?? false;
  // Of each failed kind, the trait that the fewest right calls share is the likeliest cause.
  const causes = worse.flatMap((kind) =>
    kind.traits.map((trait) => ({ kind, trait, covers: faulty.filter(has(trait)).length }))
      .filter(({ covers }) => covers > 0)
      .sort((a, b) =>
        b.covers - a.covers ||
        group.calls.filter(has(a.trait)).length - group.calls.filter(has(b.trait)).length
      ).slice(0, 1)
  );
  const explains = (some: typeof causes): boolean => {
    const rest = group.calls.filter((call) => !some.some(({ trait }) => has(trait)(call)));
    const right = rest.filter(isRight);
    const answers = (calls: Judged[]): number => new Set(calls.map(answerOf)).size;
    return !faulty.some((call) => rest.includes(call)) &&
      right.length >= Math.min(ENOUGH, group.cases.length / 2) &&
      answers(right) >= Math.min(2, answers(group.calls));
  };
  return (causes.find((cause) => explains([cause])) ?? (explains(causes) ? causes[0] : undefined))
    ?.kind;
}

/** Whether a named kind of input mostly works, and goes wrong little more than any other does. */
function isNoWorse(group: Tried, general: Tried): boolean {
  const byAnswer = [...Map.groupBy(group.calls, answerOf).values()];
  const mostlyRight = (calls: Judged[]): boolean => calls.filter(isRight).length * 2 > calls.length;
  return group.calls.filter(isRight).length >= ENOUGH &&
    (byAnswer.length <= FEW_ANSWERS ? byAnswer : [group.calls]).every(mostlyRight) &&
    wrongShare(group) <= wrongShare(general) * 1.5;
}

/** The id of the other check that pays for this one's wrong calls, if one does. */
export function chargedTo(group: Tried, groups: Tried[]): string | undefined {
  if (!group.calls.some(isWrong)) return undefined;
  const [general] = groups;
  const kind = narrowerKind(group, groups);
  if (kind || group === general) return kind?.id;
  return isNoWorse(group, general) && !narrowerKind(general, groups) ? general.id : undefined;
}

/** Whether a function that is wrong at large does the same with any input, or hands it back. */
export function isIdle([general, ...named]: Tried[]): boolean {
  const calls = [general, ...named].flatMap(({ calls }) => calls).map(({ call }) => call);
  const keyOf = (value: unknown): string => JSON.stringify(value);
  const isAlways = (test: (call: Call) => boolean): boolean => calls.every(test);
  const resultOf = ({ stop }: Call): string => keyOf(stop.kind === "returned" ? stop.value : null);
  const changesNothing = ({ stop, args }: Call): boolean =>
    stop.kind !== "returned" || keyOf(stop.args ?? args) === keyOf(args);
  const echoes = (at: number): boolean =>
    isAlways((call) => resultOf(call) === keyOf(call.args[at]));
  if (!general.calls.some(isWrong) || !isAlways(changesNothing)) return false;
  return [...calls[0].args.keys()].some(echoes) ||
    isAlways((call) => resultOf(call) === resultOf(calls[0]) && call.output === calls[0].output);
}
