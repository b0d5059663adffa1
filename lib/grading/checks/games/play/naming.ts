/** What a program calls its players, and whom its endings give a game to. */

import { mentionsOf } from "../../../reading/endings.ts";
import {
  firstMover,
  nameOf,
  NAMES,
  opponent,
  ORDINALS,
  type Player,
} from "../../../reading/players.ts";
import {
  hasLetter,
  linesOf,
  numbersOf,
  questionOf,
  withNumerals,
  wordsOf,
} from "../../../reading/text.ts";
import { numbersIn } from "../../../reading/views.ts";
import { type Match, newsOf } from "./match.ts";
import { dialogueOf } from "./stories.ts";
import { questionsOf, type Survey } from "./survey.ts";
import type { Reply } from "./typing.ts";
import { type Announcement, announcement, type Ending, type Naming } from "./winner.ts";

const NO_NAME = /^(?:the|you|your|there|now|beans?|sticks?|it|el|la|le|l|der|die|il|o|a|de)$/;

/** The person is whom the questions address. The computer is what begins the line with its pick. */
function namingAgainstComputer({ matches, format }: Survey): Naming {
  const [first, second] = matches[0].replies;
  const question = questionOf(second.output);
  const isSecond = question.includes(NAMES[1]) && !question.includes(NAMES[0]);
  const [ours, theirs] = isSecond ? NAMES.toReversed() : NAMES;
  const subjects = matches.flatMap(({ turns, replies, sound }) =>
    turns.slice(0, sound - 1).map(({ before, move, after }, at) =>
      linesOf(replies[at + 1].output).filter((line) =>
        numbersOf(withNumerals(line)).includes(
          numbersIn(before)[0] - move[0] - numbersIn(after)[0],
        ) && !line.includes(ours)
      ).flatMap((line) =>
        wordsOf(line).find((word) => hasLetter(word) && !NO_NAME.test(word)) ?? []
      )
    )
  );
  const usual = wordsOf(linesOf(first.output).slice(-2).join(" "));
  const own = (subjects[0] ?? []).filter((word) =>
    !usual.includes(word) && subjects.every((words) => words.includes(word))
  );
  const them = ["computer|cpu|machine|robot|bot|ai|i|me|player 2", theirs.toLowerCase(), ...own]
    .join("|");
  // In "Computer, you win!" the "you" is not the person.
  const you = `(?<!\\b(?:${them})[,!]? )you(?! (?:win|won),? (?:${them})\\b)`;
  return {
    mentions: [`${ours.toLowerCase()}|${you}|player 1|human|player(?! \\d)`, them],
    names: [format.proof.names?.length ? ours : "the person", "the computer"],
    lastMoveWins: lastMoveWins(format),
  };
}

const lastMoveWins = ({ game, starts }: Survey["format"]): boolean =>
  game.rules && game.shows !== "board"
    ? game.rules.result(game.rules.start(starts[0].numbers.map(() => 0))) !== 0
    : game.book([[]]).every(({ result, turns }) => result !== opponent(turns.at(-1)!.mover));

/** Which of the program's two players makes a game's move, if they take turns. */
export function seatOf({ format, players }: Survey, match: Match, mover: Player): Player {
  return firstMover(players, questionsOf(format, match)) === 0 ? mover : opponent(mover);
}

/**
 * What the two players may be called. A mark, and the label in a question, are seen to be theirs.
 * That a number or a name goes with the order of play is only `presumed`.
 */
export function namingOf(survey: Survey, presumed = true): Naming {
  const { format, players, matches } = survey;
  if (format.against === "computer") return namingAgainstComputer(survey);
  const [a, b] = format.reader?.marks ?? [];
  const marks = a === b ? [] : [a!, b!].map((mark) => mark.toLowerCase());
  const labels = players && !players.labels.some((label) => marks.includes(label)) ? players : null;
  const has = (label: string): boolean =>
    marks.includes(label) || labels?.labels.includes(label) === true;
  const numbered = (all: string[], title: string | null = null) =>
    mentionsOf({ labels: [all[0], all[1]], title });
  const fromZero = matches.some(({ ending }) => /player\W{0,2}0/i.test(ending?.output ?? ""));
  const [first, second] = ([0, 1] as const).map((seat) => {
    const mover = seatOf(survey, matches[0], seat);
    const [mark, order] = [marks[mover], ["ada", "1", "0"].some(has) && labels ? seat : mover];
    const mentions = [
      labels?.labels[seat] && (labels.sure || presumed) && mentionsOf(labels)[seat],
      mark &&
      (/^[\da]$/.test(mark)
        ? numbered(marks, players?.title)[mover]
        : `${RegExp.escape(mark)}(?:'?s)?`),
      presumed && !has("1") && numbered(fromZero ? ["0", "1"] : ["1", "2"])[order],
      presumed && !has("ada") && !has("ben") && NAMES[order].toLowerCase(),
      presumed && !mark && "row" in format.game.parts && "xo"[mover],
    ];
    const name = mark ? [a!, b!][mover] : labels ? nameOf(labels, seat) : ORDINALS[seat];
    return { mention: mentions.filter(Boolean).join("|") || "(?!)", name };
  });
  return {
    mentions: [first.mention, second.mention],
    names: [first.name, second.name],
    lastMoveWins: lastMoveWins(format),
    nameless: players?.labels[1] === "" ? 1 : undefined,
  };
}

/** A won game's ending, or another reply in its place, with its winner by the rules. */
export function endingOf(survey: Survey, match: Match, reply: Reply = match.ending!): Ending {
  const { format, players } = survey;
  const at = match.replies.indexOf(match.ending!) - 1;
  const { mover } = match.turns[at];
  // The program's own word on whose move it was comes first: taking turns is another check.
  const asked = at > 0 && !format.reader?.marks ? players?.mover(match.replies[at].output) : null;
  const you = asked ?? seatOf(survey, match, mover);
  return {
    get dialogue() {
      return dialogueOf(survey, reply);
    },
    text: format.reader?.marks
      ? newsOf(survey, reply).replace(/([XO])(?=wins?|won|has|is)/g, "$1 ")
      : survey.prompts.news(reply.output),
    winner: match.result === mover ? you : opponent(you),
    you: format.against === "computer" ? undefined : you,
    reason: match.why,
  };
}

/** How each game's ending, or another reply in its place, compares with its true winner. */
export function announcer(
  survey: Survey,
): (match: Match, reply?: Reply) => Announcement | undefined {
  const naming = namingOf(survey);
  return (match, reply) =>
    match.ending && match.result !== "draw"
      ? announcement(endingOf(survey, match, reply), naming)
      : undefined;
}
