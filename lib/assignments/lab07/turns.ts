/** `turn` and `computerTurn`, called on their own. */

import {
  canBePlayed,
  type Context,
  Conversation,
  describeStop,
  fail,
  isRunaway,
  listed,
  NAMES,
  replay,
  requireFunction,
  review,
  runnerOf,
  say,
  seeds,
  skipAsides,
  type Step,
  type Value,
} from "cs1-labs/unstable-authoring";

function shown(value: Value): string {
  if (value === null) return "nothing";
  return typeof value === "object" && "shown" in value ? value.shown : JSON.stringify(value);
}

/** Where a `turn` may wait for Enter, in words that we do not know. */
const PAUSES = [[], ["end"], ["start"], ["refusal"], ["start", "end"]];

/** Calls `turn` and types the picks. It is `right` if it takes them all, and returns the last. */
async function callTurn(
  context: Context,
  left: number,
  picks: number[],
  pauses: string[] = [],
): Promise<{ call: string; turn: Conversation; taken: string[]; right: boolean }> {
  const ref = requireFunction(context, "turn", ["name", "left"]);
  const first = runnerOf(context).outlines.find(({ path }) => path === ref.file)!.functions
    .find(({ line, name }) => line === ref.line && name === ref.name)!.parameters[0].name;
  // The handout gives the parameters in a sentence, not a header, so either order will do.
  const countFirst = /bean|left|remain|count|num|total|pile/i.test(first) &&
    !/name|player/i.test(first);
  const args = countFirst ? [left, NAMES[0]] : [NAMES[0], left];
  const call = `turn(${args.map(shown).join(", ")})`;
  const turn: Conversation = await Conversation.start(context, seeds(context, "turn")(), {
    kind: "function",
    function: ref,
    args,
  });
  const pause = (place: string): string[] => pauses.includes(place) ? [""] : [];
  const lines = picks.flatMap((
    pick,
    index,
  ) => [...pause(index > 0 ? "refusal" : "start"), `${pick}`]);
  await skipAsides(turn);
  for (const line of [...lines, ...pause("end")]) if (turn.waiting) await say(turn, line);
  const { stop } = turn;
  const taken = turn.typed.filter((line) => /\d/.test(line));
  const right = stop.kind === "returned" && stop.value === picks.at(-1) &&
    taken.length === picks.length;
  return { call, turn, taken, right };
}

/** Whether `turn` deals rightly with the picks, if need be with a pause. */
export async function takesPicks(
  context: Context,
  left: number,
  picks: number[],
): Promise<boolean> {
  for (const pauses of PAUSES) {
    const { right, turn } = await callTurn(context, left, picks, pauses);
    if (right || isRunaway(turn.stop)) return right;
  }
  return false;
}

/** Ends the check unless all but the last of the picks are refused, and the last returned. */
export async function expectTurn(context: Context, left: number, picks: number[]): Promise<void> {
  if (await takesPicks(context, left, picks)) return;
  const { call, turn, taken } = await callTurn(context, left, picks);
  const { stop } = turn;
  if (
    stop.kind === "crashed" && taken.length <= 1 && picks.length === 1 &&
    await canBePlayed(context, "nim")
  ) {
    turn.review(
      `Called on its own, ${call} ${describeStop(stop)}, but the game works. Does it only need ` +
        "something that main sets up?",
    );
  }
  const what = stop.kind === "returned"
    ? `returned ${shown(stop.value)}`
    : stop.kind === "waiting"
    ? "asked again"
    : describeStop(stop);
  if (taken.length === 0) {
    turn.fail(
      `${call} ${what} without asking. It should ask the player how many beans to pick up.`,
    );
  }
  const should = taken.length < picks.length
    ? `${taken.at(-1)} is not a valid pick, so it should ask again.`
    : `It should return ${picks.at(-1)}, the number of beans picked up.`;
  turn.fail(`After "${taken.at(-1)}" was typed, ${call} ${what}. ${should}`);
}

/** How often each pile is sampled. The calls are the same for every `--seed`. */
const SAMPLES: [left: number, calls: number][] = [[1, 400], [2, 600], [3, 600], [4, 90], [5, 90], [
  10,
  90,
], [21, 600]];

/** What `computerTurn` returned, by the beans left. */
export async function sampleComputer(context: Context): Promise<Map<number, Value[]>> {
  const ref = requireFunction(context, "computerTurn", ["left"]);
  let seed = 0;
  const picks = new Map<number, Value[]>();
  for (const [left, count] of SAMPLES) {
    const options = { seed: ++seed, cpuMs: context.budget.allowance() };
    let steps: Step[] = await runnerOf(context).call(ref, Array(count).fill([left]), options);
    context.budget.observe(steps.at(-1)!);
    if (steps[0].stop.kind === "waiting") {
      const scripts = Array.from({ length: 90 }, () => ({ seed: ++seed, answers: [""] }));
      steps = (await replay(context, scripts, { kind: "function", function: ref, args: [left] }))
        .map((run) => run.steps.at(-1)!);
    }
    const odd = steps.find(({ stop }) => stop.kind !== "returned");
    if (odd) {
      const target = { kind: "function" as const, function: ref, args: [left] };
      (odd.stop.kind === "unsupported" || odd.stop.kind === "waiting" ? review : fail)(
        `computerTurn(${left}) ${describeStop(odd.stop)}. It should return a pick.`,
        // Only the first call of a batch can be made again on its own.
        odd === steps[0] ? { run: { seed: options.seed, target, answers: [], steps: [odd] } } : {},
      );
    }
    picks.set(left, steps.flatMap(({ stop }) => stop.kind === "returned" ? [stop.value] : []));
  }
  return picks;
}

const legalPicks = (left: number): number[] => [1, 2, 3].slice(0, left);
const either = (picks: number[]): string => listed(picks, "or");

export function judgeLegalPicks(samples: Map<number, Value[]>): void {
  for (const [left, picks] of samples) {
    const illegal = picks.filter((pick) => !legalPicks(left).includes(pick as number));
    if (illegal.length === 0) continue;
    fail(
      `computerTurn(${left}) returned ${shown(illegal[0])}, expected ${
        either(legalPicks(left))
      }. ` +
        `${illegal.length} of ${picks.length} calls gave a pick that the rules forbid.`,
    );
  }
}

export function judgeEveryPick(samples: Map<number, Value[]>): void {
  const gaps = [...samples].flatMap(([left, picks]) => {
    const never = legalPicks(left).filter((pick) => !picks.includes(pick));
    const message = `In ${picks.length} calls, computerTurn(${left}) never returned ${
      either(never)
    }.`;
    return never.length === 0 ? [] : [{ message, wins: picks.every((pick) => pick === left) }];
  });
  const gap = gaps.find(({ wins }) => !wins);
  if (gap) fail(`${gap.message} The computer should pick at random among all the legal picks.`);
  if (gaps.length > 0) {
    review(
      `${
        gaps[0].message
      } It always takes a winning pick. Will that do for "a random number of beans"?`,
    );
  }
}
