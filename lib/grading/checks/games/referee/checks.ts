/**
 * The checks that every game gets from its rules. The referee learns how to play the program,
 * surveys the book's games, and then tries illegal moves in them. Each is done once.
 */

import { type Check, check } from "../../check.ts";
import type { Context } from "../../context.ts";
import { charging } from "../unplayable.ts";
import { fitComputer } from "./computer.ts";
import { judgeDeal } from "./deals.ts";
import { type Foul, tryFouls } from "./fouls.ts";
import { learn } from "./learn.ts";
import { fitOpenGame } from "./open_game.ts";
import { judgeAskingAgain, judgeKind, judgePersistence } from "./refusals.ts";
import { judgeDraws, judgeWinner } from "./results.ts";
import { fitSecret } from "./secret.ts";
import { judgeShowing } from "./showing.ts";
import { judgeTopic, type Survey, survey } from "./survey.ts";
import type { Game, Table } from "./table.ts";
import { judgeTurns } from "./turns.ts";

const FITTERS = { person: fitOpenGame, computer: fitComputer, nobody: fitSecret };

function judgeMoves(games: Survey): void {
  const { reader, sure } = games.table;
  judgeTopic(games, "legal-moves", ({ sound, ending }) => ending && sure || sound > 1 && reader);
}

function judgeEnds(games: Survey): void {
  judgeTopic(games, "ends", ({ ending, line }) => ending && line.result !== "draw");
}

export function checksFor(game: Game): Check[] {
  const { against, deal, kinds, hasDraws } = game;
  const learnt = (context: Context): Promise<Table> => learn(context, game, FITTERS[against]);
  const played = async (context: Context): Promise<Survey> => survey(await context.once(learnt));
  const fouled = async (context: Context): Promise<Foul[]> => tryFouls(await context.once(played));
  const ofStart: Check["run"] = (context) => judgeDeal(context, game, context.once(learnt));
  const ofGames = (judge: (games: Survey) => void): Check["run"] => async (context) =>
    judge(await context.once(played));
  const ofFouls =
    (judge: (games: Survey, fouls: Foul[]) => unknown): Check["run"] => async (context) => {
      await judge(await context.once(played), await context.once(fouled));
    };

  if (against === "nobody") {
    return [
      check("starts", "Draws the secret from the whole range", 3, ofStart),
      check("shows-position", "Says higher or lower", 5, ofGames(judgeShowing)),
      check("legal-moves", "Takes every guess", 4, charging(ofGames(judgeMoves))),
      check("ends", "Ends at the right guess, and no sooner", 4, ofGames(judgeEnds)),
      check("winner", "Says that the guess is right", 3, ofGames(judgeWinner)),
    ];
  }
  const refusals = kinds.map((kind) => {
    const title = `Refuses an illegal move: ${kind.replaceAll("-", " ")}`;
    return check(`rejects-${kind}`, title, 2, ofFouls((games, all) => judgeKind(games, all, kind)));
  });
  const retries = [
    check("same-player-again", "Lets the same player try again", 2, ofFouls(judgeAskingAgain)),
    check("keeps-asking", "Refuses several illegal moves in a row", 1, ofFouls(judgePersistence)),
  ];
  const hasStart = deal.kind !== "fixed" || deal.numbers.length > 0;
  const moves = `Takes every legal move${against === "computer" ? ", and answers with one" : ""}`;
  return [
    hasStart && check("starts", "Starts as the rules say", 3, ofStart),
    check("shows-position", "Shows the position after each move", 3, ofGames(judgeShowing)),
    check("legal-moves", moves, 4, charging(ofGames(judgeMoves))),
    ...refusals,
    ...kinds.length > 0 ? retries : [],
    against === "person" && check("alternates", "Gives each their turn", 3, ofGames(judgeTurns)),
    check("ends", "Ends when the game is won, and no sooner", 4, ofGames(judgeEnds)),
    check("winner", "Names the winner", 3, ofGames(judgeWinner)),
    hasDraws && check("draw", "Ends a drawn game, and says so", 2, ofGames(judgeDraws)),
  ].filter((one) => one !== false);
}
