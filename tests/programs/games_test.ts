/** Random games, with illegal input among the moves, against models that read only the screen. */

import {
  assert,
  assertEquals,
  assertMatch,
  assertNotMatch,
  assertStringIncludes,
} from "@std/assert";
import { coinHint, pileHint } from "../../lib/programs/extras/hints.ts";
import { randomInteger } from "../../lib/terminal/random.ts";
import * as labs from "../../mod.ts";
import { range } from "../methods/property.ts";

const SEEDS = range(1, 100);
const JUNK = ["", "abc", "1.5", "99999999999999999999", "-1", "1 1 1", "hint"];

/** Runs a game. `answer` sees each question and what was printed since the last. Gives the rest. */
function play(
  program: (options: labs.GameOptions) => void,
  options: labs.GameOptions,
  answer: (question: string, printed: string) => string | number,
): string {
  let printed = "";
  const ask = (question: string): string => {
    const seen = printed;
    printed = "";
    return String(answer(question, seen));
  };
  program({ ...options, terminal: { write: (text) => printed += text, ask } });
  return printed;
}

/** A number from 0 to `most`, or now and then junk. */
function guess(most: number, random: labs.Random): string | number {
  return random() < 0.2 ? JUNK[randomInteger(0, 6, random)] : randomInteger(0, most, random);
}

const isBetween = (typed: string | number, least: number, most: number): typed is number =>
  typeof typed === "number" && typed >= least && typed <= most;

function readStrip(printed: string): number[] | undefined {
  const cells = printed.match(/^\|.*\|$/gm)?.at(-1)?.split("|").slice(1, -1);
  return cells && [...cells.keys()].filter((square) => cells[square].trim() !== "");
}

function readPiles(printed: string): number[] | undefined {
  const rows = printed.match(/^Pile \d:.*$/gm)?.slice(-4);
  return rows?.map((row) => row.split("|").length - 1);
}

for (const [program, opening] of [[labs.runNim, []], [labs.runNim2, [3, 2]]] as const) {
  Deno.test(`${program.name} keeps the count and the turn through illegal input`, () => {
    for (const seed of SEEDS) {
      const random = labs.seededRandom(seed);
      let [left, player, other] = [randomInteger(1, 25, random), "Ada", "Bo"];
      const setup = [...opening, player, other, left];
      const ending = play(program, {}, (question) => {
        if (setup.length > 0) return setup.shift()!;
        assertMatch(question, new RegExp(`^${player}, .*\\? (\\(${left} left\\) )? $`));
        const pick = guess(4, random);
        if (isBetween(pick, 1, Math.min(3, left))) {
          [left, player, other] = [left - pick, other, player];
        }
        return pick;
      });
      assertEquals([left, ending], [0, `${other}, you win!\n`]);
    }
  });
}

Deno.test("computerTurn makes every legal pick and no other", () => {
  const random = labs.seededRandom(1);
  for (const [left, picks] of [[1, [1]], [2, [1, 2]], [3, [1, 2, 3]], [50, [1, 2, 3]]] as const) {
    assertEquals(new Set(SEEDS.map(() => labs.computerTurn(left, random))), new Set(picks));
  }
});

Deno.test("runNim2 reports the computer's picks, and from 12 beans only a perfect one always wins", () => {
  const computerWins = (computer?: "perfect"): number =>
    SEEDS.filter((seed) => {
      const random = labs.seededRandom(seed);
      const setup = [1, "Ada", 12];
      let left = 12;
      const taken = (printed: string): number => Number(/picks up (\d)/.exec(printed)?.[1] ?? 0);
      const ending = play(labs.runNim2, { random, computer }, (question, printed) => {
        if (setup.length > 0) return setup.shift()!;
        left -= taken(printed);
        assertStringIncludes(question, `(${left} left)`);
        const pick = randomInteger(1, Math.min(3, left), random);
        left -= pick;
        return pick;
      });
      assertEquals(taken(ending), left);
      assertStringIncludes(ending, left > 0 ? "The computer wins!" : "Ada, you win!");
      return left > 0;
    }).length;
  assertEquals(computerWins("perfect"), SEEDS.length);
  assert(isBetween(computerWins(), 25, 75));
});

Deno.test("runCoinStrip keeps the board and the turn through illegal input", () => {
  for (const seed of SEEDS) {
    const random = labs.seededRandom(seed);
    let squares: number[] | undefined;
    let [player, wasLegal] = [1, true];
    const ending = play(labs.runCoinStrip, { random }, (question, printed) => {
      squares ??= readStrip(printed)!;
      assertEquals(readStrip(printed), wasLegal ? squares : undefined);
      assert(printed !== "" && question.startsWith(`Player ${player}`));
      const [coin, spaces] = [guess(squares.length, random), guess(3, random)];
      wasLegal = false;
      if (isBetween(coin, 0, squares.length - 1)) {
        const floor = coin === 0 ? 0 : squares[coin - 1] + 1;
        if (isBetween(spaces, 1, squares[coin] - floor)) {
          [squares[coin], player, wasLegal] = [squares[coin] - spaces, 3 - player, true];
        }
      }
      return `${coin} ${spaces}`;
    });
    assertEquals(readStrip(ending), range(0, squares!.length - 1));
    assertStringIncludes(ending, `Player ${3 - player} wins!`);
  }
});

Deno.test("runPileNim keeps the piles, the turn and the tally over three games", () => {
  const dealt = new Set<number>();
  for (const seed of SEEDS) {
    const random = labs.seededRandom(seed);
    let piles: number[] | undefined;
    let [player, pile] = [1, 0];
    const winners: number[] = [];
    const ending = play(labs.runPileNim, { random }, (question, printed) => {
      if (!piles) { for (const size of piles = readPiles(printed)!) dealt.add(size); }
      assertEquals(readPiles(printed) ?? piles, piles);
      if (piles.every((size) => size === 0)) {
        assertStringIncludes(printed, `Player ${player} wins`);
        winners.push(player);
        [piles, player] = [undefined, 1];
        return winners.length < 3 ? "YES" : "n";
      }
      assertEquals(question, `Player ${player}, ${pile ? "how many sticks" : "which pile"}? `);
      const typed = guess(pile ? 9 : 5, random);
      if (pile === 0) {
        if (isBetween(typed, 1, 4) && piles[typed - 1] > 0) pile = typed;
      } else if (isBetween(typed, 1, piles[pile - 1])) {
        piles[pile - 1] -= typed;
        [player, pile] = [3 - player, 0];
      }
      return typed;
    });
    for (const who of [1, 2]) {
      assertStringIncludes(
        ending,
        `Player ${who} won ${winners.filter((n) => n === who).length} game`,
      );
    }
  }
  assertEquals(dealt, new Set([4, 5, 6, 7, 8]));
});

/** Asks for a hint at every move, and follows it. Gives the first hint's verdict and the result. */
function followHints(game: "coins" | "piles", options: labs.GameOptions): [boolean, boolean] {
  let [screen, queue] = ["", [] as (string | number)[]];
  let promised: boolean | undefined;
  const program = game === "coins" ? labs.runCoinStrip : labs.runPileNim;
  const ending = play(program, { ...options, hints: true }, (question, printed) => {
    screen += printed;
    if (question.startsWith("Play again")) return "n";
    assertMatch(question, /^Player 1/);
    if (queue.length > 0) return queue.shift()!;
    if (!printed.startsWith("Hint:")) return " Hint ";
    promised ??= !printed.includes("no winning move");
    if (game === "coins") {
      const movable = readStrip(screen)!.findIndex((square, coin) => square > coin);
      return /type (\d+ \d+)/.exec(printed)?.[1] ?? `${movable} 1`;
    }
    const [, sticks = 1, pile] = /take (\d) sticks? from pile (\d)/.exec(printed) ?? [];
    queue = [sticks];
    return pile ?? readPiles(screen)!.findIndex((size) => size > 0) + 1;
  });
  assertMatch(screen + ending, /(Player 1|The computer) wins/);
  return [promised!, (screen + ending).includes("Player 1 wins")];
}

for (const game of ["coins", "piles"] as const) {
  Deno.test(`hints for ${game} beat the perfect computer just when they promise to`, () => {
    const results = (computer: "random" | "perfect"): string[] =>
      SEEDS.map((seed) => followHints(game, { computer, random: labs.seededRandom(seed) }).join());
    assertEquals(new Set(results("perfect")), new Set(["true,true", "false,false"]));
    assert(results("random").includes("false,true"));
  });
}

Deno.test("a hint says why", () => {
  assertMatch(pileHint([4, 5, 6, 8]), /take 1 stick from pile 4.\n.*0 \(4 xor 5 xor 6 xor 7\)/);
  assertMatch(pileHint([1, 1, 5, 0]), /take 4 sticks from pile 3.\n.*3 single sticks, an odd/);
  assertMatch(coinHint([2, 5, 9]), /type 2 1.*\n.*\(2 xor 2\) in the gaps left of coins 0 and 2/);
  assertMatch(coinHint([0, 1, 5]), /type 2 3.*\n.*no move to make/);
});

Deno.test("runNim2 gives hints only when asked to", () => {
  const transcript = (hints: boolean): string => {
    const terminal = labs.scriptedTerminal([2, "hint", "Bo", 6, "hint", 2, "hint", 1, 3]);
    labs.runNim2({ terminal, hints });
    return terminal.transcript;
  };
  assertMatch(
    transcript(true),
    /take 2 beans.\n.*4, a multiple of 4[^]*no winning[^]*hint, you win/,
  );
  assertNotMatch(transcript(false), /Hint/);
});
