/** Plays planned games of one-pile Nim, and reads each pick's reply. */

import { type Counter, findCounter } from "../../../reading/counter.ts";
import { findPlayers, NAMES, type Players } from "../../../reading/players.ts";
import {
  counted,
  hasLetter,
  numbersOf,
  questionOf,
  skeleton,
  wordsOf,
} from "../../../reading/text.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { describeStop } from "../../dialogue.ts";
import { learnAsides } from "../asides.ts";
import { fixedRandom, fixedSeeds } from "../starts.ts";
import type { Suspicion } from "../suspicion.ts";
import { type Played, playScripts } from "../typing.ts";
import { type Opening, untilOver } from "./roles.ts";

interface Plan {
  beans: number;
  picks: number[];
}

export interface BeanGame extends Plan {
  played: Played;
  /** How many picks were answered as the rules say. */
  sound: number;
  fault?: Suspicion & { kind: "pick" | "end" };
}

export interface TwoPlayer extends Opening {
  counter: Counter | null;
  players: Players | null;
  games: BeanGame[];
}

const sum = (picks: number[]): number => picks.reduce((a, b) => a + b, 0);

/** The outputs that asked for a game's picks, as far as it was sound. */
export const questionsOf = ({ played, sound, fault }: BeanGame): string[] =>
  played.replies.slice(0, fault ? sound + 1 : sound).map(({ output }) => output);

/** Whether the program starts with just so many beans when asked: it may refuse, or raise them. */
async function startsWith(opening: Opening, beans: number): Promise<boolean> {
  const { sample, prompts, beansAt } = opening;
  if (beans === opening.beans || beansAt === null) return beans === opening.beans;
  const [played] = await playPlans(opening, beans, [Array(beans + 4).fill(1)], true);
  const [{ output, stop }] = played.replies;
  const [usual, own] = [sample, played].map((one) => untilOver(one, prompts));
  const isAsLong = usual.over
    ? own.over && own.picks - beans === usual.picks - opening.beans
    : numbersOf(played.replies.at(1)?.output ?? "").includes(beans - 1);
  return stop.kind === "waiting" && prompts.likeness(output) >= 0.6 && isAsLong;
}

/** Finds any asides among the questions that some games met on their way to a fault. */
export function learnAsidesOf(
  { context, answers }: Opening,
  faults: Suspicion[],
): Promise<boolean> {
  const runs = faults.map(({ dialogue }) => dialogue.upTo(dialogue.typed.length - 1));
  return learnAsides(context, runs, answers.length, ["1", "2", "3"]);
}

/** Plays plans with the same number of beans, each from a start of its own unless they are twins. */
export async function playPlans(
  opening: Opening,
  beans: number,
  plans: number[][],
  twins = false,
): Promise<Played[]> {
  const { context, answers, beansAt, proof, kind } = opening;
  const seeds = fixedSeeds(`beans ${beans}`, plans.length);
  // A pile of the program's own may be random, and only the sample's is known.
  const isAlike = twins || (beansAt === null && kind === "two-player");
  return await playScripts(
    context,
    beansAt === null ? answers : answers.with(beansAt, String(beans)),
    plans.map((picks, i) => ({
      seed: isAlike ? opening.seed : seeds[i],
      answers: picks.map(String),
    })),
    proof,
  );
}

function readGame(
  { prompts }: Opening,
  retries: Prompts,
  counter: Counter | null,
  plan: Plan,
  played: Played,
  onesEnd: boolean,
): BeanGame {
  for (const [index, pick] of plan.picks.entries()) {
    const reply = played.replies[index + 1];
    const left = plan.beans - sum(plan.picks.slice(0, index + 1));
    const fault = (kind: "pick" | "end", what: string, more: Partial<Suspicion> = {}): BeanGame => {
      const story = `With ${counted(left + pick, "bean")} left, a pick of ${pick} ${what}`;
      const dialogue = played.until(index + 1);
      return { ...plan, played, sound: index, fault: { kind, dialogue, story, ...more } };
    };
    if (!reply) return { ...fault("pick", "was never asked for.", { unsure: true }), sound: -1 };
    if (reply.stop.kind !== "waiting" && reply.stop.kind !== "exited") {
      const what = `is legal, but the program ${describeStop(reply.stop)}.`;
      return fault(left === 0 ? "end" : "pick", what);
    }
    const shown = counter?.written ? counter.read(reply.output) : [];
    // With no count to read, picks of 1 that end the game rightly put the blame on larger ones.
    const blame = shown.includes(left) || !onesEnd || (counter?.written && left > 0)
      ? "end"
      : "pick";
    if (left === 0) {
      const isAnew = hasLetter(prompts.news(reply.output)) && plan.beans > 3 &&
        numbersOf(reply.output).includes(plan.beans);
      const isAsked = prompts.asks(reply.output) || retries.likeness(reply.output) >= 0.6;
      if (prompts.isOver(reply) || !isAsked || isAnew) break;
      return fault(blame, "takes the last bean, but the program asked for another pick.", {
        // Words that no pick brings may be an ending, and the question that of a new game.
        unsure: plan.beans <= 3 && hasLetter(prompts.news(reply.output)),
      });
    }
    if (prompts.isOver(reply)) {
      // The last bean can only be taken, so a program may take it for the player.
      const unsure = left === 1 &&
        /\b(?:only|must|has to|forced|automatic)/i.test(prompts.news(reply.output));
      return fault(blame, `leaves ${left}, but the program ended the game.`, { unsure });
    }
    if (shown.length > 0 && !shown.includes(left) && left > 1) {
      const what = `should leave ${left}, but the program shows ${shown[0]}.`;
      return fault("pick", what, { shown: [shown[0]] });
    }
  }
  return { ...plan, played, sound: plan.picks.length };
}

/** Small games first, for short stories. Between them each player makes each pick, and ends on it. */
function plansFor({ context, beans }: Opening, small: number): Plan[] {
  const fixed = fixedRandom("picks");
  const endingIn = (beans: number, last: number[], random = fixed): Plan => {
    const picks = [...last];
    while (sum(picks) < beans) {
      picks.unshift(Math.min(beans - sum(picks), 1 + Math.floor(random() * 3)));
    }
    return { beans, picks };
  };
  const endings = [[1, 3, 3], [2, 3, 2], [3, 3, 1], [1, 2, 1, 3], [3, 1, 1, 2], [1, 3, 2, 1]];
  return [
    ...endings.map((picks) => endingIn(small, picks)),
    { beans: 3, picks: [3] },
    ...[12, 12, 30].map((beans, i) => endingIn(beans, [i + 1])),
    endingIn(beans, [3], () => 0.9),
    endingIn(beans, [1, 2]),
    endingIn(beans, [1], context.random("picks")),
  ].filter((plan) => sum(plan.picks) === plan.beans);
}

/** Two players of whom one is called by name and the other by nothing, as when a name was lost. */
function halfNamed({ proof }: Opening, questions: string[]): Players | null {
  const later = questions.slice(1);
  const name = NAMES.map((name) => name.toLowerCase()).find((name) =>
    later.some((output) => wordsOf(output).includes(name))
  );
  if (proof.names.length !== 1 || !name) return null;
  const isCalled = (output: string): boolean => wordsOf(questionOf(output)).includes(name);
  if (later.some((output, i) => i > 0 && isCalled(output) === isCalled(later[i - 1]))) return null;
  const others = later.filter((output) => !isCalled(output)).map(questionOf).map(skeleton);
  return {
    labels: [name, ""],
    title: null,
    sure: true,
    inQuestion: false,
    mover: (output) =>
      isCalled(output) ? 0 : others.includes(skeleton(questionOf(output))) ? 1 : null,
  };
}

/** Plays legal games, and learns from them how the program shows the count and the players. */
export async function playTwoPlayer(opening: Opening): Promise<TwoPlayer> {
  const { sample, prompts, beans } = opening;
  const { over, picks } = untilOver(sample, prompts);
  const onesEnd = over && picks === beans;
  const outputs = sample.replies.slice(0, Math.min(picks, 15, beans)).map(({ output }) => output);
  const right = findCounter(
    outputs,
    (counts) => counts.every((n, pick) => n === beans - pick || (pick === 0 && n === null)),
  );
  // A game that does not last as long as it should is told truly by a count that falls wrongly.
  const counter = right ?? (onesEnd ? null : findCounter(
    outputs,
    (counts) =>
      counts[0] === beans && counts.at(-1)! < beans - 2 &&
      counts.every((n, pick) => n !== null && n <= (counts[pick - 1] ?? n)),
  ));
  // A program that does not end may say so in the words in which it asks again.
  const [refused] = over ? [] : await playPlans(opening, beans, [[9]], true);
  const retries = new Prompts(refused?.replies.slice(1).map(({ output }) => output) ?? []);
  const games = [
    readGame(opening, retries, counter, { beans, picks: Array(beans).fill(1) }, sample, false),
  ];
  const small = await startsWith(opening, 7) ? 7 : beans;
  for (const [beans, alike] of Map.groupBy(plansFor(opening, small), ({ beans }) => beans)) {
    if (beans !== small && !await startsWith(opening, beans)) continue;
    const played = await playPlans(opening, beans, alike.map(({ picks }) => picks));
    games.push(
      ...played.map((one, i) => readGame(opening, retries, counter, alike[i], one, onesEnd)),
    );
  }
  if (await learnAsidesOf(opening, games.flatMap(({ fault }) => fault ?? []))) {
    const [again] = await playPlans(opening, beans, [Array(beans + 10).fill(1)], true);
    return await playTwoPlayer({ ...opening, sample: again });
  }
  const begun = games.filter(({ sound }) => sound >= 0);
  // Where picks of 1 are taken wrongly, so is the last, and the end is not at fault.
  for (const { fault } of counter && !right ? begun : []) if (fault) fault.kind = "pick";
  const players = halfNamed(opening, questionsOf(games[0])) ??
    findPlayers(begun.map(questionsOf)) ?? findPlayers([outputs]);
  return { ...opening, counter, games: begun, players };
}
