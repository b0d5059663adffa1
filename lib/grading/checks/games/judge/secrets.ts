/** Whether a secret number is drawn over exactly its range. */

import { numbersOf } from "../../../reading/text.ts";
import { describeStop } from "../../dialogue.ts";
import { kindOf } from "../learn/secret.ts";
import { fixedSeeds } from "../play/starts.ts";
import { dialogueOf } from "../play/stories.ts";
import { type Survey, untried } from "../play/survey.ts";
import { type Reply, typeMoves } from "../play/typing.ts";
import { span } from "../rules/rules.ts";
import type { Range } from "./deals.ts";

/** One guess at an end of the range tells whether the secret is that end, inside it or beyond. */
export async function judgeSecrets(survey: Survey, { min, max }: Range): Promise<void> {
  const { context, reader, starts: [{ seed, opening, numbers: [secret] }] } = survey.format;
  const guessing = (seeds: number[], guesses: number[]): Promise<Reply[][]> =>
    typeMoves(
      context,
      seeds.flatMap((seed) => guesses.map((n) => ({ seed, opening, moves: [[`${n}`]] }))),
    );
  const sweep = async (seed: number): Promise<Reply[]> =>
    (await guessing([seed], span(min, max))).map((replies) => replies.at(-1)!);
  const sideOf = (reply: Reply): string =>
    JSON.stringify(reader!.read(reply.output) ?? kindOf(reply));
  const known = await sweep(seed);
  const [kinds, sides] = [known.map(kindOf), [known[0], known.at(-1)!].map(sideOf)];
  // A program may have several cheers, and words of its own for a near miss.
  const isHit = (reply: Reply): boolean =>
    kindOf(reply) === kinds[secret - min] ||
    !kinds.includes(kindOf(reply)) && !sides.includes(sideOf(reply));
  const isTelling = sides[0] !== sides[1] && secret > min && secret < max;
  // A fair draw misses a given number in this many starts 5 times in 100,000.
  const seeds = fixedSeeds("starts", Math.max(300, 10 * (max - min + 1)));
  const faults: [Reply, string][] = [];
  for (const [at, end] of [min, max].entries()) {
    const games = await guessing(seeds, [end]);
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
    // Its words only say where to look. The proof is that no guess in the range is right.
    const beyond = replies.filter((one) =>
      isTelling && !isHit(one) && sideOf(one) === sides[1 - at]
    );
    for (const reply of beyond.slice(0, 3)) {
      if ((await sweep(reply.dialogue().seed)).some(isHit)) continue;
      faults.unshift([
        reply,
        `In this game the secret number was ${at ? "above" : "below"} ${end}: no guess was right.`,
      ]);
      break;
    }
  }
  if (faults.length === 0) return;
  const [[reply, what]] = faults;
  // A guess that is refused cannot be seen to be right.
  const refusal = survey.matches.find(({ flaw }) => flaw?.topic === "legal-moves")?.flaw;
  if (refusal) untried(survey, refusal);
  const story = `${what} The number should be drawn from ${min} to ${max}, both included.`;
  // The range may be one of several, which an answer before the game chose.
  const stated = numbersOf(reply.dialogue().steps[opening.length].output).map(Math.abs);
  const isStated = stated.includes(min) && stated.includes(max);
  if (!isStated && opening.some((line) => /^\d+$|^[a-mo-xz]$|easy|hard/i.test(line))) {
    reply.dialogue().review(`${story} Is there a setting with that range?`);
  }
  dialogueOf(survey, reply).fail(story);
}
