/** Learns a four-pile Nim's format: the way in, the look of its piles, and how a move is typed. */

import type { Context } from "../../context.ts";
import { searchBoards, withNames } from "../board_search.ts";
import { drawing } from "../starts.ts";
import { isRunaway } from "../../../runners/runner.ts";
import { type Game, type InputFormat, lowered, Match } from "../match.ts";
import { settingGuesses } from "../opening.ts";
import { asksTwice, type Probe, probe, promptsOf } from "../probes.ts";
import { failIfFrozen, failIfLifeless, failIfUnmoved, Unplayable } from "../unplayable.ts";
import { questionOf } from "../../../reading/text.ts";
import { gaugerFor, isWritten } from "../../../reading/piles/gauges.ts";
import { inferPiles, type Pile, readPiles } from "../../../reading/piles/inference.ts";
import { PILE_RULES } from "./rules.ts";

export interface PileGame extends Game {
  piles: Pile[];
  /** The moves from which the piles were inferred, those at piles that are not there included. */
  takings: (Probe & { name: string })[];
}

/** One way in which a move might be typed. */
interface Spelling {
  names: string[];
  separator: string;
  amountFirst: boolean;
}

/** The usual names come first: where two reach one pile, the earlier is kept. */
const NUMBERED = [..."1234059"];
const LETTERED = [..."ABCDEZ"];

function spellingsFor(start: string): Spelling[] {
  const lettered = /\bA\b[^]*\bB\b[^]*\bC\b|\ba\b[^]*\bb\b[^]*\bc\b/.test(start);
  const cased = /\bB\b/.test(start) ? LETTERED : LETTERED.map((name) => name.toLowerCase());
  const worded = [
    ...new Set(start.match(/^[^\p{L}\n]*\p{L}{2,}(?=[^\p{L}\n]*(?:\d|(\S)\1{3}).{0,20}$)/gmu)),
  ]
    .map((line) => line.replace(/\P{L}/gu, ""));
  const amountFirst = /^(?:(?!pile|heap|row).)*how many/i.test(questionOf(start));
  return [...lettered ? [cased] : [], NUMBERED, ...worded.length === 4 ? [[...worded, "none"]] : []]
    .flatMap((names) =>
      [amountFirst, !amountFirst].flatMap((first) =>
        ["\n", " ", ",", ...names === NUMBERED ? [] : [""]].map((separator) => ({
          names,
          separator,
          amountFirst: first,
        }))
      )
    );
}

async function trySpelling(
  context: Context,
  opening: string[],
  starts: string[],
  seeds: number[],
  spelling: Spelling,
): Promise<PileGame> {
  const { separator, amountFirst } = spelling;
  const [nextSeed, gauge] = [drawing(seeds, "takings"), gaugerFor(starts)];
  const order = (name: string, amount: number): [string, string] =>
    amountFirst ? [String(amount), name] : [name, String(amount)];
  const takings: (Probe & { name: string; amount: number })[] = [];
  // The names that may be of no pile go one by one, since a runaway ends a batch.
  for (
    const names of [spelling.names.slice(0, 3), ...spelling.names.slice(3).map((name) => [name])]
  ) {
    const attempts = names.flatMap((name) =>
      [1, 2, 3].map((amount) => ({ seed: nextSeed(), words: order(name, amount) }))
    );
    for (const one of await probe(context, opening, separator, attempts)) {
      const [name, amount] = amountFirst ? one.words.toReversed() : one.words;
      takings.push({ ...one, name, amount: Number(amount) });
    }
    if (takings.length <= 9 && inferPiles(gauge, starts, takings).length < 2) break;
  }
  const piles = inferPiles(gauge, starts, takings);
  const names = piles.map(({ name }) => name);
  const format: InputFormat = {
    opening,
    names: [],
    separator,
    ...promptsOf(takings, takings.filter(({ name }) => names.includes(name))),
    read(output, expected) {
      const position = readPiles(gauge, piles, output, expected?.position);
      return position && { position, names };
    },
    after: ({ position }, move) => ({ position: lowered(position, move), names }),
    words: (board, { index, amount }) => order(board.names[index], amount),
  };
  return { context, rules: PILE_RULES, format, seeds, piles, takings };
}

/** Empties each drawn pile that looks too big, to see whether a border is counted with its sticks. */
async function discountBorders(game: PileGame, starts: string[]): Promise<void> {
  const dealt = starts.flatMap((start) => [game.format.read(start)?.position ?? []]);
  const nextSeed = drawing(game.seeds, "borders");
  for (const [index, pile] of game.piles.entries()) {
    const sizes = dealt.flatMap((position) => position[index] ?? []);
    if (isWritten(pile.keys[0]) || Math.min(...sizes) <= 4 || Math.max(...sizes) <= 8) continue;
    const match = await Match.begin(game, nextSeed());
    while (match?.agrees && match.board.position[index] > 0) {
      const size = match.board.position[index];
      await match.play({ index, amount: 1 });
      if (!match.agrees && size < Math.min(...sizes) - 2) pile.border = size;
    }
  }
}

async function studyOpening(
  context: Context,
  opening: string[],
  starts: string[],
  seeds: number[],
  tried: Probe[][],
): Promise<PileGame | null> {
  let found: PileGame | null = null;
  for (const spelling of spellingsFor(starts[0])) {
    if (tried.flat().filter(({ stop }) => isRunaway(stop)).length >= 6) break;
    const game = await trySpelling(context, opening, starts, seeds, spelling);
    tried.push(game.takings);
    if (game.piles.length < 3) {
      if (found) break;
      continue;
    }
    found = game;
    // A program that reads two words after one question is best given them on one line.
    const accepted = game.takings.filter(({ name }) =>
      game.piles.some((pile) => pile.name === name)
    );
    if (spelling.separator !== "\n" || asksTwice(accepted)) break;
  }
  if (found) await discountBorders(found, starts);
  return found;
}

/** Fails if a fourth pile is shown, and picks from it are taken, but it never falls by them. */
function failIfPileUnmoved({ piles, takings, format }: PileGame, starts: string[]): void {
  if (piles.length !== 3) return;
  const gauges = starts.map(gaugerFor(starts));
  const series = [...gauges[0].keys()].map((key) => gauges.map((one) => one.get(key) ?? NaN))
    .filter((sizes) => sizes.every((size) => size > 0 && size < 12) && new Set(sizes).size > 2)
    .map((sizes) => String(sizes.map((size) => size - sizes[0])));
  const others = takings.filter(({ name }) => !piles.some((pile) => pile.name === name));
  const taken = [...Map.groupBy(others, ({ name }) => name).values()].find((own) =>
    own.every(({ after, stop }) => stop.kind === "waiting" && format.prompts.isOrdinary(after))
  );
  if (new Set(series).size < 4 || !taken) return;
  const [{ dialogue, words, name }] = taken;
  throw new Unplayable(
    dialogue(),
    `After "${words[0]}" and "${
      words[1]
    }" the game went on, but pile ${name} did not fall by what was taken.`,
  );
}

/** One stick can always be taken from the first pile. */
const SIGNS_OF_LIFE = { shows: "the piles", tries: 1 };

/** The program's format. If it cannot be learnt the check ends, and says why. */
export async function learnPileGame(context: Context): Promise<PileGame> {
  const studies: { starts: string[]; tried: Probe[][] }[] = [];
  let game: PileGame | null = null;
  const { story, isDeadEnd } = await searchBoards(context, {
    signs: SIGNS_OF_LIFE,
    guess: (output) => settingGuesses(output, []),
    move: /\b(?:piles?|heaps?|rows?|sticks|move|turn)\b/i,
    async study(opening, starts, seeds) {
      studies.push({ starts, tried: [] });
      game = await studyOpening(context, opening, starts, seeds, studies.at(-1)!.tried);
      return game !== null;
    },
  });
  if (game) {
    failIfPileUnmoved(game, studies.at(-1)!.starts);
    return await withNames(game);
  }
  const [first] = studies;
  failIfLifeless(first?.tried.flat() ?? [], SIGNS_OF_LIFE);
  for (const probes of first?.tried ?? []) {
    failIfFrozen(probes, first.starts, "The sticks taken must leave their pile.");
  }
  if (first) {
    failIfUnmoved(first.tried.flat(), first.starts, "The sticks taken must leave their pile.");
  } else if (isDeadEnd) story.failStopped("show four piles and ask for a move");
  return (first?.tried[0]?.[0]?.dialogue() ?? story).review(
    "The referee could not read these piles, or find how to type a move. Does the game work when you play it?",
  );
}
