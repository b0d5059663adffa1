/** Whose turn a program says it is, and what it says of a game's result. */

import { claimsOf, markPlayers, MARKS, mentionsOf, soundsFinal } from "../../../reading/endings.ts";
import { hintOf, soundsRight } from "../../../reading/hints.ts";
import {
  firstMover,
  nameOf,
  NAMES,
  onlyPlayer,
  opponent,
  ORDINALS,
  type Player,
} from "../../../reading/players.ts";
import { hasLetter, linesOf } from "../../../reading/text.ts";
import { reportShortest } from "../suspicion.ts";
import {
  type Announcement,
  announcement,
  type Ending,
  judgeEndings,
  type Naming,
} from "../winner.ts";
import type { Match } from "./match.ts";
import { proseOf, suspect, typing } from "./stories.ts";
import type { Survey } from "./survey.ts";

const DRAW =
  /\b(?:draw|drawn|drew|tie|tied|stalemate|deadlock|cat'?s?|no ?(?:one|body) (?:wins|won|has won)|no winner|neither|empate|nul|unentschieden|pareggio)\b/i;

const DISMAY =
  /\b(?:not|no|wrong|incorrect|invalid|sorry|lose|loses|lost|fail\w*|out of|turn)\b|n't/i;
const PARTING = /\?|\b(?:\w*bye|thanks?|game over|again|enter|press)\b/i;

/** A running tally of draws announces none. */
const saysDraw = (text: string): boolean =>
  linesOf(text).some((line) => DRAW.test(line) && !/\d\W*$|\d+ (?:draw|tie)/i.test(line));

const textOf = ({ prompts }: Survey, output: string): string => proseOf(prompts.news(output));

const outputsOf = ({ replies, sound, line }: Match): string[] =>
  replies.slice(0, Math.min(sound + 1, line.plies.length)).map(({ output }) => proseOf(output));

/**
 * What the first and second players may be called. A mark, and the label in a question, are seen
 * to be theirs. That a number or a name goes with the order of play is only `presumed`.
 */
function namingOf({ table, players, matches }: Survey, presumed = false): Naming {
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

/** How an output compares with the true winner of a match. */
export function announced(
  survey: Survey,
  { line }: Match,
  output: string,
): Announcement | undefined {
  if (line.result === "draw") return;
  return announcement(
    { text: textOf(survey, output), winner: line.result },
    namingOf(survey, true),
  );
}

/** With one player there is no opposite ending, so any words of its own will do, but for a no. */
function judgeCheer(endings: Ending[]): void {
  const cheers = (text: string): boolean =>
    soundsRight(text) ||
    !hintOf(text) && !DISMAY.test(text) && linesOf(text).some((line) => !PARTING.test(line));
  if (endings.some(({ text }) => cheers(text))) return;
  const [{ dialogue, reason }] = endings;
  const story = `The last guess was right: ${reason}.`;
  if (endings.every(({ dialogue }) => !hasLetter(dialogue.output))) {
    dialogue.fail(`${story} The program did not say so.`);
  }
  dialogue.review(`${story} Does the program make that clear?`);
}

/** Where the last move wins, new words about its player alone are theirs, in any language. */
function isWinnerAlone({ text, winner }: Ending, { mentions, lastMoveWins }: Naming): boolean {
  const marked = markPlayers(text, mentions);
  return lastMoveWins && marked.includes(MARKS[winner]) &&
    !marked.includes(MARKS[opponent(winner)]) &&
    !DISMAY.test(marked) && claimsOf(marked).length === 0;
}

export function judgeWinner(survey: Survey): void {
  const { table, matches } = survey;
  // A way of winning that the program does not see has cost the check on ends.
  const missesWins = matches.some(({ flaw }) => flaw?.topic === "ends");
  const won = matches.filter(({ ending, line }) =>
    ending && table.sure && line.result !== "draw" &&
    !(missesWins && saysDraw(textOf(survey, ending.output)))
  );
  const endings = won.map(({ ending, line }): Ending => ({
    dialogue: ending!.dialogue(),
    text: textOf(survey, ending!.output),
    winner: line.result as Player,
    you: line.plies.at(-1)!.mover,
    reason: line.why,
  }));
  if (endings.length === 0) {
    matches[0].replies.at(-1)!.dialogue().review(
      "No game ended as it should. Would the program name the winner?",
    );
  }
  const drawn = endings.filter(({ text }) => table.game.hasDraws && saysDraw(text));
  reportShortest(drawn.map(({ dialogue, reason }) => ({
    dialogue,
    story: `The last move won, since ${reason}. But the program called the game a draw.`,
    unsure: drawn.length === endings.length,
  })));
  if (table.game.against === "nobody") return judgeCheer(endings);
  const [proved, presumed] = [namingOf(survey), namingOf(survey, true)];
  const said = (naming: Naming): Announcement[] =>
    endings.map((ending) => announcement(ending, naming));
  // Against a perfect computer, or where games go wrong, only one player may ever have won.
  if (
    endings.every((one) => announcement(one, presumed) === "right" || isWinnerAlone(one, presumed))
  ) return;
  // An ending that is wrong for both players alike may only number them the other way round.
  const isSwapped = said(presumed).includes("wrong") && !said(presumed).includes("right");
  judgeEndings(endings, isSwapped ? proved : presumed, true);
}

export function judgeDraws(survey: Survey): void {
  const { table, matches } = survey;
  const drawn = matches.filter(({ line }) => line.result === "draw");
  // A program that sees wins in the wrong places has lost the check on ends.
  const misjudges = matches.some(({ flaw }) => flaw?.topic === "ends");
  const ended = drawn.filter(({ ending }) =>
    ending && (!misjudges || !soundsFinal(textOf(survey, ending.output)) || saysDraw(ending.output))
  );
  if (ended.length === 0) {
    drawn[0].replies.at(-1)!.dialogue().review(
      "No drawn game could be played out. Would the program call it a draw?",
    );
  }
  reportShortest(ended.flatMap((match) => {
    const text = textOf(survey, match.ending!.output);
    const claims = claimsOf(
      markPlayers(
        linesOf(text).filter((line) => !DRAW.test(line)).join("\n"),
        namingOf(survey, true).mentions,
      ),
    );
    const namesOne = claims.some(({ strength }) => strength === "stated");
    if (saysDraw(text) && !namesOne) return [];
    const story =
      `${
        typing(table, match, match.replies.indexOf(match.ending!) - 1)
      }, and the game is a draw: ${match.line.why}. ` +
      (namesOne ? "But the program named a winner." : "The program did not say so.");
    return [suspect(table, match.ending!, story, !namesOne && hasLetter(text))];
  }));
}

/** Passes if the marks or the questions show the turn going to the player whose it is. */
export function judgeTurns(survey: Survey): void {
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
