/** The checks that talk to `getInput`. */

import {
  atLine,
  type Check,
  describeStop,
  type Interview,
  isRunaway,
  openFunction,
  type Reply,
  requireFunction,
  runnerOf,
  show,
  valueOf,
} from "cs1-labs/unstable-authoring";
import { acceptsInProgram, asksAgain, RETRIES, spell } from "./number_program.ts";

const returnsValue = ({ value, dialogue }: Reply<number>): boolean =>
  valueOf(dialogue.steps.at(-1)!) === value;

/** Ends the check unless a value below 2 is asked for again, and any other is returned. */
function expectTaken(interview: Interview<number>, reply: Reply<number>): void {
  const { value, dialogue } = reply;
  if (value < 2 ? dialogue.waiting : returnsValue(reply)) return;
  const { stop, output, waiting } = dialogue;
  const proof = { rivals: waiting ? interview.rivalsOf(reply) : [] };
  if (waiting && interview.questions.purposeOf(output) === "value") {
    const story = `getInput() refused ${value} and asked again, but ${value} is allowed.`;
    dialogue.fail(`${story} Check the < or <= of your test.`, proof);
  }
  const outcome = stop.kind === "returned" ? `returned ${show(stop.value)}` : describeStop(stop);
  const expected = value < 2
    ? "ask again, however often the number is less than 2"
    : `return ${value}`;
  dialogue.fail(`After "${value}" was typed, getInput() ${outcome}. It should ${expected}.`, proof);
}

/**
 * Checks `getInput` by answering it. One that cannot ask until `main` has set up its reader is
 * judged by what the program, which calls it, does with the same answers.
 */
const getInputTakes =
  (lists: number[][], inProgram: Check["run"]): Check["run"] => async (context) => {
    const ref = requireFunction(context, "getInput", []);
    const target = { kind: "function" as const, function: ref, args: [] };
    const interview = await openFunction(context, { spell, target }, {
      probes: [30, 57],
      recognises: (replies) => replies.every(returnsValue),
    });
    const runs = await interview.askInTurn(lists);
    const start = runs[0][0].dialogue;
    if (start.typed.length === 0) {
      const isCalled = runnerOf(context).outlines.some(({ functions, topLevelCalls }) =>
        [...topLevelCalls, ...functions.flatMap(({ calls }) => calls)].includes(ref.name)
      );
      if (isCalled && start.stop.kind !== "returned" && !isRunaway(start.stop)) {
        return await inProgram(context);
      }
      start.fail(
        `getInput() ${
          describeStop(start.stop)
        } before it read anything. It should ask for a number.`,
      );
    }
    atLine(ref, () => runs.flat().forEach((reply) => expectTaken(interview, reply)));
  };

export const returnsInput = getInputTakes([[2], [3], [57], [1000], [100000]], acceptsInProgram);
export const refusesInput = getInputTakes(RETRIES, asksAgain);
