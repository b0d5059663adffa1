import { runCoinStrip, seededRandom } from "../../mod.ts";
import { introduce, invite, replay, section } from "../show.ts";

introduce(
  "CoinStrip: the Silver Dollar Game",
  `Deal three or more coins onto a strip at random, and let two players move them
until none can move. Refuse every illegal move, and never crash.`,
);

section("A game in which Player 1 first breaks every rule");
const illegal = ["one", "7 1", "1 -1", "1 0", "1 4", "1 5", "0 3"];
const legal = ["0 2", "1 5", "2 4", "2 5"];
replay((options) => runCoinStrip({ ...options, random: seededRandom(2) }), [...illegal, ...legal]);

invite("deno run cli/coin_strip.ts");
