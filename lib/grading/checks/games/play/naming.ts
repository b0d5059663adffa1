/** What a program calls its players, and whom its endings give a game to. */

import { announcement, type Ending, type Naming } from "../../../reading/announcements.ts";
import { mentionsOf } from "../../../reading/endings.ts";
import { firstMover, nameOf, NAMES, opponent, type Player } from "../../../reading/players.ts";
import { linesOf, numbersOf, questionOf, withNumerals, wordsOf } from "../../../reading/text.ts";
import { lastMoveWins } from "./format.ts";
import { type Match, newsOf } from "./match.ts";
import { questionsOf, type Survey } from "./survey.ts";
import type { Reply } from "./typing.ts";

const NO_NAME = /^(?:\d+|the|you|your|there|now|beans?|sticks?|it|el|la|le|l|der|die|il|o|a|de)$/;

const GLUED_MARK = /(?<=player|\b)(?:[XO0]|Ada|Ben)(?=wins?|won|has|is|\b)|\b[12](?=[a-z]{3})/gi;

/** The person is whom the questions address. The computer is what begins the line with its pick. */
function namingAgainstComputer({ matches: [{ replies }], rounds, format }: Survey): Naming {
  const question = questionOf(replies[1].output);
  const isSecond = question.includes(NAMES[1]) && !question.includes(NAMES[0]);
  const [ours, theirs] = isSecond ? NAMES.toReversed() : NAMES;
  const subjects = rounds!.filter(({ match, at }) => at < match.sound - 1).map(({ reply, taken }) =>
    linesOf(reply.output)
      .filter((line) => numbersOf(withNumerals(line)).includes(taken) && !line.includes(ours))
      .flatMap((line) => wordsOf(line).find((word) => !NO_NAME.test(word)) ?? [])
  );
  const usual = wordsOf(linesOf(replies[0].output).slice(-2).join(" "));
  const own = (subjects[0] ?? [])
    .filter((word) => !usual.includes(word) && subjects.every((words) => words.includes(word)));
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

/** Which of the program's two players makes a game's move, if they take turns. */
export const seatOf = ({ format, players }: Survey, match: Match, mover: Player): Player =>
  firstMover(players, questionsOf(format, match)) === 0 ? mover : opponent(mover);

/**
 * What the two players may be called. A mark, and the label in a question, are seen to be theirs.
 * That a number or a name goes with the order of play is only `presumed`.
 */
export function namingOf(survey: Survey, presumed = true): Naming {
  const { format, players, matches } = survey;
  if (format.against === "computer") return namingAgainstComputer(survey);
  const drawn = new Set(format.reader?.marks).size === 2 ? format.reader!.marks! : [];
  const marks = drawn.map((mark) => mark.toLowerCase());
  const labels = players?.labels.some((label) => marks.includes(label)) ? null : players;
  const has = (label: string): boolean => [...marks, ...labels?.labels ?? []].includes(label);
  const numbered = ([a, b]: string[] | string, title: string | null = null) =>
    mentionsOf({ labels: [a, b], title });
  const fromZero = [/player\W{0,2}0/i, /player\W{0,2}1/i]
    .every((player) => matches.some(({ ending }) => player.test(ending?.output ?? "")));
  const [[first, one], [second, other]] = ([0, 1] as const).map((seat) => {
    const mover = seatOf(survey, matches[0], seat);
    const [mark, order] = [marks[mover], ["ada", "1", "0"].some(has) && labels ? seat : mover];
    const isShort = /^[\da]$/.test(mark);
    const mentions = [
      labels?.labels[seat] && (labels.sure || presumed) && mentionsOf(labels)[seat],
      mark && (isShort ? numbered(marks, players?.title)[mover] : `${RegExp.escape(mark)}(?:'?s)?`),
      presumed && !has("1") && numbered(fromZero ? "01" : "12")[order],
      presumed && !has("ada") && !has("ben") && NAMES[order].toLowerCase(),
      presumed && !mark && "row" in format.game.parts && "xo"[mover],
    ];
    const name = labels ? nameOf(labels, seat) : `the ${["first", "second"][seat]} player`;
    return [mentions.filter(Boolean).join("|") || "(?!)", drawn[mover] ?? name];
  });
  const names = [one, other];
  const nameless = players?.labels[1] === "" ? 1 : undefined;
  return { mentions: [first, second], names, lastMoveWins: lastMoveWins(format), nameless };
}

/** An ending's words, less a letter that both players' endings have: the "o" of "X é o vencedor". */
function markedWords(survey: Survey, { result }: Match, reply: Reply): string {
  const twin = survey.matches.find((one) => one.ending && one.result === 1 - +result)?.ending;
  const [own, other] = [reply, twin ?? reply].map((one) =>
    newsOf(survey, one).replace(GLUED_MARK, " $& ").replace(/ +/g, " ").split(/([^\p{L}\d]+)/u)
  );
  const isTold = own.some((word, at) => /^(?:xo|ox|12|21|adaben|benada)$/i.test(word + other[at]));
  return own.filter((word, at) => !isTold || !/^(?:oo|xx)$/i.test(word + other[at])).join("");
}

/** A won game's ending, or another reply in its place, with its winner by the rules. */
export function endingOf(survey: Survey, match: Match, reply = match.ending!): Ending {
  const [{ format, players, prompts }, at] = [survey, match.replies.indexOf(match.ending!) - 1];
  const [{ mover }, marks] = [match.turns[at], format.reader?.marks];
  // The program's own word on whose move it was comes first: taking turns is another check.
  const asked = at > 0 && !marks ? players?.mover(match.replies[at].output) : null;
  const you = asked ?? seatOf(survey, match, mover);
  return {
    text: marks ? markedWords(survey, match, reply) : prompts.news(reply.output),
    winner: match.result === mover ? you : opponent(you),
    you: format.against === "computer" ? undefined : you,
  };
}

/** How a won game's ending, or another reply in its place, compares with its true winner. */
export function announced(survey: Survey, match: Match, reply = match.ending) {
  if (!match.ending || match.result === "draw") return;
  return announcement(endingOf(survey, match, reply), survey.naming ??= namingOf(survey));
}
