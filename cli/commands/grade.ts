/** `labs grade`: from a class's download to the gradebook. */

import { parseDeadline } from "../../lib/grading/classroom/deadline.ts";
import { type ClassRun, gradeClass } from "../../lib/grading/classroom/grade_class.ts";
import { UsageError } from "../../lib/grading/core/errors.ts";
import { classText } from "../../lib/grading/reports/class_text.ts";
import { parseNumber } from "../../lib/grading/reports/sheet.ts";
import { safeLine } from "../../lib/grading/reports/terminal_text.ts";
import { counted } from "../../lib/grading/core/words.ts";
import { loadAssignment } from "../../lib/grading/spec/find.ts";
import type { Command } from "./command.ts";
import { gradeOptionsOf, GRADING_OPTIONS } from "./grading_options.ts";
import { print } from "./output.ts";

const MAX_JOBS = 256;
const BAR_WIDTH = 24;
/** As a shell reports a command that Ctrl-C ended. */
const INTERRUPTED = 130;

/** A bar at a terminal. Elsewhere, a line for each tenth of the class. */
function showProgress(done: number, total: number): void {
  const filled = Math.floor(done / total * BAR_WIDTH);
  const bar = `[${"#".repeat(filled).padEnd(BAR_WIDTH, "-")}] ${done}/${total}`;
  const isNewTenth = Math.floor(done * 10 / total) > Math.floor((done - 1) * 10 / total);
  const text = Deno.stderr.isTerminal()
    ? `\r${done < total ? bar : `${" ".repeat(bar.length)}\r`}`
    : isNewTenth
    ? `${bar}\n`
    : "";
  try {
    if (text) Deno.stderr.writeSync(new TextEncoder().encode(text));
  } catch {
    // The grading matters more than its progress.
  }
}

/** The first Ctrl-C lets the runners clean up. A second ends the command at once. */
function stopOnInterrupt(): { signal: AbortSignal } & Disposable {
  const controller = new AbortController();
  const signals: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM"];
  let stoppedAt = Infinity;
  const stop = (): void => {
    // A launcher, such as `deno task`, passes the same Ctrl-C on again.
    if (performance.now() - stoppedAt > 500) Deno.exit(INTERRUPTED);
    if (controller.signal.aborted) return;
    stoppedAt = performance.now();
    controller.abort();
    console.error("\nStopping. What was graded is saved: run the same command to go on.");
  };
  for (const name of signals) Deno.addSignalListener(name, stop);
  return {
    signal: controller.signal,
    [Symbol.dispose]: () => signals.forEach((name) => Deno.removeSignalListener(name, stop)),
  };
}

function percentOf(text?: string): number | undefined {
  if (text === undefined) return undefined;
  const percent = parseNumber(text.replace(/%$/, ""));
  if (percent >= 0 && percent <= 100) return percent;
  throw new UsageError(`--late-penalty takes a percentage from 0 to 100, not "${text}".`);
}

function runText(
  { summary, graded, removed, strays, differences, notices }: ClassRun,
  deadline?: string,
): string {
  const { assignment, students } = summary;
  const unchanged = students.length - graded;
  return [
    `${assignment.id}: ${counted(students.length, "submission")}, ${graded} graded now` +
    (unchanged > 0 ? `, ${unchanged} unchanged.` : "."),
    ...deadline ? [deadline] : [],
    ...removed > 0 ? [`Removed the results of ${removed} who are not in this class.`] : [],
    ...strays.map((stray) => `Not graded: ${safeLine(stray)}.`),
    ...[...differences, ...notices].map((line) => safeLine(line)),
    "",
  ].join("\n");
}

export const command: Command = {
  usage: "<assignment> <class> --out DIR",
  description:
    `Grades a class: a folder with a subfolder or zip for each student, or a download from
Canvas, Moodle, Brightspace or Blackboard, zipped or not.
Run it again to grade only what has changed.

Exits with 0 whatever the students scored, and with 2 when it could not do its job.`,
  positionals: ["assignment", "class"],
  options: {
    out: { value: "DIR", help: "Where the pages, reports and sheets go" },
    gradebook: { value: "FILE", help: "Your exported sheet, from which DIR/upload is made" },
    column: { value: "NAME", help: "The gradebook's column, if that is not clear" },
    deadline: { value: "TIME", help: 'Grades git repositories as of then: "2026-03-01 17:00"' },
    "late-penalty": {
      value: "PERCENT",
      help: "Takes off this much of the maximum for each day late",
    },
    student: { value: "ID", help: "Grades this student again, or adds them, and no one else" },
    anonymous: { help: "Puts pseudonyms in every page and report" },
    jobs: { value: "N", help: "Submissions graded at once (default: one for each core)" },
    ...GRADING_OPTIONS,
  },
  async run(args): Promise<number> {
    const [name, classPath] = args.positionals;
    const [out, gradebook, column, time] = ["out", "gradebook", "column", "deadline"]
      .map((option) => args.text(option));
    if (out === undefined) throw new UsageError("Say where the results go, with --out DIR.");
    if (column && !gradebook) throw new UsageError("--column needs --gradebook FILE.");
    const deadline = time === undefined ? undefined : parseDeadline(time);
    const [latePenalty, student] = [percentOf(args.text("late-penalty")), args.text("student")];
    const jobs = args.integer("jobs", 1, MAX_JOBS);
    const grading = await gradeOptionsOf(args);
    const assignment = await loadAssignment(name, grading);
    using interrupt = stopOnInterrupt();
    const { signal } = interrupt;
    const anonymous = args.flag("anonymous");
    const options = {
      grading,
      gradebook,
      column,
      deadline,
      anonymous,
      jobs,
      signal,
      latePenalty,
      student,
    };
    let run: ClassRun;
    try {
      run = await gradeClass(assignment, classPath, out, { ...options, onProgress: showProgress });
    } catch (error) {
      if (signal.aborted) return INTERRUPTED;
      throw error;
    }
    print(runText(run, deadline?.reading) + classText(run.summary, run.gradebook, out));
    for (const [problem, ids] of run.problems) {
      console.error(
        "%s",
        `Could not grade ${counted(ids.length, "submission")}. ${safeLine(problem)}`,
      );
    }
    return run.problems.size > 0 ? 2 : 0;
  },
};
