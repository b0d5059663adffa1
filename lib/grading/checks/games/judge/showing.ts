/** Whether a program shows how the game stands. */

import { hintOf } from "../../../reading/hints.ts";
import { linesOf, numbersOf, skeleton } from "../../../reading/text.ts";
import { numbersIn } from "../../../reading/views.ts";
import { typedFor } from "../play/format.ts";
import { drawingOf, type Match } from "../play/match.ts";
import { mayUseColour, suspect, typing } from "../play/stories.ts";
import { judgeTopic, type Survey } from "../play/survey.ts";
import { reportShortest } from "../play/suspicion.ts";

/** An output but for its numbers. */
export const lookOf = (output: string): string =>
  skeleton(output) + output.replace(/[\p{L}\d\s]/gu, "");

/** Fails if first moves that lead to different positions all bring one reply, but for their echo. */
function failIfSilent(survey: Survey): void {
  const firsts = survey.matches.filter(({ turns, replies }) =>
    turns.length > 1 && replies.length > 1
  );
  const varies = (of: (match: Match) => unknown): boolean => new Set(firsts.map(of)).size > 1;
  const unechoed = (match: Match): string => {
    const typed = typedFor(match)[0].join(" ").split(/\D/);
    return match.replies[1].output.replace(/\d+/g, (n) => typed.includes(n) ? "" : n);
  };
  if (varies(({ replies }) => replies[1].output) && varies(unechoed)) return;
  if (!varies(({ turns }) => JSON.stringify(turns[0].after))) return;
  const story =
    "The reply to the first move is the same whichever move it is. It should show how the game stands.";
  reportShortest([suspect(survey, firsts[0].replies[1], story, mayUseColour(survey.format))]);
}

/** Fails if a move leaves the drawing as it was, in a game that goes on to end as it should. */
function failIfUndrawn(survey: Survey): void {
  reportShortest(
    survey.matches.filter(({ ending }) => ending).flatMap((match) => {
      const { replies, sound } = match;
      const usual = replies.slice(1, 3).flatMap(({ output }) => linesOf(output));
      const isSame = (at: number): boolean =>
        drawingOf(replies[at]) === drawingOf(replies[at - 1]) &&
        linesOf(replies[at].output).every((line) =>
          usual.includes(line) || replies[at - 1].output.includes(line)
        );
      const at = replies.findIndex((_, at) => at > 2 && at < sound && isSame(at) && !isSame(2));
      if (at < 0) return [];
      const story = `${
        typing(survey.format, match, at - 1)
      }, and the board that was shown did not change.`;
      return [suspect(survey, replies[at], story, mayUseColour(survey.format))];
    }),
  );
}

/** Fails if a first guess that is right gets the very hint that a wrong one does. */
function judgeLastHint(survey: Survey): void {
  const hints = survey.matches.flatMap(({ turns, replies }) =>
    turns.length > 1 ? linesOf(replies[1].output) : []
  )
    .filter((line) => hintOf(line)?.sure).map(skeleton);
  for (const { why, replies, ending } of survey.matches.filter(({ turns }) => turns.length === 1)) {
    const opening = linesOf(replies[0].output).map(skeleton);
    const hint = linesOf(ending?.output ?? "").find((one) =>
      hints.includes(skeleton(one)) && !opening.includes(skeleton(one))
    );
    const story = `The guess was right: ${why}. But the program also said "${hint?.trim()}"`;
    if (hint) reportShortest([suspect(survey, ending!, story)]);
  }
}

/** A count that has no place of its own may still be somewhere in each reply to picks of 1. */
function judgeUnreadCount(survey: Survey): void {
  const [{ replies, turns }] = survey.matches;
  const early = replies.slice(1, Math.min(8, turns.length - 1));
  const due = (at: number): number => numbersIn(turns[at].after)[0];
  const wrong = early.findIndex(({ output }, at) => !numbersOf(output).includes(due(at)));
  if (wrong < 0) return;
  // The same player's turns differ in nothing but numbers, so the count is not drawn or spelt out.
  const isPlain = early.every(({ output }, at) =>
    at < 2 || lookOf(output) === lookOf(early[at - 2].output)
  );
  const story = `After that pick ${
    due(wrong)
  } are left, but the program does not show that number. Display it before each pick.`;
  reportShortest([suspect(survey, early[wrong], story, !isPlain)]);
}

export function judgeShowing(survey: Survey): void {
  const { format: { reader, game, against }, matches: [{ replies }] } = survey;
  if (game.shows === "count") {
    return reader ? judgeTopic(survey, "shows-position", () => true) : judgeUnreadCount(survey);
  }
  if (!reader || against === "nobody") failIfSilent(survey);
  if (against === "nobody") judgeLastHint(survey);
  if (!reader) {
    failIfUndrawn(survey);
    replies.slice(0, 3).at(-1)!.dialogue().review(
      "The referee could not read the position. Is it shown after each move?",
    );
  }
  judgeTopic(survey, "shows-position", ({ sound }) => sound > 1);
}
