/** Illegal moves. One was refused if the game then goes on as though it had not been typed. */

import { hasLetter, questionOf, skeleton } from "../../../reading/text.ts";
import { isSameShape, isSameView } from "../../../reading/views.ts";
import { describeStop } from "../../dialogue.ts";
import type { Move } from "../rules/rules.ts";
import type { Suspicion } from "../suspicion.ts";
import type { Match } from "./match.ts";
import { describe, proseOf, suspect, typing } from "./stories.ts";
import type { Survey } from "./survey.ts";
import { announced } from "./results.ts";
import { type Reply, typedFor, typeMoves } from "./table.ts";

/** What to type at a move of a game: the illegal lines, and then those that make the legal move. */
interface Attempt {
  match: Match;
  at: number;
  bad: string[];
  good: string[];
}

export interface Foul extends Attempt {
  kind: string;
  /** `upset`: it was not made, but the game did not go on as before. */
  outcome: "refused" | "accepted" | "stopped" | "upset";
  suspicion?: Suspicion;
}

const MOST_OF_A_KIND = 10;

/** Where to try a kind: each different illegal value for each player, in the longest games first. */
function sitesOf({ table, matches }: Survey, kind: string): [Match, number, Move][] {
  const sites = new Map<string, [Match, number, Move]>();
  for (const match of matches.toSorted((a, b) => Number(!a.ending) - Number(!b.ending))) {
    for (const [at, { illegal, move, mover }] of match.line.plies.slice(0, match.sound).entries()) {
      const changes = (bad: Move): string[] =>
        bad.flatMap((n, part) => n === move[part] ? [] : [`${part}: ${n}`]);
      // A program may ask again for one part alone, so the rest should be the legal move's.
      const fewest = Math.min(...illegal[kind].map((bad) => changes(bad).length));
      for (const bad of illegal[kind].filter((one) => changes(one).length === fewest)) {
        const key = `${mover} ${changes(bad)}`;
        if (!sites.has(key)) sites.set(key, [match, at, bad]);
      }
    }
  }
  const changing = (parts: RegExp) => [...sites].filter(([key]) => parts.test(key));
  // An amount may be too much for one pile only, and the fault is then not in the pile.
  const ofAmount = Object.values(table.game.parts)[1] === "amount" ? changing(/^\d 1:/) : [];
  const best = [ofAmount, changing(/^[^,]*$/)].find(({ length }) => length > 0) ?? [...sites];
  return best.slice(0, MOST_OF_A_KIND).map(([, site]) => site);
}

async function play({ table }: Survey, attempts: Attempt[]): Promise<Reply[][]> {
  return await typeMoves(
    table,
    attempts.map(({ match, at, bad, good }) => ({
      seed: match.seed,
      moves: typedFor(table, match.line).slice(0, match.sound).toSpliced(at, 1, bad, good),
    })),
  );
}

/** The first way in which the game after an attempt differs from the same game without it. */
function departure(survey: Survey, { match, at }: Attempt, replies: Reply[]) {
  const { table, players, prompts } = survey;
  const isSplit = typedFor(table, match.line)[at].length > 1;
  const moverIn = ({ output }: Reply): number | null => players?.mover(proseOf(output)) ?? null;
  for (let n = at; n < match.sound; n++) {
    const [reply, usual, { after }] = [replies[n + 2], match.replies[n + 1], match.line.plies[n]];
    const [seen, due] = [reply, usual].map(({ output }) =>
      table.reader?.read(output, after) ?? null
    );
    const found = (what: string, unsure = false) => ({ reply, what, unsure });
    if ("message" in reply.stop) return found(`the program ${describeStop(reply.stop)}`, isSplit);
    if (usual !== match.ending && due && !isSameView(seen, due) && !prompts.isOver(reply)) {
      if (!seen) return found("the next legal move was not made", true);
      const what = `the program showed ${describe(seen, table)} in place of ${
        describe(due, table)
      }`;
      return found(what, isSplit && !isSameShape(seen, due));
    }
    if (prompts.isOver(reply) !== prompts.isOver(usual) || reply.stop.kind !== usual.stop.kind) {
      return found(
        `the game ended too ${usual === match.ending ? "late" : "soon"}`,
        isSplit && !isSameView(seen, due),
      );
    }
    const [mover, dueMover] = [moverIn(reply), moverIn(usual)];
    if (usual !== match.ending && mover !== null && dueMover !== null && mover !== dueMover) {
      return found("the other player had the next move");
    }
    const verdict = ({ output }: Reply) => announced(survey, match, output);
    if (usual === match.ending && verdict(usual) === "right" && verdict(reply) === "wrong") {
      return found("the game was given to the wrong player");
    }
  }
}

function foulOf(survey: Survey, kind: string, attempt: Attempt, replies: Reply[]): Foul {
  const { table, prompts } = survey;
  const { match, at, bad } = attempt;
  const [reply, { before }] = [replies[at + 1], match.line.plies[at]];
  const control = match.replies[at + 1].dialogue().typed;
  const fault = (outcome: Foul["outcome"], last: Reply, what: string, unsure = false): Foul => {
    const story = `${typing(table, match, at, bad)}, which is illegal (${
      kind.replaceAll("-", " ")
    }). ${what}`;
    return {
      ...attempt,
      kind,
      outcome,
      suspicion: suspect(table, last, story, unsure, { control }),
    };
  };
  if (reply.stop.kind !== "waiting") {
    return fault("stopped", reply, `The program ${describeStop(reply.stop)}. It should ask again.`);
  }
  const wrong = departure(survey, attempt, replies);
  if (!wrong) return { ...attempt, kind, outcome: "refused" };
  const seen = table.reader?.read(reply.output, before);
  if (seen && !isSameView(seen, before)) {
    return fault("accepted", reply, `The program took it, and showed ${describe(seen, table)}.`);
  }
  const isTaken = prompts.isOver(reply) || !hasLetter(proseOf(prompts.news(reply.output)));
  const what =
    `The same player should move again, as though it had not been typed, but ${wrong.what}.`;
  return fault(isTaken ? "accepted" : "upset", wrong.reply, what, wrong.unsure);
}

/** Whether the program has said that typing this leaves the game. It is then no move. */
const offersToQuit = (output: string, line: string): boolean =>
  new RegExp(
    `(?<![\\d-])${RegExp.escape(line)}\\W+(?:\\w+ ){0,3}(?:quit|exit|stop|end|resign)`,
    "i",
  ).test(output);

/**
 * Of a move at two prompts, a program may refuse the first part at once, or ask for the second alone
 * again. What it prints says which to believe, unless only one of them is a refusal.
 */
async function tryAt(
  survey: Survey,
  kind: string,
  [match, at, move]: [Match, number, Move],
): Promise<Foul | null> {
  const [bad, good] = [survey.table.notation.spell(move), typedFor(survey.table, match.line)[at]];
  if (!bad || survey.table.context.budget.isLow || offersToQuit(match.replies[0].output, bad[0])) {
    return null;
  }
  const [replies] = await play(survey, [{ match, at, bad, good }]);
  const whole = foulOf(survey, kind, { match, at, bad, good }, replies);
  if (bad.length === 1) return whole;
  const [{ pieces }, usual] = [replies[at + 1], match.replies[at + 1].pieces];
  const isFirstBad = bad[0] !== good[0];
  const looksPartial = isFirstBad
    ? skeleton(pieces[0]) !== skeleton(usual[0])
    : skeleton(questionOf(pieces.at(-1)!)) !== skeleton(questionOf(match.replies[at].output));
  if (!looksPartial && whole.outcome !== "upset") return whole;
  const attempt = isFirstBad
    ? { match, at, bad: bad.slice(0, 1), good }
    : { match, at, bad, good: good.slice(1) };
  const partial = foulOf(survey, kind, attempt, (await play(survey, [attempt]))[0]);
  const asksSecond = skeleton(questionOf(pieces.at(-1)!)) === skeleton(questionOf(usual[0]));
  const isPartial = partial.outcome === "refused" ||
    whole.outcome !== "refused" && (isFirstBad ? looksPartial : asksSecond);
  return isPartial ? partial : whole;
}

export async function tryFouls(survey: Survey): Promise<Foul[]> {
  const fouls: Foul[] = [];
  for (const kind of survey.table.game.kinds) {
    for (const site of sitesOf(survey, kind)) {
      const foul = await tryAt(survey, kind, site);
      if (foul) fouls.push(foul);
      if (foul?.outcome === "stopped") break;
    }
  }
  return fouls;
}

/** Tries what was refused once: three times over, and after another kind at the same move. */
export async function tryRepeating(survey: Survey, fouls: Foul[]): Promise<Foul[]> {
  const { table } = survey;
  const isWhole = ({ match, at, good }: Foul): boolean =>
    good.length === typedFor(table, match.line)[at].length;
  const refused = [...Map.groupBy(fouls, ({ kind }) => kind).values()]
    .filter((some) => some.every(({ outcome }) => outcome === "refused"));
  const attempts = refused.flatMap((some) => some.slice(0, 2)).map((foul) => {
    const again = foul.bad.slice(isWhole(foul) ? 0 : 1);
    return { ...foul, bad: [...foul.bad, ...again, ...again] };
  });
  const whole = refused.flat().filter(isWhole);
  const mixed = whole.flatMap((one) =>
    whole.filter(({ match, at, kind }) => match === one.match && at === one.at && kind !== one.kind)
      .map((other) => ({
        ...other,
        bad: [...one.bad, ...other.bad],
        pair: `${one.kind} ${other.kind}`,
      }))
  );
  attempts.push(...new Map(mixed.map((one) => [one.pair, one])).values());
  if (attempts.length === 0) return [];
  return (await play(survey, attempts)).map((replies, at) =>
    foulOf(survey, attempts[at].kind, attempts[at], replies)
  );
}
