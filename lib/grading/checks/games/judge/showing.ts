/** Whether a program makes each move, and shows how the game stands. */

import { hintOf } from "../../../reading/hints.ts";
import { linesOf, lookOf, numbersOf, questionOf, skeleton } from "../../../reading/text.ts";
import { numbersIn } from "../../../reading/views.ts";
import { typedFor } from "../play/format.ts";
import { drawingOf, type Match } from "../play/match.ts";
import { mayUseColour, reportShortest, suspect, type Suspicion, typing } from "../play/stories.ts";
import { askAbout, judgeTopic, type Survey } from "../play/survey.ts";
import { outputsOf } from "../play/typing.ts";
import { openRounds } from "./computer.ts";

/** Whether the question for a row takes the column, and the next one the other way round. */
function isTransposed({ notation, turns: [{ before }], replies }: Match): boolean {
  const [first, second] = [replies[0].output, replies[1]?.pieces[0] ?? ""]
    .map((output) => `${questionOf(output).toLowerCase().match(/row|col/g)}`);
  const [one, other] = [[1, 1], [1, 2]].map((move) => notation.words(move, before)?.[0]);
  return `${first} ${second}` === (one === other ? "col row" : "row col");
}

export function judgeMoves(survey: Survey): void {
  const { reader, sure, game } = survey.format;
  judgeTopic(survey, "legal-moves", ({ sound, ending }) => ending && sure || sound > 1 && reader);
  if (survey.rounds) openRounds(survey);
  if (reader?.marks && "row" in game.parts && isTransposed(survey.matches[0])) {
    askAbout(survey, "What it asks for as the row is drawn as the column. Is that a fault?", 3);
  }
}

/** Whether some of these first moves lead to different positions, and bring one reply. */
function toldAlike(firsts: Match[]): Match[] | undefined {
  const unechoed = (match: Match, typed = typedFor(match)[0].join(" ").split(/\D/)): string =>
    match.replies[1].output.replace(/\d+/g, (n) => typed.includes(n) ? "" : n);
  return [({ replies }: Match) => replies[1].output, (match: Match) => unechoed(match)]
    .flatMap((reply) => [...Map.groupBy(firsts, reply).values()])
    .filter((some) => new Set(some.map(({ turns }) => JSON.stringify(turns[0].after))).size > 1)
    .sort((a, b) => b.length - a.length)[0];
}

/** A reply that cannot show the position: every first move gets it, or guesses on both sides do. */
function silence(survey: Survey): Suspicion | undefined {
  const { format, matches, prompts } = survey;
  const firsts = matches.filter(({ turns, replies }) => turns[1] && replies[1]);
  const blame = ({ replies }: Match, story: string) =>
    suspect(survey, replies[1], story, mayUseColour(format));
  if (toldAlike(firsts)?.length === firsts.length) {
    const story = "Every first move gets the same reply. It should show how the game stands.";
    return blame(firsts[0], story);
  }
  const [miss] = toldAlike(
    firsts.filter(({ flaw, replies, ending }) =>
      ending && flaw?.topic === "shows-position" && prompts.knows(replies[1].output)
    ),
  ) ?? [];
  const what = "A guess on its other side gets the same reply. It should say higher or lower.";
  return miss && blame(miss, `${typing(format, miss, 0)}. ${what}`);
}

/** A move that leaves the drawing as it was, in a game that goes on to end as it should. */
function undrawn(survey: Survey, match: Match): Suspicion | undefined {
  const { replies, sound } = match;
  const usual = (at: number) =>
    outputsOf([replies[1], replies[2], replies[at - 1]]).flatMap(linesOf);
  const isSame = (at: number): boolean =>
    drawingOf(replies[at]) === drawingOf(replies[at - 1]) &&
    linesOf(replies[at].output).every((line) => usual(at).includes(line));
  const at = replies.findIndex((_, at) => at > 2 && at < sound && isSame(at) && !isSame(2));
  if (at < 0 || !match.ending) return;
  const story = `${typing(survey.format, match, at - 1)}, and the board shown did not change.`;
  return suspect(survey, replies[at], story, mayUseColour(survey.format));
}

/** A first guess that is right, and gets the very hint that a wrong one does. */
function lastHint(survey: Survey, { why, turns, replies, ending }: Match): Suspicion | undefined {
  if (turns.length > 1 || !ending) return;
  const misses = survey.matches.flatMap(({ turns, replies }) => turns[1] ? replies[1].output : []);
  const hints = misses.flatMap(linesOf).filter((line) => hintOf(line)?.sure).map(skeleton)
    .filter((line) => !linesOf(replies[0].output).map(skeleton).includes(line));
  const hint = linesOf(ending.output).find((line) => hints.includes(skeleton(line)))?.trim();
  if (hint) {
    return suspect(survey, ending, `The guess was right: ${why}. But it was told "${hint}"`);
  }
}

/** A count that has no place of its own may still be somewhere in each reply to picks of 1. */
function unreadCount(survey: Survey, { replies, turns }: Match): Suspicion | undefined {
  const early = outputsOf(replies.slice(1, Math.min(8, turns.length - 1)));
  const due = turns.map(({ after }) => numbersIn(after)[0]);
  const at = early.findIndex((output, at) => !numbersOf(output).includes(due[at]));
  // The same player's turns differ in nothing but numbers, so the count is not drawn or spelt out.
  const isPlain = early.slice(2).every((output, at) => lookOf(output) === lookOf(early[at]));
  const story = `After that pick ${due[at]} are left. The program should show that number.`;
  if (at >= 0) return suspect(survey, replies[at + 1], story, !isPlain);
}

export function judgeShowing(survey: Survey): void {
  const { format: { reader, game: { shows } }, matches, matches: [first] } = survey;
  if (shows === "count" && !reader) return reportShortest([unreadCount(survey, first)]);
  const signOf = (match: Match) => reader ? lastHint(survey, match) : undrawn(survey, match);
  if (shows === "hint" || !reader) reportShortest([silence(survey), ...matches.map(signOf)]);
  if (!reader) askAbout(survey, "The position could not be read. Is it shown after each move?", 2);
  judgeTopic(survey, "shows-position", ({ sound }) => shows === "count" || sound > 1);
}
