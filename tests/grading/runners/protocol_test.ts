import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { MESSAGE_CHARS } from "../../../lib/grading/runners/limits.ts";
import { readReply } from "../../../lib/grading/runners/protocol.ts";

const SEEDED = { seed: 7, numRuns: 500 };
const exactly = { noNullPrototype: true };

const place = fc.record({ file: fc.string(), line: fc.nat() }, exactly);
const value = fc.oneof(
  fc.string(),
  fc.integer(),
  fc.boolean(),
  fc.constant(null),
  fc.record({ shown: fc.string() }, exactly),
);
const kind = fc.constantFrom("crashed", "hung", "flooded", "out-of-memory");
const stop = fc.oneof(
  fc.constant({ kind: "waiting" }),
  fc.record({ kind: fc.constant("returned"), value }, exactly),
  fc.record({ kind: fc.constant("exited"), code: fc.integer() }, exactly),
  fc.record({ kind: fc.constant("unsupported"), message: fc.string() }, exactly),
  fc.record({ kind, message: fc.string() }, exactly),
  fc.record({ kind, message: fc.string(), place }, exactly),
);
const steps = fc.array(fc.record({ output: fc.string({ unit: "binary" }), stop }, exactly));
const reply = fc.record({ id: fc.nat(), steps, done: fc.boolean(), retire: fc.boolean() }, exactly);

const lineWith = (stop: unknown): string =>
  JSON.stringify({ id: 1, done: true, steps: [{ output: "", stop }] });

Deno.test("readReply: reads back any reply", () => {
  fc.assert(
    fc.property(reply, (sent) => assertEquals<unknown>(readReply(JSON.stringify(sent)), sent)),
    SEEDED,
  );
});

Deno.test("readReply: a damaged line is refused, or is a sound reply", () => {
  const damage = fc.oneof(fc.string(), fc.json());
  fc.assert(
    fc.property(reply, fc.nat(), fc.nat(9), damage, (sent, at, length, text) => {
      const line = JSON.stringify(sent);
      const start = at % line.length;
      const read = readReply(line.slice(0, start) + text + line.slice(start + length));
      if (read) assertEquals(JSON.stringify(readReply(JSON.stringify(read))), JSON.stringify(read));
    }),
    SEEDED,
  );
});

Deno.test("readReply: refuses any other JSON", () => {
  fc.assert(fc.property(fc.json(), (line) => readReply(line) === null), SEEDED);
  fc.assert(fc.property(fc.jsonValue(), (stop) => readReply(lineWith(stop)) === null), SEEDED);
  const wrong = [
    { kind: "passed", message: "" },
    { kind: "returned" },
    { kind: "returned", value: [{}] },
    { kind: "returned", value: 1, args: 1 },
    { kind: "returned", value: JSON.parse("[".repeat(99) + "]".repeat(99)) },
    { kind: "exited", code: "0" },
    { kind: "crashed", message: "", place: { file: "a", line: 1.5 } },
  ];
  for (const stop of wrong) assertEquals(readReply(lineWith(stop)), null);
  assertEquals(readReply("[".repeat(100_000)), null);
});

Deno.test("readReply: keeps only known fields, and cuts long messages", () => {
  const line = lineWith({ kind: "hung", message: "x".repeat(1e5), score: 100 });
  const { stop } = readReply(line)!.steps[0];
  assertEquals(Object.keys(stop), ["kind", "message"]);
  assert("message" in stop && stop.message.length <= MESSAGE_CHARS + 3);
});
