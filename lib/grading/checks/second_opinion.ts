/**
 * Our stand-ins are never the student's fault. A run that crashed, hung, fell silent or ended is
 * tried on the language's real runtime before it costs anything.
 */

import { screenText } from "../core/screen.ts";
import { STEP_MS } from "../runners/limits.ts";
import { largestIn } from "../runners/plain_runner.ts";
import { isRunaway, type Runner, type Step, type Stop } from "../runners/runner.ts";
import { causeOf, type Trouble } from "./troubles.ts";

/** Each hang takes seconds to confirm, so an exercise gets only so many new ones tried. */
const MOST_HANGS = 2;

/** For each runner, whether the real runtime does better, by cause. */
const opinions = new WeakMap<Runner, Map<string, boolean>>();

const printed = (steps: Step[]): string => steps.map(({ output }) => screenText(output)).join("\n");

const lineOf = (stop: Stop): number | undefined => "place" in stop ? stop.place?.line : undefined;

/** Whether the real runtime's run shows that the quick one was not the program's own doing. */
function isBetter(real: Step[], quick: Step[]): boolean {
  const [is, was] = [real.at(-1)!.stop, quick.at(-1)!.stop];
  if (!("message" in is)) {
    const words = (steps: Step[]): string => printed(steps).replace(/\s+/g, "");
    return is.kind !== was.kind || real.length !== quick.length || words(real) !== words(quick);
  }
  if (real.length < quick.length || is.kind === "wrecked") return false;
  if (isRunaway(is) && isRunaway(was)) return false;
  // It broke down there too, but only after it had got past what stopped it before.
  return is.kind !== was.kind || lineOf(is) !== lineOf(was);
}

export class SecondOpinion {
  readonly #known: Map<string, boolean>;
  #plain: Runner | undefined;
  #hangs = 0;

  constructor(private readonly runner: Runner) {
    this.#known = opinions.get(runner) ?? new Map();
    opinions.set(runner, this.#known);
  }

  /** The real runtime, which is started only if it is needed. */
  async plain(): Promise<Runner> {
    return this.#plain ??= await this.runner.openPlain!();
  }

  /** Whether any of these runs goes better there. Each cause is tried once for a submission. */
  async clears(troubles: Trouble[]): Promise<boolean> {
    if (troubles.some((trouble) => this.#known.get(causeOf(trouble)))) return true;
    // The smaller the input, the sooner a hang is confirmed.
    const sizeOf = ({ answers }: Trouble): number => largestIn(answers);
    for (const trouble of troubles.toSorted((a, b) => sizeOf(a) - sizeOf(b))) {
      if (this.#known.has(causeOf(trouble))) continue;
      const { target, seed, answers, steps } = trouble;
      if (steps.at(-1)!.stop.kind === "hung" && ++this.#hangs > MOST_HANGS) continue;
      const [real] = await (await this.plain()).replay(target, [{ seed, answers }], STEP_MS);
      this.#known.set(causeOf(trouble), isBetter(real, steps));
      if (isBetter(real, steps)) return true;
    }
    return false;
  }

  /** Whether a run's cause has been tried there. */
  covers(trouble: Trouble): boolean {
    return this.#known.has(causeOf(trouble));
  }

  async close(): Promise<void> {
    await this.#plain?.close();
  }
}
