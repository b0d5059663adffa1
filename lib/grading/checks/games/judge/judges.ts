/** Every judgement that the referee can make, by its name, and the games to which it applies. */

import { judgeModes } from "../learn/modes.ts";
import type { Game } from "../play/format.ts";
import { TYPOS } from "../play/illegal_moves.ts";
import { reportShortest } from "../play/stories.ts";
import type { Opponent } from "../rules/rules.ts";
import { judgeAnnounced, judgeRandomPicks } from "./computer.ts";
import { judgeGiven, judgeStart, judgeStarting } from "./deals.ts";
import type { Evidence } from "./evidence.ts";
import { judgeKeptTurns, judgeKind, judgePersistence, judgeRefusals } from "./refusals.ts";
import { judgeDraws, judgeEnds, judgeWinner } from "./results.ts";
import { judgeReplay, judgeStopping } from "./series.ts";
import { judgeMoves, judgeShowing } from "./showing.ts";
import * as strips from "./strips.ts";
import { judgeTally } from "./tally.ts";
import { judgeFirstPlayer, judgeNames, judgeTurns } from "./turns.ts";

export interface Judge {
  id: string;
  /** With 0 it is made only where an exercise asks for it, since the rules do not. */
  weight: number;
  title: string;
  run(evidence: Evidence): Promise<void>;
}

type Part = Exclude<keyof Evidence, "context" | "game">;
type Of<P extends Part> = (found: Awaited<ReturnType<Evidence[P]>>, all: Evidence) => unknown;

/** The judges of a game against one opponent, in the order of a report. */
export function judgesOf(game: Game, against: Opponent): Judge[] {
  const [{ deal, shows, kinds }, judges] = [game, [] as Judge[]];
  const [isGuess, isPair] = [against === "nobody", against === "person"];
  /** Adds judges that are given one part of the evidence, and then all of it. */
  const on =
    <P extends Part>(part: P) => (id: string, weight: number, title: string, of: Of<P>) => {
      const run = async (all: Evidence) => void await of(await all[part]() as never, all);
      judges.push({ id, weight, title, run });
    };
  const [games, deals, trials, series] = [on("games"), on("deals"), on("refusals"), on("series")];
  const learnt = (id: string, weight: number, title: string) =>
    on("format")(id, weight, title, ({ faults }) => reportShortest([faults?.[id]]));
  if (game.against === "either" && isPair) {
    on("formats")("modes", 4, "Offers a game for one player and for two", judgeModes);
  }
  if (shows === "piles") learnt("pile-count", 2, "Has as many piles as the rules say");
  if (shows === "strip") learnt("labels", 2, "Shows a board that tells a player what to type");
  if (deal.kind === "dealt" || deal.kind === "free") {
    deals("always-starts", 1, "Never breaks down in dealing", judgeStarting);
  }
  if (shows !== "board" && shows !== "strip") {
    const title = isGuess ? "Draws the secret from the whole range" : "Starts as the rules say";
    judges.push({ id: "starts", weight: 3, title, run: judgeStart });
  }
  if (deal.kind === "asked") {
    const title = "Uses the start that it asks for, if it asks";
    on("format")("keeps-its-word", 0, title, (format) => judgeGiven(format, true));
  }
  if (shows === "strip") {
    deals("three-coins", 2, "Deals at least three coins", strips.judgeThreeCoins);
    deals("random-count", 2, "Deals a varying number of coins", strips.judgeCoinCount);
    deals("random-places", 2, "Deals the coins to varying places", strips.judgePlaces);
    deals("not-won-at-start", 2, "Never deals a game that is already won", strips.judgeNotWon);
    games("one-line", 0, "Takes a move on one line", strips.judgeOneLine);
    learnt("distance", 0, "Takes the second number for a distance");
  }
  if (isGuess) {
    games("shows-position", 5, "Says higher or lower", judgeShowing);
    games("legal-moves", 4, "Takes every guess", judgeMoves);
    games("ends", 4, "Ends at the right guess, and no sooner", judgeEnds);
    games("winner", 3, "Says that the guess is right", judgeWinner);
    return judges;
  }
  games("shows-position", 3, "Shows the position after each move", judgeShowing);
  const answers = isPair ? "" : ", and answers with one";
  games("legal-moves", 4, `Takes every legal move${answers}`, judgeMoves);
  for (const kind of [...kinds, ...Object.keys(TYPOS)]) {
    const [words, judge] = [kind.replaceAll("-", " "), judgeKind.bind(null, kind)];
    if (kinds.includes(kind)) {
      trials(`rejects-${kind}`, 2, `Refuses an illegal move: ${words}`, judge);
    } else trials(`survives-${kind}`, 0, `Survives ${words}`, judge);
  }
  if (kinds.length > 0) {
    const again = "Lets the same player try again after an illegal move";
    trials("same-player-again", 2, again, judgeKeptTurns);
    const often = "Refuses an illegal move however often it is tried";
    trials("keeps-asking", 1, often, judgePersistence);
    trials("refusals", 0, "Asks again after an illegal move", judgeRefusals);
  }
  if (isPair) {
    games("alternates", 3, "Lets the players take turns", judgeTurns);
    games("names", 0, "Calls the players by name", judgeNames);
    games("first-player", 0, "Lets player 1 start", judgeFirstPlayer);
  } else {
    games("computer-random", 0, "The computer's picks are random", judgeRandomPicks);
    games("computer-announced", 0, "Says what the computer picked", judgeAnnounced);
  }
  games("ends", 4, "Ends when the game is won, and no sooner", judgeEnds);
  games("winner", 3, "Names the winner", judgeWinner);
  if (game.hasDraws) games("draw", 2, "Ends a drawn game, and says so", judgeDraws);
  if ((shows === "piles" || shows === "count") && isPair) {
    series("plays-again", 0, "Starts a new game when the players want one", judgeReplay);
    series("stops", 0, "Stops when the players are done", judgeStopping);
    series("tally", 0, "Prints the games won by each player", judgeTally);
  }
  return judges;
}
