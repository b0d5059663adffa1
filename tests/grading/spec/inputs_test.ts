import { assert, assertEquals } from "@std/assert";
import { findEdges, type Key } from "../../../lib/grading/spec/edges.ts";
import type { Input } from "../../../lib/grading/spec/exercises.ts";
import { drawInputs } from "../../../lib/grading/spec/inputs.ts";

const range = (min: number, max: number, places = 0): Input => ({
  kind: "number",
  min,
  max,
  places,
});
const list = (item: Input, ...length: [number, number]): Input & { kind: "list" } => ({
  kind: "list",
  item,
  length,
});
const draw = <T>(x: Input, count: number): T[] => drawInputs({ x }, count).map(({ x }) => x as T);

Deno.test("drawInputs: gives every value of a small range, and the ends of a large one", () => {
  assertEquals(draw(range(-2, 2), 50), [0, 1, -1, 2, -2]);
  const drawn = draw<number>(range(-1000, 99.99, 2), 30);
  assertEquals(new Set(drawn).size, 30);
  assertEquals(drawn, draw(range(-1000, 99.99, 2), 30));
  for (const value of [-1000, 99.99, 0, 1]) assert(drawn.includes(value), `${value}`);
  for (const value of drawn) assert(/^-?\d+(\.\d\d?)?$/.test(`${value}`) && value <= 99.99);
});

Deno.test("drawInputs: lists come short first, in telling orders, and never hold their end", () => {
  const drawn = draw<number[]>({ ...list(range(-1, 50), 0, 9), until: -1 }, 40);
  assertEquals([drawn[0], drawn[1].length, drawn.at(-1)!.length], [[], 1, 9]);
  assert(!drawn.flat().includes(-1));
  const varied = drawn.filter((items) => items.length > 3 && new Set(items).size > 1);
  const has = (order: (items: number[]) => number[]): boolean =>
    varied.some((items) => `${order(items)}` === `${items}`);
  assert(has((items) => items.toSorted((a, b) => a - b)));
  assert(has((items) => items.toSorted((a, b) => b - a)));
  assert(has((items) => items.toReversed()));
});

Deno.test("drawInputs: grids are rectangular, and texts use every character", () => {
  for (const grid of draw<number[][]>(list(list(range(0, 9), 1, 4), 1, 4), 200)) {
    assertEquals(new Set(grid.map((row) => row.length)).size, 1);
  }
  const characters = "abcdefghijklmnopqrstuvwxyz ";
  const texts = draw<string>({ kind: "text", characters, length: [0, 12] }, 80);
  assertEquals(new Set(texts.join("")), new Set(characters));
});

Deno.test("drawInputs: a search often gets an item that is there", () => {
  const drawn = drawInputs({ all: list(range(1, 9999), 1, 9), one: range(1, 9999) }, 100);
  assert(drawn.filter(({ all, one }) => (all as number[]).includes(one as number)).length > 20);
});

Deno.test("findEdges: finds each side of a step, a discount and a missed beat", async () => {
  const edges = async <T>(x: Input, key: (x: T) => Key): Promise<T[]> =>
    (await findEdges({ x }, (batch) => Promise.resolve(batch.map(({ x }) => key(x as T)))))
      .map(({ x }) => x as T);
  const letter = (mark: number): string => mark >= 90 ? "A" : mark >= 80 ? "B" : "C";
  assertEquals(await edges(range(0, 100), letter), [79, 80, 89, 90]);
  assertEquals(new Set(await edges(range(0, 100, 2), letter)), new Set([79.99, 80, 89.99, 90]));
  assertEquals(await edges<number>(range(0, 100), (n) => n * n), []);
  const prices = await edges<number>(range(1, 1e6), (n) => n >= 777 ? n * 0.9 : n);
  assert(prices.includes(776) && prices.includes(777));
  const isLeap = (year: number): string => `${new Date(year, 1, 29).getMonth()}`;
  const years = await edges(range(1600, 2400), isLeap);
  for (const year of [1899, 1900, 1901]) assert(years.includes(year));
  const passes = (marks: number[]): number => marks.filter((mark) => mark >= 50).length;
  const firsts = (await edges(list(range(0, 100), 0, 9), passes)).map(([first]) => first);
  assert(firsts.includes(49) && firsts.includes(50));
});
