import { assert, assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { askInteger, askName, askYesOrNo, InputEndedError } from "../../lib/terminal/ask.ts";
import { scriptedTerminal } from "../../mod.ts";

Deno.test("askInteger takes spaces, a sign, CRLF and a byte-order mark", () => {
  for (const answer of ["3", "  3\t", "+3", "003", "3\r", "\ufeff3"]) {
    assertEquals(askInteger(scriptedTerminal([answer]), "? "), 3);
  }
  assertEquals(askInteger(scriptedTerminal(["-0"]), "? "), 0);
});

Deno.test("askInteger says what was wrong, and asks again", () => {
  const faults = {
    "three": "not a whole number",
    "2.5": "not a whole number",
    "1e3": "not a whole number",
    "0x10": "not a whole number",
    "1 2": "not a whole number",
    " ": "Nothing was typed",
    "9007199254740992": "too large",
    ["9".repeat(5000)]: "too large",
  };
  for (const [answer, fault] of Object.entries(faults)) {
    const terminal = scriptedTerminal([answer, "7"]);
    assertEquals(askInteger(terminal, "? "), 7);
    const [, message, again] = terminal.transcript.split("\n");
    assertStringIncludes(message, fault);
    assert(message.length <= 80);
    assertEquals(again, "? 7");
  }
});

Deno.test("askInteger throws when input ends, and quotes the question", () => {
  assertThrows(() => askInteger(scriptedTerminal(["x"]), "Age? "), InputEndedError, '"Age?"');
});

Deno.test("askName refuses a blank or endless name, and disarms control codes", () => {
  const terminal = scriptedTerminal(["  ", "x".repeat(101), " Zoë\x1b[2J "]);
  assertEquals(askName(terminal, "? "), "Zoë\ufffd[2J");
});

Deno.test("askYesOrNo takes either word or its first letter, in any case", () => {
  const read = (answer: string): boolean => askYesOrNo(scriptedTerminal(["yep", "", answer]), "? ");
  assertEquals(["Y", "yes", "YES", "n", " No "].map(read), [true, true, true, false, false]);
});
