/** The checks that every game gets from its rules. */

import { type Check, check, review, Verdict } from "../../check.ts";
import type { Context } from "../../context.ts";
import { reportShortest } from "../suspicion.ts";
import { charging } from "../unplayable.ts";
import { fitComputer } from "./computer.ts";
import { judgeDeal } from "./deals.ts";
import { type Foul, tryFouls, tryRepeating } from "./fouls.ts";
import { learn } from "./learn.ts";
import type { Match, Topic } from "./match.ts";
import { fitOpenGame } from "./open_game.ts";
import { suspect } from "./stories.ts";
import { type Survey, survey } from "./survey.ts";
import { judgeDraws, judgeTurns, judgeWinner } from "./results.ts";
import { fitSecret, judgeLastHint } from "./secret.ts";
import { type Game, type Table, typedFor } from "./table.ts";

const FITTERS = { person: fitOpenGame, computer: fitComputer, nobody: fitSecret };

/** Ends the check on its flaws. With none, it passes only if some game is evidence for it. */
function judgeTopic(
  { matches }: Survey,
  topic: Topic,
  isEvidence: (match: Match) => unknown,
): void {
  reportShortest(matches.flatMap(({ flaw }) => flaw?.topic === topic ? [flaw] : []));
  if (matches.some(isEvidence)) return;
  const { dialogue, story } = matches.find(({ flaw }) => flaw)?.flaw ??
    { dialogue: matches[0].replies.at(-1)!.dialogue(), story: "" };
  dialogue.review(`${story} So this could not be tried. Would it work otherwise?`.trim());
}

function judgeShowing(played: Survey): void {
  const { table, matches } = played;
  const firsts = matches.filter(({ line, replies }) => line.plies.length > 1 && replies.length > 1);
  const unechoed = ({ line, replies }: Match): string =>
    replies[1].output.replace(
      /\d+/g,
      (n) =>
        typedFor(table, line)[0].join(" ").split(/\D/).includes(n) ||
          table.game.against === "nobody"
          ? ""
          : n,
    );
  const count = (of: (match: Match) => string): number => new Set(firsts.map(of)).size;
  const isSilent = count(({ replies }) => replies[1].output) === 1 || count(unechoed) === 1;
  const isRead = table.reader && table.game.against !== "nobody";
  if (!isRead && isSilent && count(({ line }) => JSON.stringify(line.plies[0].after)) > 1) {
    const story =
      "The reply to the first move is the same whichever move it is. It should show how the game stands.";
    reportShortest([suspect(table, firsts[0].replies[1], story)]);
  }
  if (!table.reader) {
    matches[0].replies.slice(0, 3).at(-1)!.dialogue().review(
      "The referee could not read the position. Is it shown after each move?",
    );
  }
  if (table.game.against === "nobody") judgeLastHint(played);
  judgeTopic(played, "shows-position", ({ sound }) => sound > 1);
}

/** Where the players do not take turns, that is the fault, and no one can say who has won. */
function requireTurns(played: Survey): void {
  try {
    judgeTurns(played);
  } catch (verdict) {
    if (!(verdict instanceof Verdict)) throw verdict;
    if (verdict.status === "failed") {
      review(`${verdict.message} Would it name the winner otherwise?`, {
        transcript: verdict.evidence.transcript,
      });
    }
  }
}

/** Ends the check on the faults that `counts`. With none, it needs a move that was not taken. */
function judgeFouls({ matches }: Survey, fouls: Foul[], counts: (foul: Foul) => boolean): void {
  const faults = fouls.filter((foul) => foul.suspicion && counts(foul));
  reportShortest(faults.map(({ suspicion }) => suspicion!));
  if (fouls.length > 0) return;
  matches[0].replies.at(-1)!.dialogue().review(
    "Other faults kept this from being tried. Would it work otherwise?",
  );
}

/** Whether a fault is in how the program asks again, which every kind of illegal move shares. */
function isShared(fouls: Foul[], foul: Foul): boolean {
  const quits = ({ outcome, suspicion }: Foul): boolean =>
    outcome === "stopped" && suspicion!.dialogue.ended;
  if (!quits(foul)) return foul.outcome === "upset";
  // A refused move that is counted as one also ends a game that is nearly over.
  return fouls.some(({ kind, outcome }) => kind === foul.kind && outcome === "upset") ||
    fouls.every(quits) && fouls.some(({ kind }) => kind !== foul.kind);
}

export function checksFor(game: Game): Check[] {
  const { against, deal, kinds, hasDraws } = game;
  const learnt = (context: Context): Promise<Table> => learn(context, game, FITTERS[against]);
  const played = async (context: Context): Promise<Survey> =>
    await survey(await context.once(learnt));
  const fouled = async (context: Context): Promise<Foul[]> =>
    await tryFouls(await context.once(played));
  const ofGames = (judge: (games: Survey) => void): Check["run"] => async (context) =>
    judge(await context.once(played));
  const ofFouls =
    (judge: (games: Survey, fouls: Foul[]) => void | Promise<void>): Check["run"] =>
    async (context) => await judge(await context.once(played), await context.once(fouled));
  const [isAlone, isDealt] = [
    against === "nobody",
    deal.kind !== "fixed" || deal.numbers.length > 0,
  ];
  const all = [
    isDealt &&
    check(
      "starts",
      isAlone ? "Draws the secret from the whole range" : "Starts as the rules say",
      3,
      (context) => judgeDeal(context, game, context.once(learnt)),
    ),
    check(
      "shows-position",
      isAlone ? "Says higher or lower" : "Shows the position after each move",
      isAlone ? 5 : 3,
      ofGames(judgeShowing),
    ),
    check(
      "legal-moves",
      against === "computer"
        ? "Takes every legal move, and answers with one"
        : "Takes every legal move",
      4,
      charging(ofGames((games) =>
        judgeTopic(
          games,
          "legal-moves",
          ({ sound, ending }) => ending || sound > 1 && games.table.reader,
        )
      )),
    ),
    ...kinds.map((kind) =>
      check(
        `rejects-${kind}`,
        `Refuses an illegal move: ${kind.replaceAll("-", " ")}`,
        2,
        ofFouls((games, fouls) =>
          judgeFouls(
            games,
            fouls.filter((foul) => foul.kind === kind),
            (foul) => !isShared(fouls, foul),
          )
        ),
      )
    ),
    kinds.length > 0 &&
    check(
      "same-player-again",
      "Lets the same player try again after an illegal move",
      2,
      ofFouls((games, fouls) =>
        judgeFouls(
          games,
          fouls.filter((foul) => foul.outcome === "refused" || isShared(fouls, foul)),
          () => true,
        )
      ),
    ),
    kinds.length > 0 &&
    check(
      "keeps-asking",
      "Refuses an illegal move however often it is tried",
      1,
      ofFouls(async (games, fouls) =>
        judgeFouls(games, await tryRepeating(games, fouls), () => true)
      ),
    ),
    against === "person" &&
    check(
      "alternates",
      "Lets the players take turns",
      3,
      ofGames((games) => {
        judgeTopic(games, "alternates", () => true);
        judgeTurns(games);
      }),
    ),
    check(
      "ends",
      "Ends when the game is won, and no sooner",
      4,
      ofGames((games) =>
        judgeTopic(games, "ends", ({ ending, line }) => ending && line.result !== "draw")
      ),
    ),
    check(
      "winner",
      isAlone ? "Says that the guess is right" : "Names the winner",
      3,
      ofGames((games) => {
        if (against === "person") requireTurns(games);
        judgeWinner(games);
      }),
    ),
    hasDraws && check(
      "draw",
      "Ends a drawn game, and says so",
      2,
      ofGames((games) => {
        judgeTopic(games, "draw", () => true);
        judgeDraws(games);
      }),
    ),
  ];
  return all.filter((one) => one !== false);
}
