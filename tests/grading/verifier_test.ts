import { assertEquals, assertMatch } from "@std/assert";
import { verify } from "../../lib/grading/checks/verifier.ts";
import type { Claim } from "../../lib/grading/checks/witness.ts";
import type { Step } from "../../lib/grading/runners/runner.ts";

const asks = (output: string): Step => ({ output, stop: { kind: "waiting" } });
const crashes: Step = { output: "", stop: { kind: "crashed", message: "an error" } };

/** Asks for a name and a colour, which it ignores, then doubles numbers. It crashes on a word. */
function doubler([name, colour, ...numbers]: string[]): Step[] {
  const steps = [asks("Name?")];
  if (name !== undefined) steps.push(asks("Colour?"));
  if (colour !== undefined) steps.push(asks(`${name}, a number?`));
  for (const line of numbers) {
    if (!/^\d+$/.test(line)) return [...steps, crashes];
    steps.push(asks(`Twice that is ${2 * Number(line)}.`));
  }
  return steps;
}

function ruling(answers: string[], claim: Claim, steps = doubler(answers)) {
  const run = { seed: 1, answers, steps };
  return verify({ run, claim }, (typed) => Promise.resolve(doubler(typed)));
}

async function assertDoubted(doubt: RegExp, ...args: Parameters<typeof ruling>) {
  const { status, message } = await ruling(...args);
  assertEquals(status, "review");
  assertMatch(message, doubt);
}

const ANSWERS = ["Ada", "Ben", "21"];

Deno.test("verify() fails a check on a story whose every part is proved", async () => {
  const story = "Ada typed 21, and the program showed 42.";
  const roles = [{ meaning: "the number", answer: 2, instead: "4", shows: 8 }];
  assertEquals(await ruling(ANSWERS, { story, shown: [42], roles }), {
    status: "failed",
    message: story,
  });
});

Deno.test("verify() doubts a player whose name does not come back, but not a quotation", async () => {
  await assertDoubted(/"Ben" may not be a player's name/, ANSWERS, { story: "Ben lost." });
  await assertDoubted(/nothing that was typed/, ["Ada", "red"], { story: "Ben lost." });
  assertEquals((await ruling(ANSWERS, { story: 'After "Ben" it went on.' })).status, "failed");
});

Deno.test("verify() doubts an answer whose change changes nothing", async () => {
  const roles = [{ meaning: "the pile", answer: 1, instead: "7" }];
  await assertDoubted(/may not be the pile/, ANSWERS, { story: "Wrong.", roles });
});

Deno.test("verify() doubts a number that was not shown, even as part of another", async () => {
  await assertDoubted(/4 is not in what/, ANSWERS, { story: "It showed 4.", shown: [4] });
});

Deno.test("verify() doubts a run that does not repeat, and a story with a rival reading", async () => {
  const steps = doubler(ANSWERS).with(3, asks("Twice that is 43."));
  await assertDoubted(/did something else/, ANSWERS, { story: "Wrong." }, steps);
  await assertDoubted(/also be read so: as pence/, ANSWERS, { story: "No.", rivals: ["as pence"] });
});

Deno.test("verify() blames an input for a crash only if the run without it behaves", async () => {
  const [answers, story] = [["Ada", "red", "abc"], "It crashed."];
  assertEquals((await ruling(answers, { story, control: ["Ada", "red", "1"] })).status, "failed");
  await assertDoubted(/without that input too/, answers, { story, control: ["Ada", "red", "?"] });
});
