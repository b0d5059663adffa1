import { assertEquals } from "@std/assert";
import { keepNewest } from "../../../lib/grading/intake/copies.ts";
import { bytesOf } from "../../support/hand_ins.ts";

const NIM = "class Nim {\n  static int turn(String name, int left) {\n    return left % 4;\n  }\n}";

type Spec = [path: string, text?: string, modified?: number, attachment?: number];

const choose = (specs: Spec[]): ReturnType<typeof keepNewest> =>
  keepNewest(specs.map(([path, text = NIM, modified = 0, attachment]) => (
    { path, bytes: bytesOf(text), modified, attachment }
  )));
const kept = (...specs: Spec[]): string[] => choose(specs).files.map(({ path }) => path);

Deno.test("keepNewest goes by upload, then by time, then by copy number", () => {
  assertEquals(kept(["Nim.java", NIM, 0, 9], ["Nim-1.java", NIM, 9e6, 8]), ["Nim.java"]);
  assertEquals(kept(["Nim.java", NIM, 9e6], ["Nim-1.java", NIM, 8e6]), ["Nim.java"]);
  assertEquals(kept(["Nim.java", NIM, 20], ["Nim (1).java", NIM, 10]), ["Nim (1).java"]);
  assertEquals(kept(["Nim-10.ts", "a"], ["Nim-9.ts", "b"], ["nim.TS", "c"]), ["Nim-10.ts"]);
});

Deno.test("keepNewest says which copy counts", () => {
  assertEquals(choose([["Nim.ts"], ["Nim-1.ts"]]).notes, [
    "Graded Nim-1.ts, the newest of two copies. Passed over: Nim.ts.",
  ]);
});

Deno.test("keepNewest finds copies in other folders", () => {
  assertEquals(kept(["Nim.java"], ["old/Nim.java", "class Nim {}"]), ["Nim.java"]);
  assertEquals(kept(["lab/Main.java"], ["lab (1)/Main.java"]), ["lab (1)/Main.java"]);
  assertEquals(kept(["home/Nim.java", NIM, 9e6], ["school/Nim.java"]), ["home/Nim.java"]);
  assertEquals(kept(["Q1.java"], ["Q1-1.java"]), ["Q1-1.java"]);
});

Deno.test("keepNewest keeps different programs with like names", () => {
  const pairs: Spec[][] = [
    [["ex10/Main.java"], ["ex12/Main.java"]],
    [["ex-10/Main.java"], ["ex-12/Main.java"]],
    [["nim/main.ts"], ["nim2/main.ts"]],
    [["Q-1.java"], ["Q-2.java"]],
    [["ex5-10.ts"], ["ex5-12.ts"]],
    [["question-9.ts"], ["question-10.ts"]],
    [["Nim.java"], ["Nim-2.java", NIM.replace("Nim", "Nim2")]],
    [["lab/Nim.java"], ["sticks/Nim.java", "class Nim { int[] piles = new int[4]; }"]],
    [["design.txt"], ["design.md"]],
  ];
  for (const pair of pairs) assertEquals(kept(...pair), pair.map(([path]) => path));
});

Deno.test("keepNewest keeps a helper beside each program that uses it", () => {
  const helper = "export const ask = (question: string) => prompt(question);";
  const uses = 'import { ask } from "./keys.ts";';
  const files: Spec[] = [["a/Nim.ts", uses], ["a/keys.ts", helper], ["b/Nim2.ts", uses], [
    "b/keys.ts",
    helper,
  ]];
  assertEquals(kept(...files), files.map(([path]) => path));
});
