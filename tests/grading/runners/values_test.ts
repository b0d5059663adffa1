import { assert, assertEquals } from "@std/assert";
import type { Argument, Runner } from "../../../lib/grading/runners/runner.ts";
import { testJava } from "./java/support.ts";
import { OPTIONS, refTo, withRunner } from "./support.ts";
import { testWithPermissions } from "../../support/needs.ts";

const JAVA = `import java.util.*;
class Values {
  static void sort(int[] values, String label) { Arrays.sort(values); }
  static char[][] mark(char[][] grid) { grid[0][0] = 'X'; return grid; }
  static List<double[]> halves(ArrayList<Long> values) {
    return List.of(new double[] {values.remove(0) / 2.0, -0.0});
  }
  static int count(String... words) { return words.length; }
  private static Object loop(Map<String, String> unused) { return null; }
  static Object cycle() { Object[] self = new Object[1]; self[0] = self; return self; }
  static Object huge() { return new int[1000000]; }
}`;

const TYPESCRIPT = `
export function sort(values: number[], label: string): void { values.sort((a, b) => a - b); }
export function mark(grid: Array<string[]>): string[][] { grid[0][0] = "X"; return grid; }
export const halves = (values: number[]) => [Float64Array.of(values.shift()! / 2, -0)];
export function count(...words: readonly string[]): number { return words.length; }
function loop(unused: Map<string, string>) {}
export function cycle() { const self: unknown[] = []; self.push(self); return self; }
export function huge() { return new Array(1e9); }`;

async function passesArrays(runner: Runner): Promise<void> {
  const call = async (name: string, ...args: Argument[]): Promise<unknown[]> => {
    const [first, again] = await runner.call(refTo(runner, name), [args, args], OPTIONS);
    assertEquals(first, again);
    assert(first.stop.kind === "returned", JSON.stringify(first));
    return [first.stop.value, first.stop.args];
  };
  assertEquals(await call("sort", [3, -1, 2], "x"), [null, [[-1, 2, 3], "x"]]);
  assertEquals(await call("sort", [], ""), [null, [[], ""]]);
  assertEquals(await call("mark", [["a"], ["b"]]), [[["X"], ["b"]], [[["X"], ["b"]]]]);
  assertEquals(await call("halves", [5, 2 ** 40]), [[[2.5, 0]], [[2 ** 40]]]);
  assertEquals(await call("count", ["a", "bc"]), [2, [["a", "bc"]]]);
  for (const name of ["cycle", "huge"]) assert("shown" in Object((await call(name))[0]));
  const [sort, , , count, loop] = runner.outlines[0].functions;
  assertEquals([sort.returns, sort.parameters[1].type], ["void", "string"]);
  assertEquals(count.parameters[0].type, { item: "string", growable: false });
  assertEquals([loop.parameters[0].type, loop.isPrivate], [undefined, true]);
  assertEquals(sort.isPrivate, undefined);
}

testWithPermissions(
  "call: TypeScript takes and gives arrays, and reports its arguments",
  () => withRunner({ "values.ts": TYPESCRIPT }, passesArrays),
);

testJava(
  "call: Java takes and gives arrays and lists, and reports its arguments",
  () => withRunner({ "Values.java": JAVA }, passesArrays),
);
