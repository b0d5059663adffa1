import { assertAlmostEquals, assertEquals } from "@std/assert";
import { seededRandom } from "../../mod.ts";
import { range } from "../methods/property.ts";

function assertUniform(draws: number[]): void {
  const tenths = Map.groupBy(draws, (draw) => Math.floor(draw * 10));
  assertEquals([...tenths.keys()].sort(), range(0, 9));
  for (const tenth of tenths.values()) assertAlmostEquals(tenth.length / draws.length, 0.1, 0.01);
}

Deno.test("seededRandom is uniform along one seed, and across neighbouring seeds", () => {
  assertUniform(Array.from({ length: 20_000 }, seededRandom(0)));
  assertUniform(range(1, 20_000).map((seed) => seededRandom(seed)()));
});

Deno.test("seededRandom uses the sign and the high bits of its seed", () => {
  const seeds = [0, 1, -1, 2 ** 32, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER];
  assertEquals(new Set(seeds.map((seed) => seededRandom(seed)())).size, seeds.length);
});
