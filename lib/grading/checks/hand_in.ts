/** Opens a hand-in, and runs an assignment's checks on it. */

import type { Submission, SubmittedFile } from "../intake/submission.ts";
import { LANGUAGES } from "../runners/languages.ts";
import { readingsOf } from "../runners/mod.ts";
import type { Language } from "../runners/runner.ts";
import { type Attempt, Attempts } from "./attempts.ts";
import type { Check, Exercise } from "./check.ts";
import { choose } from "./choose.ts";
import type { Choice, Setting } from "./context.ts";
import { OpenReadings } from "./open_readings.ts";
import { type Outcome, runChecks } from "./run_checks.ts";
import { Search } from "./search.ts";

/** The checks to run for one exercise, or with none, on the whole hand-in. */
export interface Task {
  exercise: Exercise | null;
  checks: Check[];
}

export interface Graded {
  /** Null when there is no code. */
  language: Language | null;
  notes: string[];
  /** For each task, the outcome of each check. */
  outcomes: Outcome[][];
}

export interface HandIn {
  /** May be called again, with another seed say. */
  grade(
    tasks: Task[],
    setting: Pick<Setting, "graded" | "exercises" | "seed" | "gradeScale">,
  ): Promise<Graded>;
  close(): Promise<void>;
}

/** The language of most of what was graded, and a note if there was another to choose. */
function languageOf(readings: OpenReadings, choices: Choice[]): Pick<Graded, "language" | "notes"> {
  const handedIn = [...new Set(readings.all.map(({ language }) => language))];
  const uses = (id: Language): number =>
    choices.filter(({ runner, file }) => file && runner.language === id).length;
  const [most] = handedIn.toSorted((a, b) => uses(b.id) - uses(a.id));
  if (handedIn.length < 2) return { language: most?.id ?? null, notes: [] };
  const list = (ids: Language[]): string =>
    ids.map((id) => LANGUAGES[id].name).sort().join(" and ");
  const all = handedIn.map(({ id }) => id);
  const graded = all.filter((id) => id === most.id || uses(id) > 0);
  const note = `Both ${list(all)} files were handed in. Graded the ${list(graded)}.`;
  return { language: most.id, notes: [note] };
}

async function grade(readings: OpenReadings, tasks: Task[], setting: Setting): Promise<Graded> {
  const running = tasks.filter(({ exercise, checks }) =>
    setting.runner && exercise && checks.some(({ kind }) => kind === "behaviour")
  );
  const { chosen, notes } = await choose(
    running.map(({ exercise, checks }) =>
      new Search(new Attempts(readings, setting, exercise!, checks))
    ),
  );
  const choices = new Map<string, Choice>();
  chosen.forEach(({ choice }, index) => choice && choices.set(running[index].exercise!.id, choice));
  const outcomes: Outcome[][] = [];
  for (const task of tasks) {
    const attempt: Attempt | undefined = chosen[running.indexOf(task)];
    outcomes.push(
      attempt?.outcomes ?? await runChecks({ ...setting, choices }, task.exercise, task.checks),
    );
  }
  const { language, notes: onLanguage } = languageOf(readings, [...choices.values()]);
  return { language, notes: [...onLanguage, ...readings.notes, ...notes], outcomes };
}

/** Starts a hand-in's processes, so that they are ready once the checks have loaded. */
export function openHandIn(
  submission: Submission,
  options: { support: SubmittedFile[]; unsandboxed: boolean },
): HandIn {
  const reading = readingsOf(submission, options)
    .then(({ readings, notes }) => new OpenReadings(readings, notes));
  const opening = reading.then((readings) =>
    readings.all.length > 0 ? readings.runnerFor(readings.all[0]) : null
  );
  // Its errors wait until it is needed.
  const opened = opening.catch(() => null);
  return {
    async grade(tasks, given) {
      const runner = await opening;
      return grade(await reading, tasks, { ...given, ...options, submission, runner });
    },
    async close() {
      await opened;
      await (await reading.catch(() => null))?.close();
    },
  };
}
