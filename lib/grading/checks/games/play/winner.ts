/** Judges whether a program's endings name the right winner. */

import type { Dialogue } from "../../dialogue.ts";
import { capitalised, hasLetter } from "../../../reading/text.ts";
import { claimsOf, markPlayers, MARKS, soundsFinal, toldWinner } from "../../../reading/endings.ts";
import { opponent, type Player } from "../../../reading/players.ts";

/** A game that ended when the rules say. */
export interface Ending {
  dialogue: Dialogue;
  /** What the last move brought, without the lines that every move brings. */
  text: string;
  winner: Player;
  /** Who typed the last move, where an ending that names no one may call them "you". */
  you?: Player;
  /** Why they won, as a sentence without its stop. */
  reason: string;
}

export interface Naming {
  mentions: [string, string];
  names: [string, string];
  /** Whether the last move wins, so that the one player an ending speaks of is its winner. */
  lastMoveWins: boolean;
  /** A player whose name the program has lost, and for whom it prints nothing. */
  nameless?: Player;
}

const ENGLISH = /\b(?:the|you|is|has|was|game|last|takes|took|congratulations|wins?|winner)\b/;
const DENIAL = /\b(?:no|not|cannot|nothing|stuck|other|opponent|turn|out of)\b|n't/;

export type Announcement = "right" | "wrong" | "both" | "unclear" | "nameless";

/** How an ending's words compare with its true winner. */
export function announcement(
  { text, winner, you }: Pick<Ending, "text" | "winner" | "you">,
  naming: Naming,
): Announcement {
  const marked = markPlayers(text.replace(/thank you|see you/gi, "thanks"), naming.mentions);
  if (!MARKS.some((mark) => marked.includes(mark))) {
    if (naming.nameless === winner && soundsFinal(text)) return "right";
    if (you === undefined || !/\byou\b/.test(marked)) return "nameless";
    const mentions: [string, string] = ["you", "your opponent|the other player"];
    const said = announcement({ text, winner }, {
      ...naming,
      mentions: you === 0 ? mentions : [mentions[1], mentions[0]],
    });
    return said === "right" || /\byou (?:took|picked|removed|made|left)\b/.test(marked)
      ? said
      : "unclear";
  }
  const read = comparedWith(winner, marked, naming);
  const told = read === "unclear" ? toldWinner(marked, text) : undefined;
  return told === undefined ? read : told === winner ? "right" : "wrong";
}

/** The same, for an ending that names a player, by the words that the grader knows. */
function comparedWith(winner: Player, marked: string, naming: Naming): Announcement {
  const claims = claimsOf(marked);
  const [right, wrong] = [true, false].map((is) =>
    claims.filter((c) => (c.winner === winner) === is)
  );
  // Where the last move wins, an ending in English that speaks of one player only, and denies nothing, is theirs.
  const alone = (player: Player): boolean =>
    naming.lastMoveWins && !marked.includes(MARKS[opponent(player)]) && ENGLISH.test(marked) &&
    !DENIAL.test(marked);
  if (wrong.length === 0) return right.length > 0 || alone(winner) ? "right" : "unclear";
  const stated = wrong[0].strength !== "near";
  if (right.length > 0) {
    return stated && right.some(({ wording }) => wording === wrong[0].wording) ? "both" : "unclear";
  }
  const onlyLoser = alone(opponent(winner));
  return stated || onlyLoser ? "wrong" : "unclear";
}

/** Fails on the shortest game whose ending is wrong in so many words. */
function failIfWrong(endings: Ending[], naming: Naming): void {
  const [ending] = endings.filter((one) => ["wrong", "both"].includes(announcement(one, naming)))
    .sort((a, b) => a.dialogue.typed.length - b.dialogue.typed.length);
  if (!ending) return;
  const [winner, loser] = [naming.names[ending.winner], naming.names[opponent(ending.winner)]];
  const isBoth = announcement(ending, naming) === "both";
  ending.dialogue.fail(
    `${capitalised(ending.reason)}, so ${winner} wins. But the program ` +
      (isBoth ? "said the same of both players." : `gave the game to ${loser}.`),
  );
}

/** Fails if "you" win in the same words whether the player who typed last has won or lost. */
function failIfIndifferent(endings: Ending[], naming: Naming): void {
  const isNameless = ({ text }: Ending): boolean =>
    !MARKS.some((mark) => markPlayers(text, naming.mentions).includes(mark));
  const wordings = endings.filter((ending) =>
    isNameless(ending) && announcement(ending, naming) === "right"
  );
  const odd = endings.find((ending) =>
    wordings.some(({ text, you, winner }) =>
      text === ending.text && (you === winner) !== (ending.you === ending.winner)
    )
  );
  odd?.dialogue.fail(
    `${capitalised(odd.reason)}, so ${naming.names[odd.winner]} wins. But the program says just ` +
      "what it says when the other player does.",
  );
}

/**
 * Passes when each player has been rightly named the winner, and no ending says otherwise.
 * `mustName`: the handout asks for a word to the winner, so an ending without any fails.
 */
export function judgeEndings(endings: Ending[], naming: Naming, mustName: boolean): void {
  failIfWrong(endings, naming);
  failIfIndifferent(endings, naming);
  const doubtful = endings.filter((ending) => announcement(ending, naming) !== "right");
  const proven = new Set(endings.filter((e) => !doubtful.includes(e)).map(({ winner }) => winner));
  if (proven.size === 2 && doubtful.length <= endings.length / 2) return;
  const { dialogue, text, reason, winner } = doubtful[0] ?? endings[0];
  const story = `${capitalised(reason)}, so ${naming.names[winner]} wins.`;
  if (mustName && !hasLetter(text)) dialogue.fail(`${story} The program did not say so.`);
  const nameless = endings.every((ending) => announcement(ending, naming) === "nameless");
  const alike = endings.find((other) => other.winner !== winner && other.text === text);
  if (
    mustName && nameless && alike && !soundsFinal(text.replace(/game over/i, "")) &&
    /\b(?:game over|again|thanks|bye)\b/i.test(text)
  ) {
    dialogue.fail(`${story} The program congratulates no one: it says the same whoever wins.`);
  }
  dialogue.review(`${story} Does the program's ending make that clear?`);
}
