import { assert, assertEquals } from "@std/assert";
import { shorten, trimEvidence } from "../../lib/grading/core/trim.ts";
import { checkResult } from "./check_result.ts";

Deno.test("shorten keeps both ends, and counts what it leaves out", () => {
  assertEquals(shorten("abcdefghij", 10), "abcdefghij");
  assertEquals(shorten("abcdefghij", 5), "abc [... 5 characters left out ...] ij");
  assert(shorten("😀".repeat(50), 5).isWellFormed());
});

Deno.test("trimEvidence leaves a small report alone", () => {
  const checks = [checkResult({ message: "No", transcript: [{ from: "player", text: "0" }] })];
  assertEquals(trimEvidence(checks), checks);
});

Deno.test("trimEvidence fits floods into 300 kB, and keeps each dialogue's end", () => {
  const flood = { from: "program" as const, text: "é\n".repeat(10_000) };
  const last = { from: "player" as const, text: "0" };
  const transcript = [...Array(200).fill(flood), last];
  const trimmed = trimEvidence(Array(70).fill(checkResult({ message: flood.text, transcript })));
  assert(new TextEncoder().encode(JSON.stringify(trimmed, null, 2)).length < 300_000);
  assertEquals(trimmed[0].transcript.at(-1), last);
});
