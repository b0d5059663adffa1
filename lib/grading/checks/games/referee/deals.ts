/** How a game starts: with the numbers that were fixed or asked for, or drawn over a whole range. */

import { listed, numbersOf } from "../../../reading/text.ts";
import { isSameView } from "../../../reading/views.ts";
import { Verdict } from "../../check.ts";
import type { Context } from "../../context.ts";
import { describeStop, type Dialogue } from "../../dialogue.ts";
import { outputSoFar } from "../opening.ts";
import { type Deal, span } from "../rules/rules.ts";
import { fixedSeeds, startsOf } from "../starts.ts";
import { kindOf } from "./secret.ts";
import { dialogueOf } from "./stories.ts";
import { type Game, type Reply, type Table, typedFor, typeMoves } from "./table.ts";

type Range = Extract<Deal, { min: number }>;

/** A fair draw misses a given number in this many starts 5 times in 100,000. */
const startsFor = ({ min, max }: Range): number => Math.max(300, 10 * (max - min + 1));

/** What the person may be left with, if the computer moves first. */
function isStartOf({ rules, against }: Game, dealt: number[], shown: number[]): boolean {
  if (String(dealt) === String(shown) || against !== "computer") {
    return String(dealt) === String(shown);
  }
  const start = rules!.start(dealt);
  return rules!.moves(start).some((move) =>
    isSameView(rules!.visible(rules!.next(start, move)), { counts: shown })
  );
}

async function judgeAsked(table: Table): Promise<void> {
  const { opening, numbers, game, reader, bouts: [{ seed }] } = table;
  const [[start]] = await typeMoves(table, [{ seed, moves: [] }]);
  for (const [answer, line] of [...opening.entries()].reverse()) {
    const given = numbersOf(line).find((n) => numbers.some((size) => isStartOf(game, [n], [size])));
    for (const other of given === undefined ? [] : [given + 1, given - 1, given + 6]) {
      const changed = {
        ...table,
        opening: opening.with(answer, line.replace(`${given}`, `${other}`)),
      };
      const due = numbers.map((n) => n === given ? other : n);
      const [book] = game.against === "computer" ? [] : game.book(due);
      const [replies] = await typeMoves(changed, [{
        seed,
        moves: book ? typedFor(table, book) : [],
      }]);
      const follows = !book
        ? numbersOf(replies[0].output).some((n) => isStartOf(game, [other], [n])) &&
          replies[0].output !== start.output
        : reader
        ? isSameView(
          reader.read(replies[1]?.output ?? "", book.plies[0].after),
          book.plies[0].after,
        )
        : replies.length === book.plies.length + 1 &&
          replies.at(-1)!.output !== replies.at(-2)!.output;
      if (follows) return;
    }
  }
  const story = `The game began with ${
    listed(numbers)
  }, which is not a number that was typed. The players should choose it.`;
  if (!reader || !table.sure || opening.some((line) => numbers.includes(Number(line)))) {
    start.dialogue().review(
      `Do the players choose how many the game begins with? It began with ${listed(numbers)}.`,
    );
  }
  start.dialogue().fail(story);
}

function judgeRange(
  deal: Range,
  runs: Dialogue[],
  read: (run: Dialogue) => number[] | undefined,
  game: Game,
): void {
  const broken = runs.find(({ stop }) => "message" in stop);
  broken?.fail(`Before any move the program ${describeStop(broken.stop)}.`);
  const deals = runs.flatMap((run) => read(run) ? [{ run, numbers: read(run)! }] : []);
  if (deals.length < 0.8 * startsFor(deal)) {
    runs[0].review("The referee could not read enough starts. Are they dealt as the rules say?");
  }
  const [rule, sizes] = [
    `It should be drawn from ${deal.min} to ${deal.max}.`,
    span(deal.min, deal.max),
  ];
  const outside = deals.find(({ numbers }) =>
    numbers.some((n) => !sizes.some((size) => isStartOf(game, [size], [n])))
  );
  outside?.run.fail(`A game began with ${listed(outside.numbers)}. ${rule}`);
  const seen = new Set(deals.flatMap(({ numbers }) => numbers));
  const missing = [deal.min, deal.max].find((size) =>
    ![...seen].some((n) => isStartOf(game, [size], [n]))
  );
  if (missing !== undefined) {
    runs[0].fail(`In ${deals.length} starts, no game began with ${missing}. ${rule}`);
  }
  if (deal.count > 1 && deals.every(({ numbers }) => new Set(numbers).size === 1)) {
    runs[0].fail(
      `In ${deals.length} starts, the piles were always the same size. Each should be drawn by itself.`,
    );
  }
}

/** One guess at an end of the range tells whether the secret is that end, inside it or beyond. */
async function judgeSecrets(table: Table, deal: Range): Promise<void> {
  const { numbers: [secret], bouts: [{ seed }], reader, opening } = table;
  const guessing = (seeds: number[], guess: number): Promise<Reply[][]> =>
    typeMoves(table, seeds.map((seed) => ({ seed, moves: [[`${guess}`]] })));
  const replyTo = async (guess: number): Promise<Reply> =>
    (await guessing([seed], guess))[0].at(-1)!;
  const sideOf = (reply: Reply): string =>
    JSON.stringify(reader!.read(reply.output) ?? kindOf(reply));
  const right = await replyTo(secret);
  const sides = [sideOf(await replyTo(deal.min)), sideOf(await replyTo(deal.max))];
  const isHit = (reply: Reply): boolean =>
    kindOf(reply) === kindOf(right) || !sides.includes(sideOf(reply));
  const isTelling = sides[0] !== sides[1] && secret > deal.min && secret < deal.max;
  const faults: [Reply, string][] = [];
  for (const [at, end] of [deal.min, deal.max].entries()) {
    const games = await guessing(fixedSeeds("starts", startsFor(deal)), end);
    const replies = games.flatMap(([, reply]) => reply ?? []);
    const [unasked] = games.find(({ length }) => length === 1) ?? [];
    if (unasked) {
      faults.push([unasked, `Before any guess, the program ${describeStop(unasked.stop)}.`]);
    }
    if (!replies.some(isHit)) {
      faults.push([
        games[0].at(-1)!,
        `In ${games.length} starts, the secret number was never ${end}.`,
      ]);
    }
    const outside = isTelling &&
      replies.find((reply) => !isHit(reply) && sideOf(reply) === sides[1 - at]);
    if (outside) {
      faults.unshift([
        outside,
        `By the reply to "${end}", the secret number was ${at ? "above" : "below"} ${end}.`,
      ]);
    }
  }
  if (faults.length === 0) return;
  const [[reply, what]] = faults;
  const story =
    `${what} The number should be drawn from ${deal.min} to ${deal.max}, both included.`;
  // The range may be one of several, which an answer before the game chose.
  if (opening.some((line) => /^\d+$|^[a-mo-xz]$|easy|hard/i.test(line))) {
    reply.dialogue().review(`${story} Is there a setting with that range?`);
  }
  dialogueOf(table, reply).fail(story);
}

/** Without a move, the deal is whichever numbers differ from start to start. */
async function judgeUnplayed(context: Context, game: Game, verdict: Verdict): Promise<void> {
  const { deal } = game;
  const run = verdict.evidence.run;
  if (verdict.status === "failed" || !run || deal.kind !== "dealt") throw verdict;
  for (const length of run.steps.keys()) {
    const shown = (await startsOf(context, run.answers.slice(0, length), 30)).map(({ output }) =>
      numbersOf(output)
    );
    const places = [...shown[0].keys()].filter((at) =>
      shown.some((numbers) => numbers[at] !== shown[0][at])
    );
    if (places.length === 0) continue;
    if (places.length !== deal.count || shown.some(({ length }) => length !== shown[0].length)) {
      break;
    }
    if (places.some((at) => shown.every((numbers) => numbers[at] <= 2))) break;
    const runs = await startsOf(context, run.answers.slice(0, length), startsFor(deal));
    return judgeRange(deal, runs, ({ output }) => places.map((at) => numbersOf(output)[at]), game);
  }
  throw verdict;
}

export async function judgeDeal(
  context: Context,
  game: Game,
  learnt: Promise<Table>,
): Promise<void> {
  const table = await learnt.catch((error) =>
    error instanceof Verdict ? error : Promise.reject(error)
  );
  if (table instanceof Verdict) return await judgeUnplayed(context, game, table);
  const { deal } = game;
  if (deal.kind === "asked") return await judgeAsked(table);
  if (deal.kind === "fixed") {
    if (isStartOf(game, deal.numbers, table.numbers)) return;
    const [run] = await startsOf(context, table.opening, 1);
    return run.fail(
      `The game began with ${listed(table.numbers)}. It should begin with ${listed(deal.numbers)}.`,
    );
  }
  if (deal.kind === "secret") return await judgeSecrets(table, deal);
  judgeRange(deal, await startsOf(context, table.opening, startsFor(deal)), (run) => {
    const view = table.reader?.read(outputSoFar(run));
    return view && "counts" in view ? view.counts : undefined;
  }, game);
}
