/** Compares what a game's ending says with who has truly won. */

import { claimsOf, markPlayers, MARKS, soundsFinal, toldWinner } from "./endings.ts";
import { opponent, type Player } from "./players.ts";

export interface Ending {
  /** What the last move brought, without the lines that every move brings. */
  text: string;
  winner: Player;
  /** Who typed the last move, where an ending that names no one may call them "you". */
  you?: Player;
}

export interface Naming {
  mentions: [string, string];
  names: string[];
  /** Whether the last move wins, so that the one player an ending speaks of is its winner. */
  lastMoveWins: boolean;
  /** A player whose name the program has lost, and for whom it prints nothing. */
  nameless?: Player;
}

export type Announcement = "right" | "wrong" | "both" | "unclear" | "nameless";

const ENGLISH = /\b(?:the|you|is|has|was|game|last|takes|took|congratulations|wins?|winner)\b/;
const DENIAL = /\b(?:no|not|cannot|nothing|stuck|other|opponent|turn|out of)\b|n't/;

export const namesAnyone = (marked: string): boolean => MARKS.some((one) => marked.includes(one));

export function announcement({ text, winner, you }: Ending, naming: Naming): Announcement {
  const marked = markPlayers(text.replace(/thank you|see you/gi, "thanks"), naming.mentions);
  if (namesAnyone(marked)) {
    const read = comparedWith(winner, marked, naming);
    const told = read === "unclear" ? toldWinner(marked, text) : undefined;
    return told === undefined ? read : told === winner ? "right" : "wrong";
  }
  if (naming.nameless === winner && soundsFinal(text)) return "right";
  if (you === undefined || !/\byou\b/.test(marked)) return "nameless";
  const mentions: Naming["mentions"] = ["you", "your opponent|the other player"];
  const said = announcement({ text, winner: you === winner ? 0 : 1 }, { ...naming, mentions });
  const isOfMover = /\byou (?:took|picked|removed|made|left)\b/.test(marked);
  return said === "right" || isOfMover ? said : "unclear";
}

/** The same, for an ending that names a player, by the words that the grader knows. */
function comparedWith(winner: Player, marked: string, naming: Naming): Announcement {
  const { true: right = [], false: [wrong] = [] } = Object.groupBy(
    claimsOf(marked),
    (claim) => `${claim.winner === winner}` as const,
  );
  // An ending in English that speaks of one player only, and denies nothing, is theirs.
  const alone = (player: Player): boolean =>
    naming.lastMoveWins && !marked.includes(MARKS[opponent(player)]) && ENGLISH.test(marked) &&
    !DENIAL.test(marked);
  if (!wrong) return right.length > 0 || alone(winner) ? "right" : "unclear";
  const isStated = wrong.strength !== "near";
  if (right.length === 0) return isStated || alone(opponent(winner)) ? "wrong" : "unclear";
  return isStated && right.some(({ wording }) => wording === wrong.wording) ? "both" : "unclear";
}
