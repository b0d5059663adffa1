/** What a program calls its players, and whether it gives each their turn. */

import { mentionsOf } from "../../../reading/endings.ts";
import {
  firstMover,
  nameOf,
  NAMES,
  onlyPlayer,
  opponent,
  ORDINALS,
} from "../../../reading/players.ts";
import { review, Verdict } from "../../check.ts";
import { reportShortest } from "../suspicion.ts";
import type { Naming } from "../winner.ts";
import type { Match } from "./match.ts";
import { proseOf, suspect, typing } from "./stories.ts";
import { judgeTopic, type Survey } from "./survey.ts";

const outputsOf = ({ replies, sound, line }: Match): string[] =>
  replies.slice(0, Math.min(sound + 1, line.plies.length)).map(({ output }) => proseOf(output));

/**
 * What the first and second players may be called. A mark, and the label in a question, are seen
 * to be theirs. That a number or a name goes with the order of play is only `presumed`.
 */
export function namingOf({ table, players, matches }: Survey, presumed = false): Naming {
  if (table.game.against === "computer") {
    const mentions: [string, string] = [
      `you|${NAMES[0].toLowerCase()}|human|player`,
      "i|me|computer|cpu|ai|bot|machine",
    ];
    return { mentions, names: ["the person", "the computer"], lastMoveWins: false };
  }
  const marks =
    table.reader?.marks?.filter((_, __, [a, b]) => a !== b).map((mark) => mark.toLowerCase()) ?? [];
  const first = firstMover(players, outputsOf(matches[0]));
  const labels = players && !players.labels.some((label) => marks.includes(label)) ? players : null;
  const [mentions, names] = [[], []] as string[][];
  for (const player of [0, 1] as const) {
    const [label, mark] = [player === 0 ? first : opponent(first), marks[player]];
    const numbered = (all: string[]): string =>
      mentionsOf({
        labels: [all[0], all[1]],
        title: all === marks && players?.title || null,
      })[player];
    mentions.push(
      [
        ...labels && (labels.sure || presumed) ? [mentionsOf(labels)[label]] : [],
        ...!mark ? [] : [/^[\da]$/.test(mark) ? numbered(marks) : `${RegExp.escape(mark)}(?:'?s)?`],
        ...presumed && !labels?.labels.includes("1") && !marks.includes("1")
          ? [numbered(["1", "2"])]
          : [],
        ...presumed && !labels?.labels.includes("ada") ? [NAMES[player].toLowerCase()] : [],
        ...presumed && marks.length === 0 && "row" in table.game.parts ? ["xo"[player]] : [],
      ].join("|") || "(?!)",
    );
    names.push(
      mark ? table.reader!.marks![player] : labels ? nameOf(labels, label) : ORDINALS[player],
    );
  }
  const lastMoveWins = matches.every(({ line }) =>
    line.result !== opponent(line.plies.at(-1)!.mover)
  );
  return { mentions: [mentions[0], mentions[1]], names: [names[0], names[1]], lastMoveWins };
}

/** Passes if the marks or the questions show the turn going to the player whose it is. */
export function judgeTurns(survey: Survey): void {
  judgeTopic(survey, "alternates", () => true);
  const { table, players, matches } = survey;
  const [one, other] = table.reader?.marks?.map((mark) => mark.toLowerCase()) ?? [];
  const byMark = players?.inQuestion && one !== other ? players.labels.indexOf(one) : -1;
  reportShortest(matches.flatMap((match) => {
    const outputs = outputsOf(match);
    const first = byMark >= 0 && players!.labels.includes(other)
      ? byMark
      : firstMover(players, outputs);
    const at = outputs.findIndex((output, at) =>
      at > 0 && match.replies[at] !== match.ending &&
      players?.mover(output) === (first + match.line.plies[at].mover + 1) % 2
    );
    const story = at > 0 &&
      `${typing(table, match, at - 1)}, and the program then asked the wrong player to move.`;
    return story ? [suspect(table, match.replies[at], story, !players!.inQuestion)] : [];
  }));
  const [longest] = matches.toSorted((a, b) => b.sound - a.sound);
  if (players) return;
  const [outputs, last] = [outputsOf(longest).slice(1), longest.replies.slice(0, 5).at(-1)!];
  // A mark that is asked to move counts as a player's number does.
  const numbered = (text: string): string =>
    text.replace(
      /\b[Pp]layer ([XO])\b|\b([XO])'s\b/g,
      (_, a, b) => `player ${"XO".indexOf(a ?? b) + 1}`,
    );
  const mentionsOther =
    outputs.every((text) => /\bX\b/.test(text)) === outputs.some((text) => /\bO\b/.test(text));
  if (onlyPlayer(outputs) || !mentionsOther && onlyPlayer(outputs.map(numbered))) {
    reportShortest([
      suspect(
        table,
        last,
        "Every move was asked of the same player. The players should take turns.",
      ),
    ]);
  }
  if (one !== other && longest.sound > 2) return;
  last.dialogue().review("The referee could not tell whose turn it is. Do the players take turns?");
}

/** Where the players do not take turns, that is the fault, and no one can say who has won. */
export function requireTurns(played: Survey): void {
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
