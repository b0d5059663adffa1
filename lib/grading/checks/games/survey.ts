/** Plays whole games of legal moves, and keeps what each of several checks needs of them. */

import type { Random } from "../../../../mod.ts";
import { soundsFinal } from "../../reading/endings.ts";
import { findPlayers, type Players } from "../../reading/players.ts";
import { hasLetter } from "../../reading/text.ts";
import { isRunaway } from "../../runners/runner.ts";
import { describeStop } from "../dialogue.ts";
import { type Game, Match, movable, type Move, type Position, samePosition } from "./match.ts";
import { BLIND_MOVES, learnAsides } from "./asides.ts";
import { fixedRandom, pick } from "./starts.ts";
import type { Suspicion } from "./suspicion.ts";

export interface GameRecord {
  match: Match;
  /** `ended`: when the rules say. `move`: a legal move went wrong. `end`: too soon, or not at all. */
  outcome: "ended" | "move" | "end";
  /** That of its last move. */
  amount: number;
  suspicion?: Suspicion;
}

export interface Survey {
  game: Game;
  records: GameRecord[];
  players: Players | null;
  /** The largest amount that the program has been seen to handle without fault. */
  stride: number;
}

export type Strategy = (match: Match) => Move;

/** Any legal move of at most `stride`, and often the longest, where mistakes gather. */
export function randomMoves(random: Random, stride: number): Strategy {
  return ({ game: { rules }, board: { position } }) => {
    const index = pick(movable(rules, position), random);
    const room = Math.min(rules.room(position, index), stride);
    return { index, amount: random() < 0.35 ? room : 1 + Math.floor(random() * room) };
  };
}

/** Finishes with one coin or pile after another, from the first. */
export const fromTheLeft =
  (stride: number): Strategy => ({ game: { rules }, board: { position } }) => {
    const [index] = movable(rules, position);
    return { index, amount: Math.min(rules.room(position, index), stride) };
  };

/** Whether a reply to the last move shows the program to be past the end of its game. */
function hasEnded({ game: { format, rules }, reply, conversation }: Match): boolean {
  if (!conversation.waiting || !format.prompts.asks(reply.output)) return true;
  const news = format.prompts.news(reply.output);
  if (format.prompts.likeness(reply.output) < 0.6) return false;
  // Asking for a move is right only if a new game has been dealt.
  const next = format.read(reply.output);
  return hasLetter(news) && next !== null && movable(rules, next.position).length > 1;
}

/** Plays a legal move. Gives the game's record if it is now over, for better or worse. */
export async function playMove(match: Match, move: Move): Promise<GameRecord | null> {
  const { rules, format } = match.game;
  const { board, conversation: { typed: { length: lines } } } = match;
  const before = board.position;
  await match.play(move);
  const { conversation: dialogue, reply, board: { position } } = match;
  const shown: Position | null = match.shown;
  const ended: GameRecord = { match, outcome: "ended", amount: move.amount };
  const fault = (outcome: "move" | "end", what: string, certain = true): GameRecord => {
    const story =
      `With ${rules.describe(before)}, ${
        rules.describeMove(board.names[move.index], move.amount)
      } ` +
      `(typed ${match.typedSince(lines, format.words(board, move))})`;
    const rivals = [before, shown ?? []].flatMap(rules.doubts);
    const suspicion = {
      dialogue,
      story: `${story} ${what}`,
      unsure: !certain || match.hasStrayed,
      rivals,
    };
    return { ...ended, outcome, suspicion };
  };
  if (!dialogue.waiting && !dialogue.ended) {
    const message = `is legal, but the program ${describeStop(reply.stop)}.`;
    return fault(match.isFinished ? "end" : "move", message);
  }
  const asksAgain = match.asksFirst || match.asksSecond ||
    format.retries.likeness(reply.output) >= 0.6;
  if (match.isFinished) {
    // The marks of an ending may look like the last stick, but a refusal does not name a winner.
    const isUnmoved = dialogue.waiting && shown && samePosition(shown, before) &&
      (asksAgain || !soundsFinal(format.prompts.news(reply.output)));
    if (hasEnded(match) && !isUnmoved) {
      return ended;
    }
    const refused = shown === null
      ? !format.prompts.isOrdinary(reply.output)
      : !samePosition(shown, position);
    const message = "should end the game, but the program asked for another move.";
    return fault(
      refused && !soundsFinal(reply.output) ? "move" : "end",
      message,
      asksAgain || !hasEnded(match),
    );
  }
  if (format.prompts.isOver(reply) && !(match.agrees && format.prompts.asks(reply.output))) {
    if (rules.isSettled(position)) return ended;
    const applied = shown === null || samePosition(shown, position);
    const message = `leaves ${
      rules.describe(position)
    }, so the game is not over. The program ended it.`;
    if (applied) return fault("end", message);
  }
  if (match.agrees) return null;
  if (rules.isSettled(position) && hasEnded(match)) return ended;
  if (shown === null) {
    // No board: a refusal, unless as much was printed as a board takes, and we could not read it.
    const printed = (output: string): number => output.replace(/[\p{L}\s]/gu, "").length;
    const least = Math.min(...match.outputs.slice(0, -1).map(printed));
    const certain = asksAgain && printed(reply.output) < 0.8 * least ||
      /invalid|illegal|can(?:no|')t|not (?:a )?(?:allowed|legal|valid)|try again|must/i
        .test(format.prompts.news(reply.output));
    return fault("move", "is legal, but the program showed no new board.", certain);
  }
  return fault(
    "move",
    samePosition(shown, before)
      ? "is legal, but the board did not change."
      : `should leave ${rules.describe(position)}, but the program shows ${rules.describe(shown)}.`,
  );
}

export async function playOut(match: Match, strategy: Strategy): Promise<GameRecord> {
  while (true) {
    const record = await playMove(match, strategy(match));
    if (record) return record;
  }
}

/** New games, as many as are asked for unless the program seldom gives one. */
export async function* matches(game: Game, random: Random, count: number): AsyncGenerator<Match> {
  for (let begun = 0, missed = 0; begun < count && missed < 20;) {
    const match = await Match.begin(game, pick(game.seeds, random));
    if (!match) missed += game.context.budget.runaways > 0 ? 5 : 1;
    else {
      begun++;
      yield match;
    }
  }
}

/** Leaves the first coin or pile to the very end, which chance seldom does. */
const firstLast: Strategy = ({ game: { rules }, board: { position } }) => {
  const index = movable(rules, position).find((one) => one > 0) ?? 0;
  return { index, amount: rules.room(position, index) };
};

/** Ends the game with a move of just this amount, if the last coin or pile has that much room. */
const endingIn =
  (last: number, stride: number): Strategy => ({ game: { rules }, board: { position } }) => {
    const [index] = movable(rules, position);
    const room = rules.room(position, index);
    const kept = index === position.length - 1 && room > last ? last : 0;
    return { index, amount: Math.min(room - kept, stride) };
  };

/** How many games are the same for every `--seed`, and how many more it chooses. */
const [FIXED_GAMES, SEEDED_GAMES] = [12, 2];

/** Plays legal games. If long moves go wrong it plays shorter ones too, for the other checks. */
export async function survey(game: Game, unusualSeeds: number[] = []): Promise<Survey> {
  const random = fixedRandom("moves");
  const records: GameRecord[] = [];
  const runaways = (): number => records.filter(({ match }) => isRunaway(match.reply.stop)).length;
  const play = async (strategy: Strategy, count: number, deals = random): Promise<void> => {
    for await (const match of matches(game, deals, runaways() < 2 ? count : 0)) {
      records.push(await playOut(match, strategy));
      if (runaways() >= 2) return;
    }
  };
  await play(randomMoves(random, Infinity), FIXED_GAMES);
  // A question may come so late in a game that it has not been met before.
  const puzzling = records.flatMap(({ suspicion }) =>
    suspicion?.unsure ? [suspicion.dialogue] : []
  );
  if (await learnAsides(game.context, puzzling, game.format.opening.length, BLIND_MOVES)) {
    return await survey(game, unusualSeeds);
  }
  for (const seed of runaways() === 0 ? unusualSeeds : []) {
    const match = await Match.begin(game, seed);
    if (match) records.push(await playOut(match, randomMoves(random, Infinity)));
  }
  for await (const match of matches(game, random, runaways() === 0 ? 12 : 0)) {
    if (game.rules.room(match.board.position, 0) === 0) continue;
    records.push(await playOut(match, firstLast));
    break;
  }
  const safe = (): number =>
    Math.max(
      1,
      Math.min(...records.map(({ outcome, amount }) => outcome === "move" ? amount : Infinity)) - 1,
    );
  if (safe() < Infinity) await play(randomMoves(random, safe()), 8);
  for (const last of [1, 2, 3].filter((last) => last <= safe())) {
    await play(endingIn(last, safe()), last === 1 ? 1 : 2);
  }
  await play(randomMoves(random, 1), 1);
  const stride = safe();
  const seeded = game.context.random("moves");
  await play(randomMoves(seeded, stride), SEEDED_GAMES, seeded);
  const players = findPlayers(records.map(({ match }) => match.outputs.slice(0, -1)));
  return { game, records, players, stride };
}
