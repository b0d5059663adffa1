/** Works out what a program asks for, by talking to it, so that `labs new` can write its inputs. */

import { Dialogue } from "../checks/dialogue.ts";
import { brokeDown } from "../checks/programs/against_solution/sitting.ts";
import { sideAnswer } from "../checks/programs/side_questions.ts";
import { choicesAsked } from "../reading/answers/choices.ts";
import { questionOf, skeleton } from "../reading/text.ts";
import { LANGUAGES } from "../runners/languages.ts";
import { isRunaway, type Runner } from "../runners/runner.ts";
import type { Input } from "./exercises.ts";
import { endsAsked, nameAsked, type Range, rangeAsked } from "./prompt_hints.ts";

const STEP_MS = 300;
const MOST_INPUTS = 8;
const MOST_RUNAWAYS = 4;

/** A program that still asks after so many more lines is waiting for a list to end. */
const MOST_LINES = 24;

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const REFUSAL = /invalid|not (?:a )?valid|error|must|again|out of range|between/i;
const LENGTH: [number, number] = [1, 8];

/** What one value is, and a line that the program takes for it. */
type Guess = { input: Input; sample: string };

const askedIn = (output: string): string => skeleton(questionOf(output));

const sampleOf = ({ min, max }: Range): string => String(Math.ceil(min + (max - min) / 40));

/** Something that a question is likely to take. */
function fillerFor(output: string): string {
  const range = rangeAsked(output);
  return choicesAsked(output)[0] ?? (range ? sampleOf(range) : "3");
}

class Explorer {
  /** The quoted words and the numbers in the source. */
  readonly #words: string[];
  readonly #numbers: number[];
  /** The places, in lines typed, of the questions that are asked until the answer will do. */
  readonly #isRetried = new Set<number>();
  #runaways = 0;

  constructor(private readonly solution: Runner, private readonly file: string) {
    const source = solution.sources.find(({ path }) => path === file)?.text ?? "";
    const code = source.replace(/\/\/.*|\/\*[^]*?\*\//g, "");
    const compared = /(?:case |[=!]= ?|equals\w*\()["']([^"'\s]{1,12})["']/g;
    this.#words = [...new Set(Array.from(code.matchAll(compared), ([, word]) => word))];
    const bounds = code.matchAll(/(?:[<>]=?|[=!]=) ?(-?\d+)\b/g);
    this.#numbers = [...new Set(Array.from(bounds, ([, digits]) => Number(digits)))];
  }

  get isSpent(): boolean {
    return this.#runaways >= MOST_RUNAWAYS;
  }

  /** Types the lines, and then so many likely answers, or until it offers to go again. */
  async run(lines: string[], more = 0): Promise<Dialogue> {
    const answers: string[] = [];
    const options = { seed: 1, cpuMs: this.isSpent ? STEP_MS / 6 : STEP_MS };
    const steps = [await this.solution.start({ kind: "program", file: this.file }, options)];
    while (steps.at(-1)!.stop.kind === "waiting" && answers.length < lines.length + more) {
      const { output } = steps.at(-1)!;
      if (answers.length >= lines.length && isOver(output)) break;
      answers.push(lines[answers.length] ?? fillerFor(output));
      steps.push(await this.solution.answer(answers.at(-1)!, options.cpuMs));
    }
    if (isRunaway(steps.at(-1)!.stop)) this.#runaways++;
    return Dialogue.of({ seed: 1, answers }, steps);
  }

  /** What follows a line, or null if it is refused or breaks the program. */
  async #outcome(before: string[], line: string, after?: string[]): Promise<string | null> {
    const run = await this.run([...before, line, ...after ?? []], after ? 0 : MOST_INPUTS);
    const [next = "", ...rest] = run.steps.slice(before.length + 1).map(({ output }) => output);
    const text = [next, ...rest].join("\n");
    const asked = run.steps[before.length].output;

    const isRepeated = !after && next === asked && this.#isRetried.has(before.length);
    const isRefused = isRepeated ||
      REFUSAL.test(next.replace(questionOf(asked), "")) && !isOver(next);
    return brokeDown(run) || isRefused || /\bNaN\b/.test(text) ? null : text;
  }

  /** The value that is asked for after these lines. `after` are the lines that end its list. */
  async value(before: string[], output: string, after?: string[]): Promise<Guess> {
    const outcome = (line: string): Promise<string | null> => this.#outcome(before, line, after);
    const [one, other, number] = [
      await outcome("level"),
      await outcome("Quiz"),
      await outcome("47"),
    ];
    const offered = choicesAsked(output);
    const choices: string[] = [];
    for (const word of offered.length > 1 ? offered : this.#words) {
      const text = after?.includes(word) ? null : await outcome(word);
      const isApart = ![one, other].some((like) => like === text);
      const isNumber = number !== null && /^\d+$/.test(word);
      if (text !== null && (offered.length > 1 || isApart && !isNumber)) choices.push(word);
    }
    const endsWithWord = /\p{L}/u.test(after?.[0] ?? "") && one === number;
    const isText = one !== null && other !== null && (one !== other || endsWithWord);
    if (
      choices.length > 1 && (offered.length > 1 || !isText) ||
      choices.length === 1 && number === null
    ) {
      const values = choices.map((word) => /^-?\d+$/.test(word) ? Number(word) : word);
      return { input: { kind: "choice", values }, sample: choices[0] };
    }
    if (!isText) return this.#number(output, outcome);
    const isSentence = /sentence|line|phrase|text|message/i.test(questionOf(output));
    const isLetter = /letter|char/i.test(questionOf(output));
    const length: [number, number] = [1, isLetter ? 1 : isSentence ? 20 : 10];
    const characters = LETTERS + (isSentence ? " " : "");
    return { input: { kind: "text", characters, length }, sample: "level" };
  }

  async #number(output: string, outcome: (line: string) => Promise<string | null>): Promise<Guess> {
    const asked = rangeAsked(output);
    const bound = Math.max(0, ...this.#numbers.filter((number) => number <= 1e6));
    const takesSign = this.#numbers.includes(0) && /negative/i.test(await outcome("-5") ?? "");
    const { min, max, places } = asked ??
      { min: takesSign ? -100 : 1, max: bound > 100 ? bound * 2 : 100, places: 0 };
    const isSound = async (value: number): Promise<boolean> => {
      const text = await outcome(String(Math.round(value)));
      return text !== null && text.length < 1500 && !/\d{16}|\de\+|Infinity/i.test(text) &&
        (asked !== undefined || min < 0 || !/\s-\d{8}/.test(text));
    };
    const first = async (values: number[]): Promise<number | undefined> => {
      for (const value of values) if (!this.isSpent && await isSound(value)) return value;
    };
    const inner = this.#numbers.flatMap((n) => [n, n - 1, n + 1]).concat(50, 20, 12, 10, 1, 2)
      .filter((value) => min < value && value < max).sort((a, b) => a - b);
    const least = min % 1 ? min : await first([min, ...inner]) ?? min;
    // An int that overflows can look sound, so the values below the greatest must be sound too.
    let greatest = max % 1 ? max : await first([max, ...inner.toReversed()]) ?? max;
    if (!asked && greatest > 20 && least < 12 && !await isSound(17)) greatest = 12;
    const sample = sampleOf({ min: least, max: greatest, places });
    const fraction = await outcome(`${sample}.5`);
    const takesFraction = fraction !== null && fraction !== await outcome(sample);
    // Where a program must say which kind of number it reads, taking a fraction is meant.
    const isTyped = LANGUAGES[this.solution.language].checksTypes;
    const own = !takesFraction ? 0 : places > 0 ? places : isTyped ? 1 : 0;
    const [from, to] = own === 0 ? [Math.ceil(least), Math.floor(greatest)] : [least, greatest];
    return { input: { kind: "number", min: from, max: Math.max(from, to), places: own }, sample };
  }

  /** A list that some value ends: that value, if the program asks on and on until it is typed. */
  async ending(before: string[], output: string): Promise<string | undefined> {
    const filler = fillerFor(output);
    const endless = await this.run([...before, ...Array(MOST_LINES).fill(filler)]);
    const questions = endless.steps.slice(before.length + 1).map(({ output }) => askedIn(output));
    if (!endless.waiting || new Set(questions).size > 1) return undefined;
    const printed = endless.steps.map(({ output }) => output).slice(0, before.length + 2).join(
      "\n",
    );
    const usual = ["-1", "0", "", "done", "q"];
    for (
      const end of new Set([
        ...endsAsked(printed),
        ...this.#words,
        ...this.#numbers.map(String),
        ...usual,
      ])
    ) {
      const run = await this.run([...before, filler, filler, end]);
      if (
        run.ended ||
        run.waiting && askedIn(run.output) !== questions[0] && !REFUSAL.test(run.output)
      ) {
        // A question that is asked until the answer will do is ended by many values, in many ways.
        const other = await this.run([...before, filler, filler, String(Number(end) + 1)]);
        const isRetry = other.stop.kind === run.stop.kind && other.output !== run.output &&
          (run.ended || askedIn(other.output) === askedIn(run.output));
        if (isRetry) this.#isRetried.add(before.length);
        return isRetry ? undefined : end;
      }
    }
  }

  /** How many lines it goes on to read after these. */
  async remaining(lines: string[]): Promise<number> {
    return (await this.run(lines, MOST_LINES)).typed.length - lines.length;
  }
}

/** Whether a question comes after the program's work: a pause, or an offer to go again. */
const isOver = (output: string): boolean =>
  !/name/i.test(questionOf(output)) && sideAnswer(output) !== undefined &&
  /again|another|more|continue|press|quit|exit/i.test(questionOf(output));

/** The next input, the lines that give it, and the question that names it. */
async function nextInput(
  explorer: Explorer,
  before: string[],
  output: string,
): Promise<{ input: Input; lines: string[]; question: string }> {
  const end = await explorer.ending(before, output);
  if (end !== undefined) {
    let { input: item, sample } = await explorer.value(before, output, [end]);
    const until = /^-?\d+$/.test(end) && item.kind !== "text" ? Number(end) : end;
    if (item.kind === "number" && item.min === until) item = { ...item, min: item.min + 1 };
    if (sample === end) sample = String(Number(sample) + 1);
    return {
      input: { kind: "list", item, length: LENGTH, until },
      lines: [sample, end],
      question: output,
    };
  }
  const [two, three] = [
    await explorer.remaining([...before, "2"]),
    await explorer.remaining([...before, "3"]),
  ];
  if (three > two && three < MOST_LINES && choicesAsked(output).length < 2) {
    const isGrid = await explorer.remaining([...before, "2", "3"]) >
      await explorer.remaining([...before, "2", "2"]);
    const lengths = isGrid ? ["1", "1"] : ["1"];
    const question = (await explorer.run([...before, ...lengths])).output;
    const { input, sample } = await explorer.value([...before, ...lengths], question);
    const list = (item: Input): Input => (
      { kind: "list", item, length: isGrid ? [1, 4] : LENGTH, counted: true }
    );
    return { input: list(isGrid ? list(input) : input), lines: [...lengths, sample], question };
  }
  const { input, sample } = await explorer.value(before, output);
  const { steps, waiting } = await explorer.run([...before, ...Array(MOST_LINES).fill(sample)]);
  const asked = steps.slice(before.length, -1).map(({ output }) => askedIn(output));
  const count = [...asked, null].findIndex((question) => question !== asked[0]);
  if (count < 4 || waiting && count === MOST_LINES) {
    return { input, lines: [sample], question: output };
  }
  const list: Input = { kind: "list", item: input, length: [count, count] };
  return { input: list, lines: Array(count).fill(sample), question: output };
}

/** A program's inputs, in the order in which it asks. Null if they cannot be worked out. */
export async function guessInputs(
  solution: Runner,
  file: string,
): Promise<Record<string, Input> | null> {
  const explorer = new Explorer(solution, file);
  const inputs: Record<string, Input> = {};
  const typed: string[] = [];
  for (let count = 0; count <= MOST_INPUTS && !explorer.isSpent; count++) {
    const run = await explorer.run(typed);
    const { output, steps } = run;
    const hasAnswered = output.trim() !== questionOf(output).trim();
    const isRestart = count > 0 && hasAnswered && askedIn(output) === askedIn(steps[0].output);
    if (!run.waiting || count > 0 && isOver(output) || isRestart) {
      return count > 0 && !brokeDown(run) ? inputs : null;
    }
    const { input, lines, question } = await nextInput(explorer, typed, output);
    const usual = { number: "number", text: "text", choice: "choice", list: "value" }[input.kind];
    const base = nameAsked(question, usual) + (input.kind === "list" ? "s" : "");
    let name = base;
    for (let nth = 2; Object.hasOwn(inputs, name); nth++) name = `${base}${nth}`;
    inputs[name] = input;
    typed.push(...lines);
  }
  return null;
}
