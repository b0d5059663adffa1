import { assertEquals } from "@std/assert";
import { gaugerFor } from "../../../lib/grading/reading/piles/gauges.ts";
import { inferPiles, readPiles } from "../../../lib/grading/reading/piles/inference.ts";
import { seededRandom } from "../../../mod.ts";
import { range } from "../../methods/property.ts";
import { drawPiles, pileStyle } from "./styles.ts";

Deno.test("inferPiles() finds four piles, and no total or label, in each of 60 styles", () => {
  for (const seed of range(1, 60)) {
    const [style, random] = [pileStyle(seed), seededRandom(seed)];
    const draw = (piles: number[]) => `${drawPiles(style, piles)}\nPlayer 1, which of the 4 piles?`;
    const deal = () => range(1, 4).map(() => 4 + Math.floor(random() * 5));
    const takings = [...style.names].flatMap((name, pile) =>
      [1, 2, 3].map((amount) => {
        const piles = deal();
        const output = draw(piles.with(pile, piles[pile] - amount));
        return { name, amount, before: draw(piles), output };
      })
    );
    const starts = takings.map(({ before }) => before);
    const gauge = gaugerFor(starts);
    const piles = inferPiles(gauge, starts, takings);
    assertEquals(piles.map(({ name }) => name).join(""), style.names, `style ${seed}`);
    const read = (counts: number[], due?: number[]) =>
      readPiles(gauge, piles, draw(counts), due && { counts: due });
    assertEquals(read([8, 2, 5, 3]), { counts: [8, 2, 5, 3] }, `style ${seed}`);
    assertEquals(read([0, 2, 5, 3], [0, 2, 5, 3]), { counts: [0, 2, 5, 3] });
    assertEquals(read([8, 2, 5, 3], [8, 2, 4, 3]), { counts: [8, 2, 5, 3] });
  }
});
