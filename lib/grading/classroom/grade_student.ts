/** One hand-in of a class -> its stored result, graded again only if something has changed. */

import type { GradeOptions } from "../grade.ts";
import type { HandIn } from "../intake/class.ts";
import { isNotebook, isSource } from "../intake/entry.ts";
import { MissingGit } from "../intake/git.ts";
import { causeOf } from "../intake/read.ts";
import { extensionOf } from "../intake/names.ts";
import type { Submission, SubmittedFile } from "../intake/submission.ts";
import { decodeText, encodingOf } from "../intake/text.ts";
import type { Report } from "../core/report.ts";
import { withNeededCode } from "../runners/needed_code.ts";
import { notebookCode } from "../runners/typescript/notebook.ts";
import type { Source } from "../runners/runner.ts";
import type { AssignmentFolder } from "../spec/folder.ts";
import { anonymise, withNamesNoted } from "./anonymise.ts";
import type { ClassList } from "./class_list.ts";
import { digest } from "../spec/grader_identity.ts";
import type { Lane } from "./lane.ts";
import { refusedReport, type Ungraded } from "./plan.ts";
import type { Member } from "./roster.ts";
import { DOCUMENTS, type Manifest, type Result } from "./store.ts";
import { filesToRun, runnable } from "./stored_work.ts";

/** What is the same for every student of a run. */
export interface Run {
  folder: AssignmentFolder;
  manifest: Manifest;
  options: GradeOptions;
  deadline?: Date;
  /** The names of the assignment's exercises and files. */
  ownWords: string[];
  /** There when names are to be masked, or when the handout forbids them. */
  names?: ClassList;
  /** A digest of the grader, the rubric and the options. */
  setting: string;
}

export interface Attempt {
  result: Result;
  /** False if the earlier result still stands. */
  isNew: boolean;
  fromHistory: boolean;
  /** The contents of a new result's documents, in their order. */
  contents: Uint8Array[];
}

/** The files that a page shows: the code, which findings point into. */
function sourcesOf({ files }: Submission): Source[] {
  return files.filter(({ path }) => isSource(path) || isNotebook(path)).map(({ path, bytes }) => {
    const text = decodeText(bytes);
    return { path, text: isNotebook(path) ? notebookCode(text) ?? "" : text };
  });
}

/** A file of the hand-in that is copied to the out folder. */
type Copy = SubmittedFile & Omit<Result["documents"][number], "path">;

/** The files with written answers that a terminal cannot show in full, for a person to open. */
function documentsOf(files: SubmittedFile[], report: Report): Copy[] {
  const written = report.checks.filter(({ kind }) => kind === "written");
  const checksIn = (path: string): string[] =>
    written.filter(({ findings }) => findings.some(({ file }) => file === path)).map(({ id }) =>
      id
    );
  return files
    .filter(({ path }) => /\.(?:pdf|docx?|odt|rtf|pages|png|jpe?g|heic)$/i.test(path))
    .map((file) => ({ ...file, checks: checksIn(file.path) }))
    .filter(({ checks }) => checks.length > 0);
}

/** What is kept of a hand-in, with its names masked or noted if they are to be. */
function keptOf(
  { manifest, names }: Run,
  member: Member,
  report: Report,
  submission: Submission | null,
): Pick<Result, "report" | "sources" | "named"> & { data: SubmittedFile[] } {
  const sources = submission ? sourcesOf(submission) : [];
  const data = submission ? filesToRun(submission, report) : [];
  if (!names) return { report, sources, data, named: false };
  if (!manifest.anonymous) return { ...withNamesNoted({ report, sources }, names), data };
  // Names can be found only in text.
  const texts = data.filter(({ bytes }) => encodingOf(bytes))
    .map(({ path, bytes }) => ({ path, text: decodeText(bytes) }));
  const masked = anonymise(member, report, sources, names, texts);
  const encoded = masked.data.map(({ path, text }) => (
    { path, bytes: new TextEncoder().encode(runnable(text)) }
  ));
  return { ...masked, data: encoded };
}

/** Why a report's failures may not be the student's due, if there is a reason. */
function doubtOn(report: Report, { files }: Submission, elsewhere?: string): string | undefined {
  const { checks, language, notes, score, maxScore } = report;
  if (!checks.some(({ kind, status }) => kind === "behaviour" && status === "failed")) return;
  if (elsewhere) {
    return `${elsewhere} Without it, the score is ${score} of ${maxScore}. Put the work that ` +
      "counts in place and grade again, or give a score.";
  }
  // Written answers alone are graded as that, unless there is a sign of code that cannot be read.
  const hasAnswers = checks.some(({ kind, status }) => kind === "written" && status === "review");
  const isCompiled = /\.class files|\.jar$/im
    .test([...notes, ...files.map(({ path }) => path)].join("\n"));
  if (language !== null || (hasAnswers && !isCompiled)) return;
  const names = files.slice(0, 5).map(({ path }) => path).join(", ");
  return [`It has no TypeScript or Java source that can be graded, only ${names}.`, ...notes]
    .join(" ");
}

export async function gradeStudent(
  run: Run,
  lane: Lane,
  member: Member,
  handIn: HandIn,
  earlier: Result | null,
): Promise<Attempt> {
  const { manifest, options, deadline, setting, ownWords } = run;
  const read = await handIn.read(deadline).then(({ submission, ...more }) => {
    const notes = [...submission.notes, ...handIn.notes];
    const marked = { ...submission, notes, late: handIn.late };
    return { ...more, submission: withNeededCode(marked, ownWords) };
  }).catch((error): Ungraded => (
    { status: error instanceof MissingGit ? "error" : "review", cause: causeOf(error) }
  ));
  const submission = "submission" in read ? read.submission : null;
  const fromHistory = "submission" in read && read.fromHistory;
  const fingerprint = submission?.fingerprint ?? digest(read);
  const key = digest([setting, member, fingerprint, submission?.notes, handIn]);
  if (earlier?.key === key) return { result: earlier, isNew: false, fromHistory, contents: [] };

  const work = { submission: member.id, fingerprint, late: handIn.late };
  let report: Report;
  if ("submission" in read) {
    const outcome = await lane.grade(read.submission);
    const doubt = "report" in outcome && doubtOn(outcome.report, read.submission, read.elsewhere);
    report = "problem" in outcome
      ? refusedReport(manifest, work, { status: "error", cause: outcome.problem }, options.seed)
      : doubt
      ? refusedReport(manifest, work, { status: "review", cause: doubt }, options.seed)
      : outcome.report;
  } else report = refusedReport(manifest, work, read, options.seed);
  if (handIn.lateDays) report.lateDays = handIn.lateDays;
  const { data, ...kept } = keptOf(run, member, report, submission);
  const copies: Copy[] = [
    ...documentsOf(submission?.files ?? [], report),
    ...data.map((one) => ({ ...one, checks: [], file: one.path })),
  ];
  const result: Result = {
    version: 1,
    // A fault of ours may not happen again.
    key: report.checks.some(({ status }) => status === "error") ? null : key,
    ...kept,
    documents: copies.map(({ path, checks, file }, at) => (
      {
        path: `${DOCUMENTS}/${member.id}.${at + 1}.${file ? "data" : extensionOf(path)}`,
        checks,
        file,
      }
    )),
    attachments: handIn.attachments,
    decidedOn: {},
    decidedOutOf: {},
  };
  return { result, isNew: true, fromHistory, contents: copies.map(({ bytes }) => bytes) };
}
