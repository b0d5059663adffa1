/** Whether a secret number is drawn over exactly its range. */

import { kindOf, numbersOf } from "../../../reading/text.ts";
import { describeStop } from "../../dialogue.ts";
import { fixedSeeds, outputSoFar } from "../play/starts.ts";
import { reportShortest, suspect } from "../play/stories.ts";
import { flawOf, type Survey, untried } from "../play/survey.ts";
import { type Reply, typeMoves } from "../play/typing.ts";
import { type Range, span } from "../rules/rules.ts";

/** One guess at an end of the range tells whether the secret is that end, inside it or beyond. */
export async function judgeSecrets(survey: Survey, { min, max }: Range): Promise<void> {
  const { context, reader, starts: [{ seed, opening, numbers: [secret] }] } = survey.format;
  const guessing = async (seeds: number[], guesses = span(min, max)): Promise<Reply[]> => {
    const all = seeds.flatMap((seed) => guesses.map((n) => ({ seed, opening, moves: [[`${n}`]] })));
    return (await typeMoves(context, all)).map((replies) => replies.at(-1)!);
  };
  const fail = (reply: Reply, what: string): void => {
    // The range may be one of several, which an answer before the game chose.
    const stated = numbersOf(outputSoFar(reply.dialogue(), opening.length));
    const isOther = (!stated.includes(Math.abs(min)) || Math.max(...stated) !== max) &&
      !` ${opening.join(" ")} `.includes(` ${min} ${max} `) &&
      opening.some((line) => /^\d+$|^[a-mo-xz]$|easy|hard/i.test(line));
    const story = `${what} The number should be drawn from ${min} to ${max}, both included.`;
    reportShortest([suspect(survey, reply, story, isOther)]);
  };
  const sideOf = (reply: Reply) => JSON.stringify(reader!.read(reply.output) ?? kindOf(reply));
  const known = await guessing([seed]);
  const [kinds, sides] = [known.map(kindOf), [known[0], known.at(-1)!].map(sideOf)];
  // A program may have several cheers, and words of its own for a near miss.
  const isHit = (reply: Reply): boolean =>
    kindOf(reply) === kinds[secret - min] ||
    !kinds.includes(kindOf(reply)) && !sides.includes(sideOf(reply));
  const isTelling = sides[0] !== sides[1] && secret > min && secret < max;
  // A fair draw misses a given number in this many starts 5 times in 100,000.
  const seeds = fixedSeeds("starts", Math.max(300, 10 * (max - min + 1)));
  const ends = [await guessing(seeds, [min]), await guessing(seeds, [max])];
  for (const [at, replies] of ends.entries()) {
    // Its words only say where to look. The proof is that no guess in the range is right.
    const beyond = replies.filter((one) => !isHit(one) && sideOf(one) === sides[1 - at]);
    for (const reply of isTelling ? beyond.slice(0, 3) : []) {
      if ((await guessing([reply.dialogue().seed])).some(isHit)) continue;
      fail(
        reply,
        `The secret number was ${at ? `above ${max}` : `below ${min}`}: no guess was it.`,
      );
    }
  }
  for (const [at, replies] of ends.entries()) {
    const unasked = replies.find(({ dialogue }) => dialogue().typed.length <= opening.length);
    if (unasked) fail(unasked, `Before any guess, the program ${describeStop(unasked.stop)}.`);
    if (replies.some((reply) => kindOf(reply) === kinds[secret - min])) continue;
    // A start that is odd whatever is guessed is no hit.
    const hits = replies.filter(isHit);
    const others = await guessing(hits.map((hit) => hit.dialogue().seed), [at ? min : max]);
    if (hits.some((hit, n) => others[n] && kindOf(hit) !== kindOf(others[n]))) continue;
    // A guess that is refused cannot be seen to be right.
    const refusal = flawOf(survey, "legal-moves");
    if (refusal?.dialogue.typed.at(-1) === `${[min, max][at]}`) untried(survey, refusal);
    fail(replies[0], `In ${replies.length} starts, the secret number was never ${at ? max : min}.`);
  }
}
