import { assertEquals } from "@std/assert";
import type { FileOutline } from "../../../../lib/grading/runners/outline.ts";
import { analyse } from "../../../../lib/grading/runners/typescript/analyse.ts";

function outlines(files: Record<string, string>): FileOutline[] {
  const sources = Object.entries(files).map(([path, text]) => ({ path, text }));
  return analyse({ sources, files: [], support: [], unsandboxed: false }).outlines;
}

const outline = (...lines: string[]): FileOutline => outlines({ "a.ts": lines.join("\n") })[0];

Deno.test("analyse: lists functions, their parameters and their calls", () => {
  const [{ functions, topLevelCalls, uses }] = outlines({
    "a.ts": `import { turn as t } from "./b.ts";
      function play(a: number, b = 1, c?: string) { [1].filter(isOdd); t(); new Map(); }
      const isOdd = (n: number) => { const play = n; return play % 2; };
      class Game { static go() { Game.stop(); } }
      setTimeout(() => play(1)); export { isOdd };`,
    "b.ts": "export function turn() {}",
  });
  assertEquals(functions.map(({ name, owner, line, calls }) => [name, owner, line, calls.sort()]), [
    ["play", null, 2, ["Map", "filter", "isOdd", "turn"]],
    ["isOdd", null, 3, []],
    ["go", "Game", 4, ["stop"]],
  ]);
  assertEquals(functions[0].parameters.map(({ optional }) => optional), [false, true, true]);
  assertEquals([topLevelCalls, uses], [["setTimeout", "play"], ["b.ts"]]);
});

Deno.test("analyse: a program is top-level code that acts", () => {
  const programs = [
    "main();",
    "if (import.meta.main) main();",
    "const game = new Game();",
    "for (;;);",
  ];
  const libraries = [
    "function main() { go(); }",
    "export const rl = createInterface();",
    "const table = build(); export const f = () => table;",
    `"use strict"; Deno.test("f", () => {}); class A {};`,
  ];
  for (const source of programs) assertEquals(outline(source).isProgram, true, source);
  for (const source of libraries) assertEquals(outline(source).isProgram, false, source);
});

Deno.test("analyse: errors and missing packages pass to importers, but not through types", () => {
  const [user, typeUser, broken] = outlines({
    "user.ts": `import { f } from "./broken.ts"; import { g } from "./needy.ts"; f(g);`,
    "types.ts":
      `import { T } from "./broken.ts"; import type { U } from "npm:u"; let t: T = "1" * 2;`,
    "broken.ts": "\nexport function f( {",
    "needy.ts": `import g from "npm:chalk"; import "node:fs"; export { g };`,
  });
  assertEquals(broken.errors.map(({ file, line }) => [file, line]), [["broken.ts", 2]]);
  assertEquals([user.errors, user.missing], [broken.errors, ["npm:chalk"]]);
  assertEquals([typeUser.errors, typeUser.missing], [[], []]);
});

Deno.test("analyse: refuses source that is nested without end", () => {
  assertEquals(outline("(".repeat(100_000)).errors[0].message, "It is nested too deeply.");
});

Deno.test("analyse: lists types, and which fields state their visibility", () => {
  const { types } = outline(
    "interface Game extends Base { move(a: number): void; over: () => boolean }",
    "class Strip extends Board implements games.Game {",
    "  a = 1; private b; #c; static readonly d = 1;",
    "  constructor(public e: number, readonly f: number, g: number) { super(); }",
    "  move(a: number) {} over = () => true;",
    "}",
  );
  assertEquals(types.map(({ name, kind, supertypes }) => [name, kind, supertypes]), [
    ["Game", "interface", ["Base"]],
    ["Strip", "class", ["Board", "Game"]],
  ]);
  for (const { methods } of types) {
    assertEquals(methods.map(({ name, parameters }) => `${name}/${parameters}`), [
      "move/1",
      "over/0",
    ]);
  }
  const stating = types[1].fields.map(({ name, statesVisibility }) =>
    `${name}${+statesVisibility}`
  );
  assertEquals(stating, ["a0", "b1", "c1", "d0", "e1", "f0"]);
});

Deno.test("analyse: gives each name its role, and keeps comments", () => {
  const { names, comments } = outline(
    "function f(p) { const [v] = p.map((x) => x); // why",
    "  for (const i of p) try {} catch (e) {} }",
  );
  assertEquals(
    names.map(({ name, role }) => `${name} ${role}`),
    ["f function", "p parameter", "v variable", "x lambda", "i loop-index", "e caught"],
  );
  assertEquals(comments, [{ line: 1, text: " why" }]);
});

Deno.test("analyse: gives each statement the line of what holds it", () => {
  // Each line ends with the line of its holder; `-` is the top level.
  const lines = [
    "function f(a) // -",
    "{",
    "  if (a) { // 1",
    "    a(); a(); // 3",
    "  } /* else */",
    "  else if (b) // 1",
    "    b(1, // 6",
    "      2);",
    "  else {",
    "    switch (a) { // 9",
    "      case 1: { // 10",
    "        break; // 11",
    "      }",
    "    }",
    "  }",
    "  try { // 1",
    "    a.map(() => { // 16",
    "      return 1; // 17",
    "    });",
    "  } catch {",
    "    a(); // 20",
    "  } finally {",
    "    a(); // 22",
    "  }",
    "}",
    "class A { // -",
    "  x = 1; // 26",
    "}",
  ];
  const expected = lines.flatMap((text, index) => {
    const holder = text.split("// ")[1];
    return holder ? [[index + 1, Number(holder) || null]] : [];
  });
  const { statements } = outline(...lines);
  assertEquals(statements.map(({ line, parentLine }) => [line, parentLine]), expected);
  assertEquals(statements.filter(({ label }) => label).map(({ line }) => line), [11]);
});
