import { computerTurn, runNim2, seededRandom } from "../../mod.ts";
import { introduce, invite, replay, section, show } from "../show.ts";

introduce(
  "Lab 7: Nim2",
  `Nim again, but first ask whether one person is playing or two. One person plays
the computer, whose computerTurn(left) picks at random and never breaks a rule.`,
);

section("Twelve picks by the computer");
const random = seededRandom(1);
for (const left of [21, 2, 1]) {
  show(`computerTurn(${left})`, Array.from({ length: 12 }, () => computerTurn(left, random)));
}

section("One player");
replay((options) => runNim2({ ...options, random: seededRandom(2) }), [1, "Arthur", 10, 3, 1, 2]);

section("Two players");
replay(runNim2, [2, "Arthur", "Ford", 5, 2, 3]);

section("Beyond the handout: --computer perfect --hints");
replay(
  (options) => runNim2({ ...options, computer: "perfect", hints: true }),
  [1, "Arthur", 6, "hint", 1, "hint", 2],
);

invite("deno run cli/nim2.ts");
