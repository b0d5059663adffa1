import { CoinStrip, seededRandom } from "../../mod.ts";
import { introduceAnswer, section, show } from "../show.ts";

introduceAnswer("CoinStrip: the design document", "design");

section("The design at work");
const game = new CoinStrip([2, 5, 9]);
game.displayBoard();
show("coins", game.squares);
show("isValidMove(1, 3)", game.isValidMove(1, 3));
show("setResource(1, 2)", game.setResource(1, 2));
game.displayBoard();
show("coins", game.squares);
show("getPlayer()", game.getPlayer());
show("isGameOver()", game.isGameOver());

section("Coins on 1,000 dealt boards");
const random = seededRandom(1);
const counts = Array.from({ length: 1000 }, () => CoinStrip.random(random).squares.length);
for (const coins of [3, 4, 5, 6]) {
  show(`boards with ${coins} coins`, counts.filter((count) => count === coins).length);
}
show("boards with more", counts.filter((count) => count > 6).length);
