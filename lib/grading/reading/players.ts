/** Finds how a program calls its players: by the word that alternates from move to move. */

import { byFrequency, gistOf, hasLetter, isNumeral, linesOf, questionOf } from "./text.ts";
import { remembering, withNumerals, wordsOf } from "./text.ts";
import { commonSlots, type Slots, slotsOf } from "./slots.ts";

export type Player = 0 | 1;

export const opponent = (player: Player): Player => player === 0 ? 1 : 0;

/** The names that the referee gives when asked. */
export const NAMES = ["Ada", "Ben"] as const;

export interface Players {
  /** The word that tells each from the other, in lower case: `ada`, `1`, `red`. It may be empty. */
  labels: [string, string];
  /** The word before a label that could not stand alone, as in `player 1`. */
  title: string | null;
  /** Whose move an output asks for, if it says. */
  mover(output: string): Player | null;
  /** False when the label might as well be of the player who is waiting. */
  sure: boolean;
  /** Whether it stands in the question itself, so that the first output has it too. */
  inQuestion: boolean;
}

const NUMBERED = /\bplayer[ _]?(?:#|number |no\. ?)?(one|two|\d)\b/gi;

/** One spelling for `Player #1`, `P1`, `player one` and `the first player`. */
export function withPlainPlayers(text: string): string {
  return text
    .replace(/\b(first|1st) player\b/gi, "player 1")
    .replace(/\b(second|2nd) player\b/gi, "player 2")
    .replace(NUMBERED, (_, n) => `player ${withNumerals(n)}`)
    .replace(/\bp(\d)\b/gi, "player $1");
}

/** A player as a message names them. */
export function nameOf({ labels, title }: Players, player: Player): string {
  if (labels[player] === "") return "the other player";
  const words = title ? [title, labels[player]] : [labels[player]];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(" ");
}

const isName = (word: string): boolean => NAMES.some((name) => name.toLowerCase() === word);
const isShort = (word: string): boolean => isNumeral(word) || /^[a-z]$/.test(word);

interface Candidate {
  slot: string;
  labels: string[];
  /** The share of moves after which its word changed. */
  alternation: number;
  /** It holds the names that we gave, or follows the word "player". */
  named: boolean;
  /** It is in the first question too, with the other player in it than in the second. */
  inQuestion: boolean;
}

function candidate(slot: string, games: Slots[][]): Candidate {
  const series = games.map((game) => game.map((slots) => slots.get(slot)));
  const later = series.map((words) => words.slice(1).filter((word) => word !== undefined));
  const changes = later.flatMap((words) => words.slice(1).map((word, i) => word !== words[i]));
  const labels = byFrequency(later.flat());
  const opened = series.filter(([first, second]) => first !== second && labels.includes(first!));
  return {
    slot,
    labels,
    alternation: changes.filter(Boolean).length / Math.max(changes.length, 1),
    named: labels.every(isName) || (slot.endsWith("player _") && labels.every(isShort)),
    inQuestion: opened.length > series.length / 2,
  };
}

function merit({ labels, alternation, named, inQuestion }: Candidate): number {
  const alternates = labels.length === 2 && alternation >= 0.9;
  if (!alternates && !(named && labels.length >= 2)) return 0;
  const wordy = labels.every((label) => !isNumeral(label));
  return 8 * Number(alternates) + 4 * Number(inQuestion) + 2 * Number(named) + Number(wordy) / 2 +
    alternation / 4;
}

/** The word that stands before a short label wherever it names a player. */
function titleOf(slot: string, label: string, outputs: string[]): string | null {
  if (!isShort(label)) return null;
  const [, before] = /(\S+) _$/.exec(slot) ?? [];
  const after = /^_ (\S+)/.exec(slot)?.[1];
  const titles = outputs.flatMap(linesOf).flatMap((line) => {
    const words = [...wordsOf(withPlainPlayers(line)), "$"];
    return words.filter((word, i) =>
      words[i + 1] === label &&
      (before ? word.startsWith(before) : words[i + 2]?.startsWith(after!))
    );
  });
  if (titles.includes("player")) return "player";
  return byFrequency(titles).find((title) => !isNumeral(title)) ?? null;
}

/**
 * Reads the players from games of legal moves, each the outputs that asked for a move. Null when
 * no output says whose turn it is.
 */
export function findPlayers(outputs: string[][]): Players | null {
  const read = remembering((output) => slotsOf(withPlainPlayers(output)));
  const games = outputs.filter((game) => game.length > 2).map((game) => game.map(read));
  const steps = games.flatMap((game) => game.slice(1));
  if (steps.length < 6) return null;
  const ranked = commonSlots(steps).map((slot) => candidate(slot, games))
    .filter((one) => merit(one) > 0).sort((a, b) => merit(b) - merit(a));
  if (ranked.length === 0) return null;
  const labels = ranked[0].labels.slice(0, 2).sort() as [string, string];
  const opener = ({ slot }: Candidate): string | undefined => games[0][0].get(slot);
  // "Ben waits. Go, Ada!" names both. The one who is named player 1 is then taken to move first.
  const rival = ranked.find((other) =>
    ranked[0].inQuestion && other.inQuestion && other.alternation >= 0.9 &&
    labels.includes(opener(other)!) && opener(other) !== opener(ranked[0])
  );
  const best = rival && opener(rival) === labels[0] ? rival : ranked[0];
  const [second, ...others] = new Set(games.map((game) => game[1].get(best.slot)));
  // Outside a question, the label after the first move is of the player who made it if it is 1.
  const ordered = others.length === 0 && labels.every((label) => isShort(label) || isName(label));
  const echoes = !best.inQuestion && ordered && second === labels[0] && best.alternation >= 0.9;
  return {
    labels,
    title: titleOf(best.slot, labels[0], outputs.flat().slice(0, 12)),
    sure: (best.inQuestion && !rival) || ordered,
    inQuestion: best.inQuestion,
    mover(output: string): Player | null {
      const player = labels.indexOf(read(output).get(best.slot) ?? "");
      if (player < 0) return null;
      return echoes ? opponent(player as Player) : player as Player;
    },
  };
}

/** Whether every output addresses one player, and no other is ever named. */
export function onlyPlayer(outputs: string[]): boolean {
  const pattern = new RegExp(`\\bplayer \\d\\b|\\b(?:${NAMES.join("|")})\\b`, "gi");
  const named = outputs.map((output) => withPlainPlayers(output).match(pattern) ?? []);
  const all = new Set(named.flat().map((name) => name.toLowerCase()));
  return outputs.length >= 3 && all.size === 1 && named.every((names) => names.length > 0);
}

/** Who moves first in a game: by the first output that says, or else player 0. */
export function firstMover(players: Players | null, outputs: string[]): Player {
  for (const move of players?.inQuestion ? [0, 1, 2] : [1, 2]) {
    const mover = move < outputs.length ? players?.mover(outputs[move]) ?? null : null;
    if (mover !== null) return move % 2 === 0 ? mover : opponent(mover);
  }
  return 0;
}

/** Whether the same question was next put to the other player, as after a move. */
export function passesTurn(before: string, after: string): boolean {
  const players = findPlayers(Array(3).fill([before, after, before, after]));
  if (!players?.inQuestion || !hasLetter(players.title ?? players.labels[0])) return false;
  const [asked, next] = [before, after].map((output) =>
    wordsOf(withPlainPlayers(questionOf(output))).filter((word) =>
      !players.labels.includes(word) && !isNumeral(word)
    ).join(" ")
  );
  // Some line must name the other player in the very words that named this one.
  const naming = (output: string, label: string): string[] =>
    linesOf(withPlainPlayers(output)).map(wordsOf).filter((words) => words.includes(label))
      .map((words) => words.map((word) => word === label ? "_" : word).join(" "));
  const isHandedOver = [players.labels, players.labels.toReversed()].some(([one, other]) =>
    naming(before, one).some((line) => naming(after, other).includes(line))
  );
  return asked === next && isHandedOver;
}

/** Two players of whom one is called by name and the other by nothing, as when a name was lost. */
export function halfNamed(questions: string[]): Players | null {
  const later = questions.slice(1);
  const name = NAMES.map((name) => name.toLowerCase())
    .find((name) => later.some((output) => wordsOf(output).includes(name)));
  const isCalled = (output: string): boolean => wordsOf(questionOf(output)).includes(name!);
  if (!name || later.some((output, i) => i > 0 && isCalled(output) === isCalled(later[i - 1]))) {
    return null;
  }
  const others = later.filter((output) => !isCalled(output)).map((output) => gistOf({ output }));
  return {
    labels: [name, ""],
    title: null,
    sure: true,
    inQuestion: false,
    mover: (output) => isCalled(output) ? 0 : others.includes(gistOf({ output })) ? 1 : null,
  };
}
