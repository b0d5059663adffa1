/** Plays the book's games. One fault may spoil many, and is then their one flaw. */

import { findPlayers, halfNamed, type Players } from "../../../reading/players.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { hasLetter } from "../../../reading/text.ts";
import { learnAsides } from "./asides.ts";
import type { Round } from "./computer.ts";
import { type Format, type Plan, plansOf, playPlans } from "./format.ts";
import { type Asking, type Match, matchOf, shows, type Topic } from "./match.ts";
import { mayUseColour, type Played, proseOf, suspect } from "./stories.ts";
import { reportShortest, type Suspicion } from "./suspicion.ts";
import type { Reply } from "./typing.ts";

export interface Survey extends Asking {
  matches: Match[];
  players: Players | null;
  /** Against the computer, each pick and its answer. */
  rounds?: Round[];
}

/** Where a reply says whose turn it is. A grid's marks would be taken for players. */
export const wordsAbout = ({ game }: Format, { output }: Reply): string =>
  game.shows === "board" ? proseOf(output) : output;

/** The outputs that asked for a game's moves, as far as it was sound. */
export const questionsOf = (format: Format, { replies, sound, flaw }: Match): string[] =>
  replies.slice(0, flaw ? sound + 1 : sound).map((reply) => wordsAbout(format, reply));

/** Gives each game that one fault has spoilt in another way that fault as its flaw. */
function chargeOnce(asking: Asking, matches: Match[]): void {
  const { against, reader, game } = asking.format;
  const blame = (topic: Topic, effect: Topic): void => {
    const cause = matches.find(({ flaw, ending }) =>
      flaw?.topic === topic && !flaw.unsure && !ending
    );
    for (const match of matches.filter(({ flaw }) => cause && flaw?.topic === effect)) {
      Object.assign(match, { flaw: cause!.flaw, ending: undefined });
    }
  };
  // A wrong move gives a wrong board, and a secret that moves a wrong end.
  blame("legal-moves", "shows-position");
  if (against === "nobody") blame("shows-position", "ends");
  const plainest = game.shows === "count" ? matches[0].flaw : undefined;
  if (plainest?.topic === "legal-moves") blame("legal-moves", "ends");
  for (const match of plainest?.topic === "ends" ? matches : []) {
    if (match.flaw?.topic === "legal-moves" && match.sound === match.turns.length - 1) {
      match.flaw = plainest;
    }
  }
  // Where picks of 1 end the game rightly, a wrong end that no count explains is due to larger ones.
  for (
    const { flaw, replies, turns, sound } of game.shows === "count" && matches[0].ending
      ? matches
      : []
  ) {
    const isShown = [sound, sound - 1].some((at) =>
      turns[at] && shows(asking.format, replies[at + 1], turns[at].after)
    );
    if (flaw?.topic === "ends" && !isShown) flaw.topic = "legal-moves";
  }
  // One mark for both players may be two colours. If games go wrong, it is the cause of it all.
  const [one, other] = reader?.marks ?? [];
  if (one && one === other && matches.some(({ flaw }) => flaw)) {
    const story = `The first two moves both made the mark ${one}. The players should take turns.`;
    // An answer before the game may have chosen the computer for an opponent.
    const isChosen = matches[0].opening.some((line) => !/^(?:[XO]|\p{Lu}\p{Ll}+)?$/u.test(line));
    const suspicion = suspect(
      asking,
      matches[0].replies[2],
      story,
      isChosen || mayUseColour(asking.format),
    );
    const flaw = { topic: "alternates", ...suspicion };
    for (const match of matches) Object.assign(match, { flaw, sound: 1, ending: undefined });
  }
}

/** Learns the program's questions from the replies from which a game is seen to go on. */
export function askingOf(played: Played): Asking {
  const { format, matches } = played;
  const ordinary = matches.flatMap(({ turns, replies }) => {
    const isShown = (at: number): boolean => shows(format, replies[at + 1], turns[at].after);
    const count = turns.findIndex(({ settles }, at) =>
      settles || at === turns.length - 1 || replies[at + 1]?.stop.kind !== "waiting" ||
      !isShown(at) || !isShown(at + 1) ||
      // Empty piles need not be shown, so any last words would seem to show them.
      (at + 2 < turns.length || format.game.shows === "piles") &&
        replies[at + 2].stop.kind !== "waiting"
    );
    return replies.slice(1, count + 1);
  });
  const firsts = matches.flatMap(({ replies }) => replies.slice(1, 2));
  return {
    ...played,
    prompts: new Prompts(
      [...format.asks, ...ordinary.map(({ output }) => output)],
      matches.map(({ replies }) => replies[0].output),
    ),
    seconds: new Prompts(
      [...firsts, ...ordinary].flatMap(({ pieces }) => pieces.slice(0, -1)).filter(hasLetter),
    ),
    retries: new Prompts(format.retries),
  };
}

export async function play(
  format: Format,
  plans: Plan[],
): Promise<Omit<Survey, "players">> {
  const games = await playPlans(format.context, plans);
  const asking = askingOf({
    format,
    matches: games.map((replies, at) => ({ ...plans[at], replies })),
  });
  const matches: Match[] = [];
  for (const [at, replies] of games.entries()) {
    matches.push(await matchOf(asking, plans[at], replies));
  }
  return { ...asking, matches };
}

export async function survey(format: Format): Promise<Survey> {
  const played = await play(format, plansOf(format));
  const { matches } = played;
  // A question may come so late in a game that it has not been met before.
  const puzzling = matches.flatMap(({ flaw }) =>
    flaw && (flaw.unsure || format.game.shows === "count") ? [flaw.dialogue] : []
  );
  if (await learnAsides(format, puzzling, format.starts[0].opening.length)) {
    return await survey(format);
  }
  const questions = matches.map((match) => questionsOf(format, match));
  chargeOnce(played, matches);
  // Where the first moves all go wrong, the questions after them may still name the players.
  const early = matches.map(({ replies }) =>
    replies.slice(0, 5).map((one) => wordsAbout(format, one))
  );
  const players = (format.proof.names?.length === 1 ? halfNamed(questions[0]) : null) ??
    findPlayers(questions) ??
    (questions.flat().length < 2.5 * matches.length ? findPlayers(early) : null);
  return { ...played, players };
}

/** Sends a check to a person, because the first flaw has left no evidence for it. */
export function untried(
  { matches }: Survey,
  cause: Suspicion | undefined = matches.find(({ flaw }) => flaw)?.flaw,
): never {
  const dialogue = cause?.dialogue ?? matches[0].replies.at(-1)!.dialogue();
  return dialogue.review(
    `${
      cause?.story ?? "No game came to that."
    } So this could not be tried. Would it work otherwise?`,
  );
}

/** Ends the check on its flaws. With none, it passes only if some game is evidence for it. */
export function judgeTopic(
  survey: Survey,
  topic: Topic,
  isEvidence: (match: Match) => unknown,
): void {
  reportShortest(survey.matches.flatMap(({ flaw }) => flaw?.topic === topic ? [flaw] : []));
  if (!survey.matches.some(isEvidence)) untried(survey);
}
