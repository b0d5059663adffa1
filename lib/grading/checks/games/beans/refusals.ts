/**
 * Illegal picks in one-pile Nim. Each game is played twice, with the illegal pick and without: it
 * was refused if the rest of the two games is the same.
 */

import { claimsOf, markPlayers, soundsFinal } from "../../../reading/endings.ts";
import { nameOf, opponent } from "../../../reading/players.ts";
import { counted, hasLetter, listed } from "../../../reading/text.ts";
import { describeStop } from "../../dialogue.ts";
import { tookWayOut } from "../opening.ts";
import { reportShortest, type Suspicion } from "../suspicion.ts";
import type { Played } from "../typing.ts";
import { learnAsidesOf, playPlans, type TwoPlayer } from "./games.ts";
import { untilOver } from "./roles.ts";
import { namingOf } from "./two_player.ts";

/** Picks to try, one after another, when so many beans are left. */
export interface BadPicks {
  left: number;
  picks: number[];
}

export interface PickTrial extends Suspicion {
  outcome: "refused" | "accepted" | "stopped" | "lost-turn" | "unclear";
  /** Whether the reply to it has anything that a legal pick does not bring. */
  complains: boolean;
}

/** With 7 beans left it is the first player's turn, and with 6 the second's. */
export const byEitherPlayer = (...picks: number[]): BadPicks[] =>
  picks.flatMap((pick) => [7, 6].map((left) => ({ left, picks: [pick] })));

export const TOO_MANY: BadPicks[] = [{ left: 2, picks: [3] }, { left: 1, picks: [2] }, {
  left: 1,
  picks: [3],
}];

/** One loop for each rule, one after the other, lets the second kind of mistake through. */
export const REPEATED: BadPicks[] = [
  { left: 7, picks: [0, 0] },
  { left: 6, picks: [4, 4] },
  { left: 2, picks: [3, 0] },
  { left: 2, picks: [0, 3] },
  { left: 2, picks: [3, 3] },
  { left: 7, picks: Array(12).fill(0) },
  { left: 7, picks: Array(12).fill(4) },
];

function compare(
  match: TwoPlayer,
  { left, picks }: BadPicks,
  at: number,
  played: Played,
  twin: Played,
): PickTrial {
  const { prompts, players, counter } = match;
  const asked = at > 0 || players?.inQuestion
    ? players?.mover(played.replies[at].output) ?? null
    : null;
  const [who, other] = asked === null
    ? ["a player", "the other"]
    : [asked, opponent(asked)].map((p) => nameOf(players!, p));
  const tried = picks.length > 3
    ? `${picks[0]} ${picks.length} times`
    : listed(picks).replace(" and ", " and then ");
  const result = (outcome: PickTrial["outcome"], what: string, reply: number): PickTrial => ({
    outcome,
    complains: hasLetter(prompts.news(played.replies[at + 1]?.output ?? "")),
    dialogue: played.until(reply),
    story: `With ${counted(left, "bean")} left, ${who} picked ${tried} and ${what}.`,
    unsure: outcome === "unclear",
    control: twin.until(at + 1).typed,
  });
  const next = at + picks.length + 1;
  for (let reply = at + 1; reply <= next; reply++) {
    const { stop, output } = played.replies[reply];
    if (stop.kind === "exited" && tookWayOut(played.until(reply))) {
      return result("unclear", "the program ended, as it had offered to", reply);
    }
    if (stop.kind !== "waiting" && (stop.kind !== "exited" || reply < next)) {
      return result(
        stop.kind === "exited" && soundsFinal(output) ? "accepted" : "stopped",
        `the program ${describeStop(stop)}`,
        reply,
      );
    }
  }
  const [ours, theirs] = [untilOver(played, prompts), untilOver(twin, prompts)];
  const [shown, expected] = [played.replies[next], twin.replies[at + 1]].map(({ output }) =>
    counter?.written && left > 2 ? counter.read(output) : []
  );
  if (shown.length > 0 && expected.length > 0 && !shown.some((count) => expected.includes(count))) {
    const what = `it was taken: after a pick of 1 more, ${shown[0]} were left, not ${expected[0]}`;
    return { ...result("accepted", what, next), shown: [shown[0]] };
  }
  // A refusal may well speak of winning: what counts is where the game really stops.
  const lastsAlike = theirs.over &&
    prompts.isOver(played.replies[theirs.picks + picks.length] ?? played.replies[0]) &&
    (ours.picks === theirs.picks + picks.length ||
      ours.picks < next && played.replies.length === twin.replies.length + picks.length);
  const isStuck = theirs.over && !ours.over &&
    played.replies.slice(next).every(({ output }) => output === played.replies[next].output);
  if (isStuck) return result("stopped", "the program then refused even a pick of 1", next);
  if (theirs.over && !lastsAlike) {
    return result("accepted", "it was taken: the game ended at the wrong pick", ours.picks);
  }
  if (!theirs.over && shown.length === 0) return result("unclear", "the game never ended", next);
  const mover = (game: Played, reply: number): number | null =>
    left > 1 ? players?.mover(game.replies[reply].output) ?? null : null;
  const [after, afterTwin] = [mover(played, next), mover(twin, at + 1)].map((player, i) =>
    player === null || asked === null
      ? player
      : Number(player === players!.mover([played, twin][i].replies[at].output))
  );
  const wrongly = players?.inQuestion && asked !== null &&
    prompts.likeness(played.replies[next - 1].output) >= 0.6 &&
    players.mover(played.replies[next - 1].output) === opponent(asked);
  if (wrongly || (after !== null && afterTwin !== null && after !== afterTwin)) {
    return result("lost-turn", `the turn passed to ${other}`, wrongly ? next - 1 : next);
  }
  const { mentions } = namingOf(match);
  const [winner, twinWinner] = [
    played.replies[theirs.picks + picks.length],
    twin.replies[theirs.picks],
  ]
    .map((reply) =>
      theirs.over
        ? claimsOf(markPlayers(prompts.news(reply.output), mentions))[0]?.winner
        : undefined
    );
  if (winner !== undefined && twinWinner !== undefined && winner !== twinWinner) {
    return result(
      "lost-turn",
      "it counted as a turn: the game went to the other player",
      ours.picks,
    );
  }
  const turnSeen = (after !== null && afterTwin !== null) || winner !== undefined;
  return turnSeen || !picks.includes(0)
    ? result("refused", "was asked again", next)
    : result("unclear", "no one is named", next);
}

/** Tries each in a game that is otherwise all picks of 1, the smallest game that the program allows. */
export async function tryPicks(match: TwoPlayer, trials: BadPicks[]): Promise<PickTrial[]> {
  const beans = match.games.some((game) => game.beans === 7 && game.fault?.kind !== "pick")
    ? 7
    : match.beans;
  const ones = (count: number): number[] => Array(count).fill(1);
  const refusals: PickTrial[] = [];
  for (const trial of trials) {
    if (trial.left > beans) continue;
    const before = ones(beans - trial.left);
    const after = ones(trial.left + 3);
    const [twin, played] = await playPlans(match, beans, [[...before, ...after], [
      ...before,
      ...trial.picks,
      ...after,
    ]], true);
    if (!played || untilOver(twin, match.prompts).picks <= before.length) continue;
    refusals.push(compare(match, trial, before.length, played, twin));
    if (["accepted", "stopped"].includes(refusals.at(-1)!.outcome)) break;
  }
  const faults = refusals.filter(({ outcome }) => outcome !== "refused");
  return await learnAsidesOf(match, faults) ? await tryPicks(match, trials) : refusals;
}

/** Fails on a pick with one of the `faulty` outcomes, and passes if any was seen to be refused. */
export function judgeRefusals(
  match: TwoPlayer,
  refusals: PickTrial[],
  faulty: PickTrial["outcome"][],
  rule: string,
): void {
  reportShortest(
    refusals.filter(({ outcome }) => faulty.includes(outcome)).map((one) => ({
      ...one,
      story: `${one.story} ${rule}`,
    })),
  );
  if (refusals.some(({ outcome }) => outcome === "refused" || outcome === "lost-turn")) return;
  (refusals[0]?.dialogue ?? match.sample.until(99)).review(`${rule} Does the program see to that?`);
}
