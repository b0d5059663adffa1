/** Gets through whatever a program asks before its game begins. */

import { NAMES } from "../../../reading/players.ts";
import { hasMenu, Prompts } from "../../../reading/prompts.ts";
import { gistOf, hasLetter, linesOf, questionOf, readable } from "../../../reading/text.ts";
import { fold } from "../../../reading/tokens.ts";
import { isRunaway } from "../../../runners/runner.ts";
import type { Context } from "../../context.ts";
import type { Dialogue } from "../../dialogue.ts";
import { isPause } from "../play/asides.ts";
import type { Game } from "../play/format.ts";
import { outputSoFar, soundStarts, startsOf } from "../play/starts.ts";
import { REFUSAL } from "../play/stories.ts";
import { asksMode, comesFirst, guessesAt } from "./guesses.ts";

const [MOST_OPENINGS, MOST_QUESTIONS] = [200, 8];

/** An opening to run, or with its run, to visit. `last` is the doubt of its last answer alone. */
interface Lead {
  answers: string[];
  doubt: number;
  last: number;
  run?: Dialogue;
}

/** Whether the last answer only brought the same question again. Two players may be asked alike. */
function isAskedAgain({ steps, typed, output }: Dialogue): boolean {
  if (typed.length === 0 || typed.indexOf(NAMES[0]) === typed.length - 1) return false;
  // Java passes over a blank line in silence.
  if (!typed.at(-1) && !output.trim() && !isPause(steps.at(-2)!.output)) return true;
  const earlier = steps.slice(0, -1).map(({ output }) => output);
  const isMenu = asksMode(output) && typed.at(-1) !== typed.at(-2) ||
    hasMenu(new Prompts(earlier).news(output)) ||
    hasMenu(earlier.at(-1)!) && !hasMenu(output) && linesOf(output).length > 3;
  if (isMenu && !REFUSAL.test(fold(output))) return false;
  const [before, after] = steps.slice(-2).map(({ output }) => linesOf(output).at(-1) ?? "");
  return before === after && hasLetter(before) &&
    questionOf(steps.at(-1)!.output).endsWith(questionOf(steps.at(-2)!.output));
}

/** A start that comes to a question, if one of the first few does. */
async function runOf(context: Context, answers: string[]): Promise<Dialogue> {
  const [first] = await startsOf(context, answers, 1);
  const count = first.waiting ? 1 : isRunaway(first.stop) ? 2 : 4;
  return (await soundStarts(context, answers, count))[0] ?? first;
}

/** How unlikely it is that the game has begun. A dealt one begins where starts begin to differ. */
async function hesitation(context: Context, game: Game, run: Dialogue): Promise<number> {
  const [{ deal, shows }, { typed }, wording] = [game, run, comesFirst(run.output) ? 1.5 : 0];
  if (shows !== "piles" && shows !== "strip") return wording;
  const starts = new Set((await soundStarts(context, typed, 6)).map((one) => outputSoFar(one)));
  const isDealt = deal.kind === "asked"
    ? (typed.join(" ").match(/\d+/g) ?? []).length >= deal.count
    : deal.kind === "fixed" || starts.size > 1;
  // An answer that was taken for a move, and refused, is no part of an opening.
  return wording + (isDealt ? 0 : 2.5) + typed.length / 100;
}

export interface Search {
  /** The run that was given the likeliest answers throughout, for the story if none leads in. */
  story: Dialogue;
  /** Whether that run stopped, and would have whatever else was typed at its last question. */
  isDeadEnd: boolean;
}

/** Visits runs that wait after some answers, the likeliest first, until a visit says to stop. */
export async function searchOpenings(
  context: Context,
  game: Game,
  visit: (run: Dialogue) => Promise<"stop" | "dead-end" | "go-on">,
): Promise<Search> {
  const queue: Lead[] = [{ answers: [], doubt: 0, last: 0 }];
  const expand = ({ typed, output }: Dialogue, doubt: number): void => {
    const guesses = typed.length < MOST_QUESTIONS ? guessesAt(game, readable(output), typed) : [];
    for (const [answer, [next]] of Map.groupBy(guesses, ({ answer }) => answer)) {
      // Answers to a question that we cannot read are no likelier for being early.
      const last = next.doubt - 0.75 * guesses[0].doubt;
      queue.push({ answers: [...typed, answer], doubt: doubt + last, last });
    }
  };
  /** Each opening that has led to a question with one more answer, and that question. */
  const sequels: [from: string, question: string][] = [];
  const from = (answers: string[]): string => JSON.stringify(answers.slice(0, -1));
  let [story, runaways] = [await runOf(context, []), 0];
  for (let tried = 0; queue.length > 0 && runaways < 3;) {
    queue.sort((a, b) => a.doubt - b.doubt || b.answers.length - a.answers.length);
    const lead = queue.shift()!;
    if (!lead.run && tried++ >= MOST_OPENINGS) continue;
    const run = lead.run ?? await runOf(context, lead.answers);
    if (!lead.run) {
      if (story.waiting && from(lead.answers) === JSON.stringify(story.typed)) story = run;
      if (isRunaway(run.stop)) runaways++;
      if (!run.waiting || isAskedAgain(run)) continue;
      // An unlikely answer that leads where a likelier one did has probably changed nothing.
      const sequel: typeof sequels[0] = [from(lead.answers), gistOf(run)];
      if (lead.last >= 1.2 && sequels.some((known) => `${known}` === `${sequel}`)) lead.doubt += 5;
      // A question that comes again after a number is most likely the one for a move.
      if (run.typed.some((n, at) => /\d/.test(n) && gistOf(run.steps[at]) === sequel[1])) {
        lead.doubt++;
      }
      if (lead.answers.length > 0) sequels.push(sequel);
      const doubt = lead.doubt + await hesitation(context, game, run);
      if (doubt > lead.doubt) {
        expand(run, lead.doubt);
        queue.push({ ...lead, doubt, run });
        continue;
      }
    }
    const found = await visit(run);
    if (found === "stop") break;
    // Openings that begin like one that is spent most likely lead to the same.
    for (const other of found === "dead-end" ? queue : []) {
      other.doubt += [...other.answers, null].findIndex((one, at) => one !== run.typed[at]) / 2;
    }
    if (found === "go-on" && !lead.run) expand(run, lead.doubt);
  }
  const untried = queue.flatMap((one) => one.last < 1 && runaways < 3 ? from(one.answers) : []);
  const open = [...sequels.map(([known]) => known), ...untried];
  return { story, isDeadEnd: !story.waiting && !open.includes(from(story.typed)) };
}
