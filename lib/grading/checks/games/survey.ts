/** Plays whole games of legal moves, and keeps what each of several checks needs of them. */

import type { Random } from "../../../../mod.ts";
import { describeStop, type Dialogue, seeds } from "../dialogue.ts";
import { isRunaway } from "../../runners/runner.ts";
import { soundsFinal } from "../../reading/endings.ts";
import { type Game, Match, movable, type Move, type Position, samePosition } from "./match.ts";
import { findPlayers, type Players } from "../../reading/players.ts";

/** Something that went wrong in a game, and the dialogue that shows it. */
export interface Incident {
  dialogue: Dialogue;
  message: string;
  /** False when the referee may only have failed to read the program. */
  certain: boolean;
}

export interface GameRecord {
  match: Match;
  /** `ended`: when the rules say. `move`: a legal move went wrong. `end`: too soon, or not at all. */
  outcome: "ended" | "move" | "end";
  incident?: Incident;
}

export interface Survey {
  records: GameRecord[];
  players: Players | null;
  /** The largest amount that the program has been seen to handle without fault. */
  stride: number;
}

export type Strategy = (match: Match) => Move;

export function pick<T>(items: readonly T[], random: Random): T {
  return items[Math.floor(random() * items.length)];
}

/** Any legal move of at most `stride`, and often the longest, where mistakes gather. */
export function randomMoves(random: Random, stride: number): Strategy {
  return ({ game: { rules }, board: { position } }) => {
    const index = pick(movable(rules, position), random);
    const room = Math.min(rules.room(position, index), stride);
    return { index, amount: random() < 0.35 ? room : 1 + Math.floor(random() * room) };
  };
}

/** Whether a reply to the last move shows the program to be past the end of its game. */
function hasEnded({ game: { dialect, rules }, reply, conversation }: Match): boolean {
  if (!conversation.waiting || !dialect.prompts.asks(reply.output)) return true;
  const news = dialect.prompts.news(reply.output);
  if (dialect.prompts.likeness(reply.output) < 0.6) return soundsFinal(news);
  // Asking for a move is right only if a new game has been dealt.
  const next = dialect.read(reply.output);
  return soundsFinal(news) && next !== null && movable(rules, next.position).length > 1;
}

/** Plays a legal move. Gives the game's record if it is now over, for better or worse. */
export async function playMove(match: Match, move: Move): Promise<GameRecord | null> {
  const { rules, dialect } = match.game;
  const [story, before] = [match.tell(move), match.board.position];
  await match.play(move);
  const { conversation: dialogue, reply, board: { position } } = match;
  const fault = (outcome: "move" | "end", message: string, certain = true): GameRecord => ({
    match,
    outcome,
    incident: { dialogue, message: `${story} ${message}`, certain },
  });
  if (!dialogue.waiting && !dialogue.ended) {
    const message = `is legal, but the program ${describeStop(reply.stop)}.`;
    return fault(match.isFinished ? "end" : "move", message);
  }
  const shown: Position | null = match.shown;
  if (match.isFinished) {
    if (hasEnded(match) && (dialogue.ended || !shown || !samePosition(shown, before))) {
      return { match, outcome: "ended" };
    }
    const refused = shown === null || !samePosition(shown, position);
    const message = "should end the game, but the program asked for another move.";
    return fault(refused && !soundsFinal(reply.output) ? "move" : "end", message);
  }
  if (dialect.prompts.isOver(reply) && !(match.agrees && dialect.prompts.asks(reply.output))) {
    if (rules.isSettled(position)) return { match, outcome: "ended" };
    const applied = shown === null || samePosition(shown, position);
    const message = `leaves ${
      rules.describe(position)
    }, so the game is not over. The program ended it.`;
    if (applied) return fault("end", message);
  }
  if (match.agrees) return null;
  if (rules.isSettled(position) && hasEnded(match)) return { match, outcome: "ended" };
  if (shown === null) {
    // No board: a refusal, unless as much was printed as a board takes, and we could not read it.
    const printed = (output: string): number => output.replace(/[\p{L}\s]/gu, "").length;
    const least = Math.min(...match.outputs.slice(0, -1).map(printed));
    const certain = printed(reply.output) < 0.8 * least ||
      /invalid|illegal|can(?:no|')t|not (?:a )?(?:allowed|legal|valid)|try again|must/i
        .test(dialect.prompts.news(reply.output));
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
export async function* matches(game: Game, purpose: string, count: number): AsyncGenerator<Match> {
  const nextSeed = seeds(game.context, purpose);
  for (let begun = 0, missed = 0; begun < count && missed < 20;) {
    const match = await Match.begin(game, nextSeed());
    if (!match) missed += game.context.budget.runaways > 0 ? 5 : 1;
    else {
      begun++;
      yield match;
    }
  }
}

const GAMES = 16;

/** Leaves the first coin or pile to the very end, which chance seldom does. */
const firstLast: Strategy = ({ game: { rules }, board: { position } }) => {
  const index = movable(rules, position).find((one) => one > 0) ?? 0;
  return { index, amount: rules.room(position, index) };
};

/** Plays random games. If long moves go wrong it plays short ones too, for the other checks. */
export async function survey(game: Game, unusualSeeds: number[] = []): Promise<Survey> {
  const random = game.context.random("moves");
  const records: GameRecord[] = [];
  const runaways = (): number => records.filter(({ match }) => isRunaway(match.reply.stop)).length;
  const round = async (stride: number, count: number): Promise<void> => {
    for await (const match of matches(game, `games of ${stride}`, count)) {
      records.push(await playOut(match, randomMoves(random, stride)));
      if (runaways() >= 2) return;
    }
  };
  await round(Infinity, GAMES);
  for (const seed of runaways() === 0 ? unusualSeeds : []) {
    const match = await Match.begin(game, seed);
    if (match) records.push(await playOut(match, randomMoves(random, Infinity)));
  }
  for await (const match of matches(game, "first last", runaways() === 0 ? 12 : 0)) {
    if (game.rules.room(match.board.position, 0) === 0) continue;
    records.push(await playOut(match, firstLast));
    break;
  }
  const stride = records.some(({ outcome }) => outcome === "move") ? 1 : Infinity;
  await round(1, stride === 1 ? 8 : 1);
  const players = findPlayers(records.map(({ match }) => match.outputs.slice(0, -1)));
  return { records, players, stride };
}

/** Ends the check on the incident with the shortest dialogue, a certain one if there is any. */
export function reportShortest(incidents: Incident[]): void {
  const [first] = incidents.toSorted((a, b) =>
    Number(b.certain) - Number(a.certain) || a.dialogue.typed.length - b.dialogue.typed.length
  );
  if (first?.certain) first.dialogue.fail(first.message);
  first?.dialogue.review(`${first.message} Is that a fault, or did the referee misread it?`);
}
