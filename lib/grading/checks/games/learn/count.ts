/** Learns a Nim with one pile: the way to an opponent, how the count is shown, and what piles to play. */

import { type Counter, findCounter } from "../../../reading/counter.ts";
import { Prompts } from "../../../reading/prompts.ts";
import { numbersOf } from "../../../reading/text.ts";
import { numbersIn, type Reader } from "../../../reading/views.ts";
import type { Context } from "../../context.ts";
import type { Format, Game, Start } from "../play/format.ts";
import { outputSoFar, soundStarts } from "../play/starts.ts";
import { typeOne } from "../play/typing.ts";
import { asksOf, ones, outputsOf, until, untilOver, type Way } from "./count_roles.ts";
import { findWays, type Ways } from "./count_ways.ts";
import { failIfNotOffered, modesFault } from "./modes.ts";
import { notationsFor } from "./notations.ts";
import { noGame, Unplayable } from "./unplayable.ts";

/** The other piles that are asked for, and the games against the computer. */
const [SIZES, COMPUTER_GAMES] = [[7, 3, 12, 30], 24];

/** One search serves both modes. */
const searched = (): { ways?: Promise<Ways> } => ({});

function wayTo(ways: Ways, game: Game, against: Way["kind"]): Way {
  const [[wanted], others] = [ways[against], ways[against === "person" ? "computer" : "person"]];
  const [[other], { attempt }, isEither] = [others, ways, game.against === "either"];
  if (wanted) return wanted;
  if (other && !isEither) {
    // Picks that take too many look like a computer's, but two names come back.
    if (against === "computer" || !other.isCounted || other.proof.names.length !== 1) return other;
    const story = "Only one person is asked to pick, and more go than they take. " +
      "The game should be between two people, who take turns.";
    throw new Unplayable(until(other.sample, 2), story, ["names", "alternates"]);
  }
  if (other) failIfNotOffered(others);
  if (attempt && !attempt.waiting) {
    const story = attempt.storyOfStop("go on with the game until none are left");
    throw new Unplayable(attempt, story, isEither ? ["modes"] : undefined);
  }
  if (!other) noGame(ways, attempt);
  return until(other.sample, 2).review(
    `The referee found no answer that begins a game against ${
      against === "person" ? "a" : "the"
    } ${against}. Is there one?`,
  );
}

function counterOf({ sample, size }: Way, prompts: Prompts, against: Way["kind"]): Counter | null {
  if (against === "computer") {
    return findCounter(
      outputsOf(sample.slice(0, Math.min(4, untilOver(sample, prompts).picks))),
      ([first, ...rest]) =>
        first !== null && first <= size && first >= size - 5 &&
        rest.every((count, i) => count !== null && count < (rest[i - 1] ?? first)),
    );
  }
  const { over, picks } = untilOver(sample, prompts);
  const outputs = outputsOf(sample.slice(0, Math.min(picks, 15, size - 1)));
  const right = findCounter(
    outputs,
    (counts) => counts.every((n, pick) => n === size - pick || pick === 0 && n === null),
  );
  // A game that does not last as long as it should is told truly by a count that falls wrongly.
  return right || over && picks === size ? right : findCounter(
    outputs,
    (counts) =>
      counts[0] === size && counts.at(-1)! < size - 2 &&
      counts.every((n, pick) => n !== null && n <= (counts[pick - 1] ?? n)),
  );
}

/** Another drawing, of a pick say, could be taken for a drawn count, so that is never read as wrong. */
const readerOf = ({ read, written }: Counter): Reader => ({
  read(output, expected) {
    const counts = read(output);
    if (expected && counts.includes(numbersIn(expected)[0])) return expected;
    return counts.length > 0 && (written || !expected) ? { counts: counts.slice(0, 1) } : null;
  },
});

export async function learnCount(
  context: Context,
  game: Game,
  against: Way["kind"],
): Promise<Format> {
  const ways = await (context.once(searched).ways ??= findWays(context, game));
  const way = wayTo(ways, game, against);
  const { answers, seed, sample, sizeAt, proof } = way;
  const asks = asksOf(sample);
  const prompts = new Prompts(asks, [sample[0].output]);
  const usual = untilOver(sample, prompts);
  // A pile of one more or less than was typed is one fault, and the game is played as it stands.
  const slip = [1, -1].find((by) =>
    usual.over && usual.picks === way.size + by &&
    sample.slice(0, 4).every(({ output }, pick) => numbersOf(output).includes(way.size + by - pick))
  ) ?? 0;
  const size = way.size + slip;
  const counter = counterOf({ ...way, size }, prompts, against);
  const own: Start = {
    seed,
    opening: answers,
    numbers: [size],
    notation: notationsFor(game.parts)[0],
  };
  const starts = [own];
  if (against === "computer") {
    if (!counter) {
      until(sample, 4).review(
        "The referee could not follow the count. Is the computer's play right?",
      );
    }
    const dealt = (await soundStarts(context, answers, COMPUTER_GAMES))
      .map((run) => ({
        ...own,
        seed: run.seed,
        numbers: counter!.read(outputSoFar(run)).slice(0, 1),
      }));
    starts.splice(0, 1, ...dealt.filter(({ numbers: [count] }) => count > 0 && count <= 120));
    if (starts.length === 0) starts.push(own);
  }
  // A program may refuse another size, or raise it.
  for (
    const other of against === "person" && sizeAt !== null ? SIZES.filter((n) => n !== size) : []
  ) {
    const start = { ...own, opening: answers.with(sizeAt!, `${other - slip}`), numbers: [other] };
    const replies = await typeOne(context, { ...start, moves: ones(other + 4) });
    const { over, picks } = untilOver(replies, prompts);
    const isAsLong = usual.over
      ? over && picks - other === usual.picks - size
      : numbersOf(replies.at(1)?.output ?? "").includes(other - 1);
    if (replies.length > 1 && prompts.likeness(replies[0].output) >= 0.6 && isAsLong) {
      starts.push(start);
    }
  }
  // A program that does not end may say so in the words in which it asks again.
  const retries = usual.over
    ? []
    : outputsOf((await typeOne(context, { ...own, moves: [["99"]] })).slice(1));
  const [reader, faults] = [counter && readerOf(counter), { modes: modesFault(ways) }];
  return { context, game, against, starts, reader, sure: true, asks, retries, proof, faults };
}
