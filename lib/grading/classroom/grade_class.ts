/** A class -> the out folder, on all cores, with each result written as it comes. */

import { join, resolve } from "node:path";
import { UsageError } from "../core/errors.ts";
import { DEFAULT_SEED, type GradeOptions } from "../grade.ts";
import { type ClassListing, type Identity, listClass } from "../intake/class.ts";
import { fingerprintOf } from "../intake/read.ts";
import { decodeText } from "../intake/text.ts";
import { openGradebook } from "../reports/gradebook_layout.ts";
import { withSheet } from "../reports/gradebook_rows.ts";
import { readSheetBytes, tidy } from "../reports/sheet.ts";
import type { Assignment } from "../spec/assignment.ts";
import type { Study } from "../spec/exercises.ts";
import { builtInFolders } from "../spec/find.ts";
import { supportOf } from "../spec/folder.ts";
import { shorten } from "../core/trim.ts";
import { classList } from "./class_list.ts";
import type { Deadline } from "./deadline.ts";
import { Decisions } from "./decisions.ts";
import { gradeStudent, type Run } from "./grade_student.ts";
import { digest, graderIdentity } from "../spec/grader_identity.ts";
import { judgeAgain, unusedFacts } from "./judge_again.ts";
import { Lane } from "./lane.ts";
import { differences, gradesOf, lastRunOf, optionsOf } from "./last_run.ts";
import { joinClass } from "./one_student.ts";
import { targetOf } from "./out_files.ts";
import { pinOverrides, REFUSED } from "./overrides.ts";
import { createOverrides } from "./overrides_file.ts";
import { modelsOf, planOf } from "./plan.ts";
import {
  type ClassOutcome,
  earlierGradebook,
  GRADEBOOK,
  publishClass,
  type Published,
  publishStudent,
} from "./publish.ts";
import { enrol, type Member, writeKey } from "./roster.ts";
import { findSimilar } from "./similar_work.ts";
import { exists, type Manifest, Store } from "./store.ts";

export interface ClassOptions {
  grading?: GradeOptions;
  /** The path of the teacher's own sheet. */
  gradebook?: string;
  column?: string;
  deadline?: Deadline;
  /** The percentage of the maximum that each day late costs. */
  latePenalty?: number;
  /** Grades only this student, whether or not their work has changed, and keeps the others. */
  student?: string;
  anonymous?: boolean;
  jobs?: number;
  /** Stops the run. What was graded is kept. */
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

interface Tally {
  /** How many were graded in this run. The others had not changed. */
  graded: number;
  /** What kept the grader from its job, such as a missing JDK, each with whom it touched. */
  problems: Map<string, string[]>;
  /** Students whose name is in their work. */
  named: string[];
  /** Students to whom `--deadline` could not apply. */
  withoutHistory: string[];
  /** Why a student could not be judged again. */
  unusedFacts: Map<Member, string>;
}

export interface ClassRun extends ClassOutcome, Pick<Tally, "graded" | "problems"> {
  /** How many students of an earlier run are no longer in the class. */
  removed: number;
  /** Items of no student, when their names must be kept off the class page. */
  strays: string[];
  /** The options and grades that differ from the last run's. */
  differences: string[];
  /** What became of files that someone had changed, or has open. */
  notices: string[];
}

/** Refuses a folder where writing would cost the teacher files of their own. */
function requireFree(out: string, classPath: string, sheet?: string): void {
  if (resolve(out) === resolve(classPath)) {
    throw new UsageError("--out must be a folder of its own, and not the class itself.");
  }
  const ours = ["grades.csv", "key.csv", "overrides.csv", "similar.csv", "upload/grades.csv"];
  if (sheet && ours.some((name) => targetOf(join(out, name)) === targetOf(sheet))) {
    throw new UsageError(
      `labs writes a file of its own at ${sheet}. Move your gradebook out of ${out}.`,
    );
  }
  if (Store.isAt(out) || (exists(join(out, "reports")) && exists(join(out, "feedback")))) return;
  const taken = ["index.html", "grades.csv", "key.csv", ...sheet ? [GRADEBOOK] : []]
    .find((name) => exists(join(out, name)));
  if (taken) {
    throw new UsageError(`${out} has a ${taken} that labs did not write. Choose another --out.`);
  }
}

async function gradeAll(
  store: Store,
  run: Run,
  members: Member[],
  { handIns }: ClassListing,
  decisions: Decisions,
  { jobs = navigator.hardwareConcurrency, student, signal, onProgress }: ClassOptions,
): Promise<[Published[], Tally]> {
  const byId = new Map(handIns.map((handIn) => [handIn.id, handIn]));
  const published: Published[] = new Array(members.length);
  const tally: Tally = {
    graded: 0,
    problems: new Map(),
    named: [],
    withoutHistory: [],
    unusedFacts: new Map(),
  };
  const told = decisions.told();
  const queue = members.entries();
  const failures: unknown[] = [];
  let done = 0;

  async function work(): Promise<void> {
    await using lane = new Lane(() => run);
    for (const [index, member] of queue) {
      if (signal?.aborted || failures.length > 0) return;
      const earlier = store.readResult(member.id);
      const handIn = byId.get(member.identity.id);
      const attempt = handIn
        ? await gradeStudent(run, lane, member, handIn, student ? null : earlier)
        : { result: earlier!, isNew: false, fromHistory: true, contents: [] };
      const { isNew, fromHistory, contents } = attempt;
      // Ctrl-C reaches the student's process too, and a verdict on that would be wrong.
      if (isNew) await new Promise((resolve) => setTimeout(resolve));
      if (signal?.aborted) return;
      // The old result goes first, so that it can never vouch for a page that shows the new one.
      if (isNew && earlier?.key) store.writeResult(member.id, { ...earlier, key: null });
      contents.forEach((bytes, at) => store.write(attempt.result.documents[at].path, bytes));
      const { result, problem } = await judgeAgain(store, attempt.result, told, lane);
      if (signal?.aborted) return;
      if (problem) tally.unusedFacts.set(member, problem);
      const own = decisions.of(member);
      const pins = pinOverrides(own, earlier ?? result);
      const current = { ...result, ...pins };
      const masking = run.manifest.anonymous ? run.names : undefined;
      published[index] = await publishStudent(
        store,
        run.manifest,
        member,
        current,
        own,
        isNew,
        masking,
      );
      const { decidedOn, decidedOutOf } = result;
      const isRepinned = own.length > 0 && digest(pins) !== digest({ decidedOn, decidedOutOf });
      if (result !== earlier || isRepinned) store.writeResult(member.id, current);
      const [first] = result.report.checks;
      if (first?.id === REFUSED && first.status === "error") {
        const ids = tally.problems.get(first.message) ?? [];
        tally.problems.set(first.message, [...ids, member.id].sort());
      }
      if (result.named) tally.named.push(member.id);
      if (!fromHistory && first?.id !== REFUSED) tally.withoutHistory.push(member.id);
      tally.graded += Number(isNew);
      onProgress?.(++done, members.length);
    }
  }

  onProgress?.(0, members.length);
  const lanes = Math.min(jobs, members.length);
  await Promise.all(Array.from({ length: lanes }, () => work().catch((e) => failures.push(e))));
  signal?.throwIfAborted();
  if (failures.length > 0) throw failures[0];
  return [published, tally];
}

/** An input on which the solution goes wrong is given to no student. */
function solutionWarnings(studies: Record<string, Study<unknown>>): string[] {
  return Object.entries(studies).filter(([, { problems }]) => problems.length > 0).map((
    [id, { problems }],
  ) => `The solution of ${id} has a problem, which cost no student anything. ${problems[0]}`);
}

function warningsOf(
  assignment: Assignment,
  manifest: Manifest,
  { handIns, strays }: ClassListing,
  { named, withoutHistory }: Tally,
  { deadline }: ClassOptions,
): string[] {
  const { anonymous, column, exercises } = manifest;
  const warnings = anonymous && strays.length > 0
    ? [`Items of the class that belong to no student, and were not graded: ${strays.length}.`]
    : strays.map((stray) => `Not graded: ${stray}.`);
  const namesakes = handIns.filter(({ id, name }) => /~\d+$/.test(id) && id !== name);
  if (namesakes.length > 0 && !anonymous) {
    const ids = namesakes.map(({ id }) => id).join(", ");
    warnings.push(`These have the name of another submission, and were graded apart: ${ids}.`);
  }
  if (deadline && withoutHistory.length > 0) {
    const ids = shorten(withoutHistory.toSorted().join(", "), 2000);
    warnings.push(
      `Submissions with no git history, graded as they are despite --deadline: ${ids}.`,
    );
  }
  if (named.length > 0) {
    warnings.push(
      `These students' or classmates' names are in their work: ${named.toSorted().join(", ")}.`,
    );
  }
  if (column && exercises.length < assignment.exercises.length) {
    const ids = exercises.map(({ id }) => id).join(", ");
    warnings.push(`The gradebook's grades are for ${ids} alone, scaled as if for everything.`);
  }
  return warnings;
}

/** Grades a class into the folder `out`. All that can be checked is checked before grading. */
export async function gradeClass(
  assignment: Assignment,
  classPath: string,
  out: string,
  options: ClassOptions = {},
): Promise<ClassRun> {
  const { grading = {}, student, gradebook: sheet, anonymous = false, deadline } = options;
  const plan = planOf(assignment, grading);
  const given = sheet === undefined
    ? undefined
    : openGradebook(readSheetBytes(sheet), sheet, plan.assignment, options.column);
  requireFree(out, classPath, sheet);
  let listing = await listClass(classPath, out);
  const studies = await assignment.studies();

  using store = new Store(out);
  const before = store.readManifest();
  if (before && before.assignment.id !== plan.assignment.id) {
    throw new UsageError(
      `${out} holds the results of ${before.assignment.id}. Choose another --out.`,
    );
  }
  const book = given ?? earlierGradebook(store, before);
  if (book && !given && plan.exercises.length < before!.exercises.length) {
    throw new UsageError(
      `${store.path(GRADEBOOK)} has grades for more exercises than --only names. ` +
        "Choose another --out, or give --gradebook to replace them.",
    );
  }
  if (book) listing.handIns = withSheet(book, listing.handIns);
  let identities: Identity[] = listing.handIns
    .map(({ id, name, lms, account }) => ({ id, name, lms, account }));
  if (student) {
    const joined = joinClass(store, before, { ...plan, ...options }, identities, student);
    identities = joined.identities;
    listing = { ...listing, handIns: listing.handIns.filter(({ id }) => id === joined.id) };
  }
  const members = enrol(plan.assignment.id, identities, anonymous);
  const manifest: Manifest = {
    version: 1,
    finished: false,
    ...plan,
    latePenalty: student ? before!.latePenalty : options.latePenalty,
    anonymous,
    students: anonymous ? members.map(({ id, name }) => ({ id, name })) : identities,
    column: book ? tidy(book.sheet.header.cells[book.column]) : null,
    warnings: student ? before!.warnings : [],
    models: modelsOf(assignment),
    grading: {
      folder: builtInFolders().get(assignment.id) === assignment.folder
        ? undefined
        : assignment.folder,
      hash: assignment.hash,
      seed: grading.seed,
      rubric: grading.rubric,
    },
  };
  const decisions = new Decisions(store, manifest, members);
  const last = lastRunOf(store, members);
  store.writeManifest(manifest);
  store.writeLastRun(last);
  store.writeSupport(supportOf(assignment, grading.support));
  decisions.logNewRows();
  createOverrides(store);
  if (anonymous) writeKey(store, members);
  const gone = store.keepOnly(new Set(members.map(({ id }) => id)));
  // Students who have only taken or dropped a pseudonym have not left.
  const removed = before?.anonymous === anonymous ? gone : 0;

  const { seed = DEFAULT_SEED, support = [], rubric, unsandboxed = false } = grading;
  const { id, folder, hash, spec, files } = assignment;
  const names = anonymous || spec.noNames
    ? classList(members, book, plan, files.map(({ bytes }) => decodeText(bytes)))
    : undefined;
  // What is masked in one student's work depends on who else is in the class.
  const masked = anonymous && [...names!.wholes].sort();
  const setting = digest(
    [
      graderIdentity(),
      masked,
      hash,
      plan,
      seed,
      fingerprintOf(support),
      rubric?.gradeScale,
      unsandboxed,
    ],
  );
  const run: Run = {
    folder: { id, folder, hash, spec, files },
    manifest,
    options: { ...grading, forMarking: true },
    deadline: deadline?.time,
    ownWords: assignment.exercises.flatMap(({ id, file }) => [id, file ?? ""]),
    names,
    setting,
  };
  const [published, tally] = await gradeAll(store, run, members, listing, decisions, options);
  manifest.warnings = [
    ...new Set([
      ...manifest.warnings,
      ...solutionWarnings(studies),
      ...warningsOf(assignment, manifest, listing, tally, options),
    ]),
  ];
  const isAsBefore = before?.finished && tally.graded === 0 && gone === 0;
  manifest.similar = (isAsBefore ? before.similar : undefined) ??
    await findSimilar(store, manifest, members.map(({ id }) => id), assignment, grading.support);
  const outcome = publishClass(store, manifest, published, [
    ...decisions.warnings(),
    ...unusedFacts(tally.unusedFacts),
  ], book);
  const used = optionsOf({ ...options, latePenalty: manifest.latePenalty });
  const now = { ...last, options: used, grades: gradesOf(members, published) };
  // The options for one student are not those of the class.
  store.writeLastRun(student ? { ...now, options: last.options } : now);
  store.writeManifest({ ...manifest, finished: true });
  const { graded, problems } = tally;
  return {
    ...outcome,
    graded,
    problems,
    removed,
    strays: anonymous ? listing.strays : [],
    differences: differences(last, now, members),
    notices: store.takeNotices(),
  };
}
