/** A conversation with a student's code, as a check sees it: plain text, and a transcript. */

import { type Evidence, fail, review } from "./check.ts";
import type { Rerun } from "./verifier.ts";
import type { Proof, Run } from "./witness.ts";
import type { Context } from "./context.ts";
import { programOf } from "./command_line.ts";
import { runnerOf } from "./locate.ts";
import type { Utterance } from "../core/report.ts";
import type { Script, Step, Stop, Target } from "../runners/runner.ts";
import { screenText } from "../core/screen.ts";

/** The processor time for each step of a run that the verifier asks for. */
const RERUN_MS = 800;

/** What the code did, to follow "it": "crashed with ...", "ended". */
export function describeStop(stop: Stop): string {
  const where = "place" in stop && stop.place
    ? ` (${stop.place.file}, line ${stop.place.line})`
    : "";
  switch (stop.kind) {
    case "waiting":
      return "waited for input";
    case "returned":
      return "returned";
    case "exited":
      return "ended";
    case "crashed":
      return `crashed with ${stop.message}${where}`;
    case "unsupported":
      return `could not be run here: ${stop.message}`;
    default:
      return `was stopped: ${stop.message}${where}`;
  }
}

/** What was said in one run. */
export class Dialogue {
  /** The start, then one for each line typed. Output is plain text: see `screenText`. */
  readonly steps: Step[] = [];
  readonly typed: string[] = [];

  /** What any story of it rests on, such as the roles of the answers that began a game. */
  given: Proof = {};

  /** Without a target, it is a run of the exercise's program. */
  constructor(readonly seed: number, readonly target?: Target) {}

  protected record(step: Step): void {
    this.steps.push({ output: screenText(step.output), stop: step.stop });
  }

  static of({ seed, answers }: Script, steps: Step[], target?: Target): Dialogue {
    const dialogue = new Dialogue(seed, target);
    for (const step of steps) dialogue.record(step);
    dialogue.typed.push(...answers.slice(0, steps.length - 1));
    return dialogue;
  }

  /** What was printed since the last line typed. */
  get output(): string {
    return this.steps.at(-1)!.output;
  }

  get stop(): Stop {
    return this.steps.at(-1)!.stop;
  }

  get waiting(): boolean {
    return this.stop.kind === "waiting";
  }

  /** Whether it came to an end of its own, without a crash. */
  get ended(): boolean {
    return this.stop.kind === "exited" || this.stop.kind === "returned";
  }

  get transcript(): Utterance[] {
    return this.steps.flatMap(({ output }, index): Utterance[] => [
      ...output ? [{ from: "program" as const, text: output }] : [],
      ...index < this.typed.length ? [{ from: "player" as const, text: this.typed[index] }] : [],
    ]);
  }

  /** The dialogue as it stood after so many lines, which is all that a story needs of it. */
  upTo(lines: number): Dialogue {
    const { seed, typed, steps, target } = this;
    const earlier = Dialogue.of({ seed, answers: typed }, steps.slice(0, lines + 1), target);
    earlier.given = this.given;
    return earlier;
  }

  get evidence(): Evidence {
    const { seed, target, typed, steps, transcript } = this;
    return { transcript, run: { seed, target, answers: [...typed], steps: [...steps] } };
  }

  /** Puts a story of this dialogue before the verifier, which alone can fail the check on it. */
  fail(story: string, proof: Proof = {}): never {
    if (this.stop.kind === "unsupported") {
      this.review(`The program ${describeStop(this.stop)}. Does it work when you run it yourself?`);
    }
    const roles = [...this.given.roles ?? [], ...proof.roles ?? []];
    fail(story, { ...this.evidence, claim: { story, ...this.given, ...proof, roles } });
  }

  review(message: string): never {
    review(message, this.evidence);
  }

  /** Fails with how the program stopped, and what it should have done: "ask for a number". */
  failStopped(expected: string, proof?: Proof): never {
    this.fail(this.storyOfStop(expected), proof);
  }

  storyOfStop(expected: string): string {
    const when = this.typed.length > 0 ? `After "${this.typed.at(-1)}" was typed` : "At the start";
    return `${when}, the program ${describeStop(this.stop)}. It should ${expected}.`;
  }

  /** Fails unless the program is waiting for input. */
  expectWaiting(expected: string): void {
    if (!this.waiting) this.failStopped(expected);
  }
}

/** A run that is still going. Starting another abandons it. */
export class Conversation extends Dialogue {
  private constructor(readonly context: Context, seed: number, target?: Target) {
    super(seed, target);
  }

  /** Starts the target, which is the exercise's program unless another is given. */
  static async start(context: Context, seed: number, target?: Target): Promise<Conversation> {
    const conversation = new Conversation(context, seed, target);
    const options = { seed, cpuMs: context.budget.allowance() };
    const step = await runnerOf(context).start(target ?? await context.once(programOf), options);
    conversation.record(context.budget.observe(step));
    return conversation;
  }

  /** Types one line, and gives what the program printed in reply. */
  async send(line: string | number): Promise<string> {
    this.expectWaiting("ask another question");
    const { budget } = this.context;
    const step = await runnerOf(this.context).answer(String(line), budget.allowance());
    this.typed.push(String(line));
    this.record(budget.observe(step));
    return this.output;
  }
}

/** Many runs at once: far quicker than a conversation each. The list ends after a runaway. */
export async function replay(
  context: Context,
  scripts: Script[],
  target?: Target,
): Promise<Dialogue[]> {
  const { budget } = context;
  const runs = await runnerOf(context).replay(
    target ?? await context.once(programOf),
    scripts,
    budget.allowance(),
  );
  for (const steps of runs) budget.observe(steps.at(-1)!);
  return runs.map((steps, index) => Dialogue.of(scripts[index], steps, target));
}

/** How the verifier starts a run afresh. It does so whatever the search has cost. */
export function rerunOf(context: Context, { seed: own, target }: Run): Rerun {
  return async (answers, seed = own) => {
    const script = { seed, answers };
    const [steps] = await runnerOf(context).replay(
      target ?? await context.once(programOf),
      [script],
      RERUN_MS,
    );
    return Dialogue.of(script, steps).steps;
  };
}

/** An endless supply of seeds for the student's code, which follow `--seed` and the purpose. */
export function seeds(context: Context, purpose: string): () => number {
  const random = context.random(purpose);
  return () => Math.floor(random() * 2 ** 31);
}
