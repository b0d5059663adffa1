import { runNim } from "../../mod.ts";
import { introduce, invite, replay, section } from "../show.ts";

introduce(
  "Lab 7: Nim",
  `Two players take turns to pick up 1, 2 or 3 beans, and the last bean wins. One
method, turn(name, left), serves both players and asks until the pick is legal.`,
);

section("The handout's run");
replay(runNim, ["Arthur", "Ford", 21, 3, 0, 2, 4, 3, 2, 3, 2, 2, 2, 3, 2]);

invite("deno run cli/nim.ts");
