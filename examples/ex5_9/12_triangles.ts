import { runTriangles } from "../../mod.ts";
import { introduce, invite, replay, section } from "../show.ts";

introduce(
  "Exercise 5.9, question 12: triangles",
  `Read sets of three integers until 0 0 0. For each, say whether they can be the
sides of a triangle, and if so classify it by its sides and by its angles.`,
);

section("The handout's input");
replay(runTriangles, ["3 5 4", "5 2 5", "-7 1 2", "0 0 0"]);

section("More cases");
replay(runTriangles, ["6 6 6", "2 2 3", "1 2 3", "4", "5 6", "0 0 0"]);

invite("deno run cli/triangles.ts");
