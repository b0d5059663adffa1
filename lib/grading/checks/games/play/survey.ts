/** Plays the book's games. One fault may spoil many, and is then their one flaw. */

import type { Naming } from "../../../reading/announcements.ts";
import { findPlayers, halfNamed, type Players } from "../../../reading/players.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { hasLetter } from "../../../reading/text.ts";
import { learnAsides } from "./asides.ts";
import type { Round } from "./computer.ts";
import { type Format, plansOf, playPlans } from "./format.ts";
import { type Asking, type Match, matchOf, shows, type Topic } from "./match.ts";
import { mayUseColour, proseOf, reportShortest, suspect } from "./stories.ts";
import type { Played, Suspicion } from "./stories.ts";
import { outputsOf, type Reply, until } from "./typing.ts";

export interface Survey extends Asking {
  matches: Match[];
  players: Players | null;
  /** Against the computer, each pick and its answer. */
  rounds?: Round[];
  /** What endings may call the players, once that has been worked out. */
  naming?: Naming;
}

/** Where a reply says whose turn it is. A grid's marks would be taken for players. */
export const wordsAbout = ({ game }: Format, { output }: Reply): string =>
  game.shows === "board" ? proseOf(output) : output;

/** The player whom a reply asks to move. Two such add up to 1 only if they are opponents. */
export const moverIn = ({ format, players }: Survey, reply: Reply): number =>
  players?.mover(wordsAbout(format, reply)) ?? NaN;

/** The outputs that asked for a game's moves, as far as it was sound. */
export const questionsOf = (format: Format, { replies, sound, flaw }: Match): string[] =>
  replies.slice(0, flaw ? sound + 1 : sound).map((reply) => wordsAbout(format, reply));

/** The first flaw, or the first that costs this check. */
export const flawOf = ({ matches }: Pick<Survey, "matches">, topic?: Topic): Match["flaw"] =>
  matches.find(({ flaw }) => flaw && flaw.topic === (topic ?? flaw.topic))?.flaw;

/** Gives each game that one fault has spoilt in another way that fault as its flaw. */
function chargeOnce(played: Omit<Survey, "players">): void {
  const { format, format: { against, reader, game }, matches } = played;
  const blame = (topic: Topic, effect: Topic): void => {
    const cause = matches.find((one) =>
      one.flaw?.topic === topic && !one.flaw.unsure && !one.ending
    );
    for (const match of matches.filter(({ flaw }) => cause && flaw?.topic === effect)) {
      Object.assign(match, { flaw: cause!.flaw, ending: undefined });
    }
  };
  // A wrong move gives a wrong board, and a secret that moves a wrong end.
  blame("legal-moves", "shows-position");
  if (against === "nobody") blame("shows-position", "ends");
  // With one pile, the game in which every pick is 1 tells a wrong end from a wrong pick.
  const [ones] = game.shows === "count" ? matches : [];
  if (ones?.flaw?.topic === "legal-moves") blame("legal-moves", "ends");
  for (const match of ones ? matches : []) {
    const { flaw, replies, turns, sound } = match;
    const isLast = flaw?.topic === "legal-moves" && sound === turns.length - 1;
    if (isLast && ones.flaw?.topic === "ends") match.flaw = ones.flaw;
    const isShown = (at: number) => turns[at] && shows(format, replies[at + 1], turns[at].after);
    if (flaw?.topic === "ends" && ones.ending && ![sound, sound - 1].some(isShown)) {
      flaw.topic = "legal-moves";
    }
  }
  // One mark for both players may be two colours. If games go wrong, it is the cause of it all.
  const [[one, other] = [], [{ opening, replies }]] = [reader?.marks, matches];
  if (!one || one !== other || !flawOf(played)) return;
  const story = `The first two moves both made the mark ${one}. The players should take turns.`;
  // An answer before the game may have chosen the computer for an opponent.
  const unsure = opening.some((line) => !/^(?:[XO]|\p{Lu}\p{Ll}+)?$/u.test(line)) ||
    mayUseColour(format);
  const flaw = { topic: "alternates", ...suspect(played, replies[2], story, unsure) };
  for (const match of matches) Object.assign(match, { flaw, sound: 1, ending: undefined });
}

/** Learns the program's questions from the replies from which a game is seen to go on. */
export function askingOf({ format, matches }: Played): Asking {
  const ordinary = matches.flatMap(({ turns, replies }) => {
    const isShown = (at: number): boolean => shows(format, replies[at + 1], turns[at].after);
    const waits = (at: number): boolean => replies[at + 1]?.stop.kind === "waiting";
    const count = turns.findIndex(({ settles }, at) =>
      settles || at === turns.length - 1 || !waits(at) || !isShown(at) || !isShown(at + 1) ||
      // Empty piles need not be shown, so any last words would seem to show them.
      (at + 2 < turns.length || format.game.shows === "piles") && !waits(at + 1)
    );
    return replies.slice(1, count + 1);
  });
  const [starts, firsts] = [0, 1].map((at) => matches.flatMap(({ replies }) => replies[at] ?? []));
  const halves = [...firsts, ...ordinary].flatMap(({ pieces }) => pieces.slice(0, -1));
  const prompts = new Prompts([...format.asks, ...outputsOf(ordinary)], outputsOf(starts));
  const [seconds, retries] = [new Prompts(halves.filter(hasLetter)), new Prompts(format.retries)];
  return { format, matches, prompts, seconds, retries };
}

export async function survey(format: Format): Promise<Survey> {
  const [plans, matches, [{ opening }]] = [plansOf(format), [] as Match[], format.starts];
  const all = await playPlans(format.context, plans);
  const games = all.map((replies, at) => ({ ...plans[at], replies }));
  const asking = askingOf({ format, matches: games });
  for (const game of games) matches.push(await matchOf(asking, game));
  const played = { ...asking, matches };
  // A question may come so late in a game that it has not been met before.
  const puzzling = matches.flatMap(({ flaw }) => flaw?.dialogue ?? []);
  if (await learnAsides(format, puzzling, opening.length)) return await survey(format);
  const questions = matches.map((match) => questionsOf(format, match));
  chargeOnce(played);
  // Where the first moves all go wrong, the questions after them may still name the players.
  const early = matches.map(({ replies }) => replies.slice(0, 5).map((r) => wordsAbout(format, r)));
  const players = (format.proof.names?.length === 1 ? halfNamed(questions[0]) : null) ??
    findPlayers(questions) ??
    (questions.flat().length < 2.5 * matches.length ? findPlayers(early) : null);
  return { ...played, players };
}

/** Sends a check to a person, with the first game, or so many of its moves. */
export function askAbout({ matches }: Survey, question: string, moves = Infinity): never {
  return until(matches[0].replies, moves).review(question);
}

/** The same, because a flaw has left no evidence for it. */
export function untried(survey: Survey, cause: Suspicion | undefined = flawOf(survey)): never {
  const question = "So this could not be tried. Would it work otherwise?";
  cause?.dialogue.review(`${cause.story} ${question}`);
  askAbout(survey, `No game came to that. ${question}`);
}

/** Ends the check on its flaws. With none, it passes only if some game is evidence for it. */
export function judgeTopic(survey: Survey, topic: Topic, isEvidence = (_: Match): unknown => true) {
  reportShortest(survey.matches.flatMap(({ flaw }) => flaw?.topic === topic ? [flaw] : []));
  if (!survey.matches.some(isEvidence)) untried(survey);
}
