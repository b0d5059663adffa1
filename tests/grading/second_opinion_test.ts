import { assertEquals, assertMatch } from "@std/assert";
import { check } from "../../lib/grading/checks/check.ts";
import type { Context } from "../../lib/grading/checks/context.ts";
import { Conversation, replay } from "../../lib/grading/checks/dialogue.ts";
import { runChecks } from "../../lib/grading/checks/run_checks.ts";
import { TooSlow } from "../../lib/grading/runners/runner.ts";
import { testWithPermissions } from "../support/needs.ts";
import { withContext } from "./run_check.ts";

const greets = check("greets", "Greets", 1, async (context) => {
  const talk = await Conversation.start(context, 1);
  if (!(await talk.send("Zoe")).includes("Hi Zoe")) talk.failStopped("greet");
});

const GREET = 'console.log("Hi", prompt("Name?"));';

/** Grades twice, and counts how often the real runtime was opened. */
function grade(source: string) {
  return withContext("nim", { "Nim.ts": source }, async (context: Context) => {
    const [runner, { openPlain }] = [context.runner!, context.runner!];
    let opened = 0;
    Object.assign(runner, { openPlain: () => (opened++, openPlain!()) });
    const [{ status, message }] = await runChecks(context, context.exercise, [greets, greets]);
    const first = opened;
    await runChecks(context, context.exercise, [greets]);
    return { status, message, opened: [first, opened] };
  });
}

const CLEARED = {
  "a missing API": `new Blob([]); ${GREET}`,
  "a missing API whose error is caught": `try { new Blob([]); ${GREET} } catch {}`,
  "a need for a terminal": `if (Deno.stdin.isTerminal()) ${GREET}`,
  "a long count": `let n = 0; while (n < 9e7) n++; console.log(n); ${GREET}`,
};

for (const [name, source] of Object.entries(CLEARED)) {
  testWithPermissions(`${name} costs nothing`, async () => {
    assertEquals((await grade(source)).status, "passed");
  });
}

testWithPermissions(
  "a correct program needs no second opinion, and a crash needs one",
  async () => {
    assertEquals((await grade(GREET)).opened, [0, 0]);
    const { status, opened } = await grade(`${GREET.replace("Hi", "Ho")} null.x;`);
    assertEquals([status, opened], ["failed", [1, 1]]);
  },
);

testWithPermissions("a fault behind a missing API is the one that is told", async () => {
  const { status, message } = await grade("new Blob([]);\nnull.x; prompt();");
  assertEquals(status, "failed");
  assertMatch(message, /null.*line 2/);
});

testWithPermissions(
  "ten starts that hang leave the exercise its time, and keep their output",
  () => {
    const source = `console.log("Dealing"); const deal = Math.random();
    while (deal < 0.5) for (let i = 0; i < 9; i++) globalThis.toString;`;
    return withContext("nim", { "Nim.ts": source }, async (context) => {
      for (let seed = 0; context.budget.runaways < 10; seed++) {
        const [{ output, stop }] = await replay(context, [{ seed, answers: [] }]);
        assertEquals(output.trim(), "Dealing");
        if (stop.kind === "hung") assertEquals(stop.place?.line, 2);
      }
      assertEquals(context.budget.isLow, false);
    });
  },
);

testWithPermissions("code that uses up the real runtime's time goes to a person", () => {
  return withContext("nim", { "Nim.ts": `new Blob([]); ${GREET}` }, async (context) => {
    const slow = check("slow", "Slow", 1, async (context) => {
      await greets.run(context);
      throw new TooSlow();
    });
    const [{ status, message }] = await runChecks(context, context.exercise, [slow]);
    assertEquals(status, "review");
    assertMatch(message, /too slow/);
  });
});

testWithPermissions("code that breaks the real runtime's host keeps its own crash", async () => {
  const { status, message } = await grade("JSON.stringify = Array.prototype.push = null; null.x;");
  assertEquals(status, "failed");
  assertMatch(message, /TypeError/);
});
