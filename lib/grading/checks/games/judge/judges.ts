/** Every judgement that the referee can make, by its name, and the games to which it applies. */

import { Verdict } from "../../check.ts";
import type { Game } from "../play/format.ts";
import { TYPOS } from "../play/illegal_moves.ts";
import { judgeTopic } from "../play/survey.ts";
import { reportShortest } from "../play/suspicion.ts";
import type { Opponent } from "../rules/rules.ts";
import { judgeAnnounced, judgeRandomPicks, openRounds } from "./computer.ts";
import { judgeGiven, judgeRange, judgeStarting, judgeUnplayed } from "./deals.ts";
import type { Evidence } from "./evidence.ts";
import {
  judgeAwards,
  judgeKeptTurns,
  judgeKind,
  judgePersistence,
  judgeRefusals,
} from "./refusals.ts";
import { judgeDraws, judgeWinner } from "./results.ts";
import { judgeSecrets } from "./secrets.ts";
import { judgeReplay, judgeStopping } from "./series.ts";
import { judgeShowing } from "./showing.ts";
import {
  judgeNotWon,
  judgeOneLine,
  judgeThreeCoins,
  judgeVaryingCount,
  judgeVaryingPlaces,
} from "./strips.ts";
import { judgeTally } from "./tally.ts";
import { judgeFirstPlayer, judgeNames, judgeTurns } from "./turns.ts";

export interface Judge {
  title: string;
  /** With 0 it is made only where an exercise asks for it, since the rules do not. */
  weight: number;
  run(evidence: Evidence): Promise<void>;
}

/** What a judge is given, by name. */
type Found = {
  [Part in Exclude<keyof Evidence, "context" | "game">]: Awaited<ReturnType<Evidence[Part]>>;
};

const on = <Part extends keyof Found>(
  part: Part,
  title: string,
  weight: number,
  judge: (found: Found[Part], evidence: Evidence) => unknown,
): Judge => ({
  title,
  weight,
  run: async (evidence) => void await judge(await evidence[part]() as Found[Part], evidence),
});

/** Fails on what learning has shown to be wrong. */
const learnt = (
  name: string,
  title: string,
  weight: number,
  then?: (evidence: Evidence) => unknown,
): Judge =>
  on("format", title, weight, ({ faults }, evidence) => {
    reportShortest(faults?.[name] ? [faults[name]] : []);
    return then?.(evidence);
  });

async function judgeStart({ context, game, format, games, deals }: Evidence): Promise<void> {
  const found = await format().catch((error) =>
    error instanceof Verdict ? error : Promise.reject(error)
  );
  if (found instanceof Verdict) return await judgeUnplayed(context, game, found);
  if (game.deal.kind === "secret") return await judgeSecrets(await games(), game.deal);
  if (game.deal.kind !== "dealt") return await judgeGiven(found);
  judgeRange(game, game.deal, await deals());
}

const spaced = (kind: string): string => kind.replaceAll("-", " ");

/** The judges of a game against one opponent, in the order of a report. */
export function judgesOf(
  { deal, shows, kinds, hasDraws, against: offered }: Game,
  against: Opponent,
): Record<string, Judge> {
  const [isGuess, isPair] = [against === "nobody", against === "person"];
  const hasStart = deal.kind === "fixed" ? deal.numbers.length > 0 : deal.kind !== "free";
  return {
    ...offered === "either" && isPair && {
      "modes": learnt(
        "modes",
        "Offers a game for one player and for two",
        4,
        ({ format }) => format("computer"),
      ),
    },
    ...shows === "piles" &&
      { "pile-count": learnt("pile-count", "Has as many piles as the rules say", 2) },
    ...shows === "strip" &&
      { "labels": learnt("labels", "Shows a board that tells a player what to type", 2) },
    ...(deal.kind === "dealt" || deal.kind === "free") &&
      { "always-starts": on("deals", "Never breaks down in dealing", 1, judgeStarting) },
    ...hasStart && {
      "starts": {
        title: isGuess ? "Draws the secret from the whole range" : "Starts as the rules say",
        weight: 3,
        run: judgeStart,
      },
    },
    ...deal.kind === "asked" && {
      "keeps-its-word": on(
        "format",
        "Uses the start that it asks for, if it asks",
        0,
        (format) => judgeGiven(format, true),
      ),
    },
    ...shows === "strip" && {
      "three-coins": on(
        "deals",
        "Deals at least three coins",
        2,
        async (deals, { settings }) => judgeThreeCoins(deals, await settings()),
      ),
      "random-count": on(
        "deals",
        "Deals a varying number of coins",
        2,
        async (deals, { settings, games }) =>
          judgeVaryingCount(deals, await settings(), await games()),
      ),
      "random-places": on("deals", "Deals the coins to varying places", 2, judgeVaryingPlaces),
      "not-won-at-start": on(
        "deals",
        "Never deals a game that is already won",
        2,
        async (deals, { games }) => judgeNotWon(deals, await games()),
      ),
      "one-line": learnt(
        "one-line",
        "Takes a move on one line",
        0,
        async ({ games }) => judgeOneLine(await games()),
      ),
      "distance": learnt("distance", "Takes the second number for a distance", 0),
    },
    "shows-position": on(
      "games",
      isGuess ? "Says higher or lower" : "Shows the position after each move",
      isGuess ? 5 : 3,
      judgeShowing,
    ),
    "legal-moves": on(
      "games",
      isGuess
        ? "Takes every guess"
        : `Takes every legal move${isPair ? "" : ", and answers with one"}`,
      4,
      (games) => {
        const { reader, sure } = games.format;
        judgeTopic(
          games,
          "legal-moves",
          ({ sound, ending }) => ending && sure || sound > 1 && reader,
        );
        if (games.rounds) openRounds(games);
      },
    ),
    ...Object.fromEntries([
      ...kinds.map((
        kind,
      ) => [
        `rejects-${kind}`,
        on(
          "refusals",
          `Refuses an illegal move: ${spaced(kind)}`,
          2,
          (all) => judgeKind(all, kind),
        ),
      ]),
      ...Object.keys(isGuess ? {} : TYPOS).map((
        kind,
      ) => [
        `survives-${kind}`,
        on("refusals", `Survives ${spaced(kind)}`, 0, (all) => judgeKind(all, kind)),
      ]),
    ]),
    ...kinds.length > 0 && {
      "same-player-again": on(
        "refusals",
        "Lets the same player try again after an illegal move",
        2,
        judgeKeptTurns,
      ),
      "keeps-asking": on(
        "refusals",
        "Refuses an illegal move however often it is tried",
        1,
        judgePersistence,
      ),
      "refusals": on("refusals", "Asks again after an illegal move", 0, judgeRefusals),
    },
    ...isPair && {
      "alternates": on("games", "Lets the players take turns", 3, judgeTurns),
      "names": on("games", "Calls the players by name", 0, judgeNames),
      "first-player": on("games", "Lets player 1 start", 0, judgeFirstPlayer),
    },
    ...against === "computer" && {
      "computer-random": on("games", "The computer's picks are random", 0, judgeRandomPicks),
      "computer-announced": on("games", "Says what the computer picked", 0, judgeAnnounced),
    },
    "ends": on(
      "games",
      `Ends ${isGuess ? "at the right guess" : "when the game is won"}, and no sooner`,
      4,
      (games) => judgeTopic(games, "ends", ({ ending, result }) => ending && result !== "draw"),
    ),
    "winner": on(
      "games",
      isGuess ? "Says that the guess is right" : "Names the winner",
      3,
      async (games, { refusals }) => {
        judgeWinner(games);
        if (isPair && games.players) judgeAwards(await refusals());
      },
    ),
    ...hasDraws && { "draw": on("games", "Ends a drawn game, and says so", 2, judgeDraws) },
    ...(shows === "piles" || shows === "count") && isPair && {
      "plays-again": on("series", "Starts a new game when the players want one", 0, judgeReplay),
      "stops": on("series", "Stops when the players are done", 0, judgeStopping),
      "tally": on(
        "series",
        "Prints the games won by each player",
        0,
        async (answers, { games }) => judgeTally(await games(), answers),
      ),
    },
  };
}
