/** An assignment's folder -> its exercises and their checks. */

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Check, type Exercise, handinCheck } from "../checks/check.ts";
import { anyFiles, compiles, namedFiles, requireFiles } from "../checks/handin_checks.ts";
import { messageOf, UsageError } from "../core/errors.ts";
import { idKey, resolveId } from "../core/ids.ts";
import { isSource } from "../intake/entry.ts";
import { decodeText } from "../intake/text.ts";
import type { ExerciseSpec, Study } from "./exercises.ts";
import { type AssignmentFolder, filesIn } from "./folder.ts";
import { questionChecks } from "./questions.ts";
import { hasOracle, mistakeAt, oracleOf, type SolutionOptions, studiesOf } from "./solution.ts";
import { styleCheckOf } from "./style_rules.ts";

export interface Assignment extends AssignmentFolder {
  title: string;
  exercises: Exercise[];
  /** Checks on the whole hand-in. Their ids begin `handin/`, and they are worth nothing. */
  handin: Check[];
  /** What was learnt from the solution, by exercise. It is run only if that is not kept yet. */
  studies(): Promise<Record<string, Study<unknown>>>;
}

/** What a folder's `checks.ts` exports, each by the id of an exercise. */
interface OwnCode {
  checks: Record<string, Check[]>;
  clues?: Record<string, Exercise["program"]>;
}

const OWN_CODE = "checks.ts";

const isCheck = (check?: Partial<Check>): boolean =>
  typeof check?.id === "string" && typeof check.run === "function" && Number(check.weight) >= 0;

/** It is the teacher's own, and runs in the grader's process. */
async function importOwnCode({ folder, hash, files, spec }: AssignmentFolder): Promise<OwnCode> {
  if (!files.some(({ path }) => path === OWN_CODE)) return { checks: {} };
  const path = join(folder, OWN_CODE);
  try {
    const code: Partial<OwnCode> = await import(`${pathToFileURL(path)}?${hash}`);
    if (!code.checks && !code.clues) throw new Error('It does not export "checks".');
    const lists = Object.values(code.checks ?? {});
    if (!lists.every((list) => Array.isArray(list) && list.every(isCheck))) {
      throw new Error('It must export "checks": a list of checks for the id of each exercise.');
    }
    const ids = spec.exercises.map(({ id }) => id);
    const byId = Object.entries(code.checks ?? {}).map((
      [id, list],
    ) => [resolveId("exercise", id, ids), list]);
    return { checks: Object.fromEntries(byId), clues: code.clues };
  } catch (error) {
    throw new UsageError(`${path} cannot be used. ${messageOf(error)}`);
  }
}

/** The solution's file that has this name, or else the one that declares this function. */
function solutionFile(folder: AssignmentFolder, { file, function: own }: ExerciseSpec): string {
  const sources = filesIn(folder, "solution").filter(({ path }) => isSource(path));
  const declares = (text: string): boolean =>
    [...text.matchAll(/\b(?:static|function|const|let|public)\b[^\n(=]*?([\w$]+) *[(=<]/g)]
      .some(([, name]) => name === own?.name);
  const found = sources.find(({ path }) => stemOf(path) === file) ??
    sources.find(({ bytes }) => own && declares(decodeText(bytes)));
  return found?.path ?? "";
}

const stemOf = (path: string): string => path.replace(/^.*\/|\.[^.]*$/g, "");

/** The checks that come from the referee of a game, or from the solution's answers. */
async function madeChecks(assignment: Assignment, exercise: ExerciseSpec): Promise<Check[]> {
  const { id, game } = exercise;
  if (game) {
    const { checksOfGame } = await import("./games.ts");
    return await checksOfGame(assignment, game).catch((error) => {
      throw error instanceof UsageError ? mistakeAt(assignment, game.line, error.message) : error;
    });
  }
  if (!hasOracle(exercise)) return [];
  const { oracle, spec } = await oracleOf(exercise);
  return oracle.checks(spec, async () => (await assignment.studies())[id].answers).map((check) => (
    { ...check, hint: spec.checks.find(({ id }) => id === check.id)?.hint ?? spec.hint }
  ));
}

/** Style and questions take their percentages, and the other checks share the rest. */
function checksOf(
  assignment: Assignment,
  spec: ExerciseSpec,
  first: Check[],
): Check[] {
  const { style, questions } = spec;
  const taken = [...style, ...questions].reduce((sum, { percent = 0 }) => sum + percent, 0);
  const shared = first.reduce((sum, { weight }) => sum + weight, 0);
  const weightOf = (percent = 100): number =>
    shared > 0 && taken < 100 ? percent * shared / (100 - taken) : percent;
  const templates = filesIn(assignment, "starter").filter(({ path }) => !isSource(path))
    .map(({ bytes }) => decodeText(bytes));
  return [
    ...taken < 100 ? first : first.map((check) => ({ ...check, weight: 0 })),
    ...style.map((rule) => styleCheckOf(rule, weightOf(rule.percent), spec)),
    ...questions.flatMap((part) => questionChecks(part, weightOf(part.percent), templates)),
  ];
}

async function exerciseOf(
  assignment: Assignment,
  spec: ExerciseSpec,
  code: OwnCode,
): Promise<Exercise> {
  const { id, title, points, line } = spec;
  const source = solutionFile(assignment, spec);
  const file = spec.file ?? (spec.function ? stemOf(source) || spec.function.name : null);
  const first = [
    ...Object.hasOwn(code.checks, id) ? code.checks[id] : [],
    ...await madeChecks(assignment, spec),
  ];
  if (spec.handedIn) {
    const weight = first.length > 0 ? 0 : 1;
    first.unshift(
      handinCheck("handed-in", `${file} is handed in`, weight, (context) => {
        return requireFiles(context, [context.exercise!]);
      }),
    );
  }
  const refuse = (mistake: string): never => {
    throw mistakeAt(assignment, line, `"${id}" ${mistake}.`);
  };
  if (first.length === 0 && spec.program) refuse('needs "inputs" or "game", to be run with');
  const checks = checksOf(assignment, spec, first);
  if (checks.length === 0) refuse('needs "function", "program" or "question"');
  if (points > 0 && checks.every(({ weight }) => weight === 0)) {
    refuse("has no check with a weight");
  }
  const keys = checks.map((check) => idKey(check.id));
  const twice = checks.find((_, index) => keys.indexOf(keys[index]) < index);
  if (twice) refuse(`has two checks called "${twice.id}". Give yours another name`);
  return {
    id,
    title,
    points,
    file,
    solution: spec.solution ?? (source ? `solution/${source}` : "assignment.yaml"),
    function: spec.function?.name,
    program: spec.program && { ...code.clues?.[id] },
    checks,
  };
}

/** Makes the checks. Their ids, titles and points need no run of the solution. */
export async function assignmentOf(
  folder: AssignmentFolder,
  options: SolutionOptions = {},
): Promise<Assignment> {
  const { id, spec } = folder;
  let studies: ReturnType<Assignment["studies"]> | undefined;
  const assignment: Assignment = {
    ...folder,
    title: spec.title ?? id,
    exercises: [],
    handin: [spec.namedFiles ? namedFiles(spec.courseFiles) : anyFiles, compiles],
    studies: () => studies ??= studiesOf(folder, options),
  };
  const code = await importOwnCode(folder);
  assignment.exercises = await Promise.all(
    spec.exercises.map((exercise) => exerciseOf(assignment, exercise, code)),
  );
  return assignment;
}
