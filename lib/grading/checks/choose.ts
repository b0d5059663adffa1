/** Shares a hand-in's files out among its exercises, and says which were graded. */

import { Activity, type Attempt, LIKE } from "./attempts.ts";
import { type Candidate, describe } from "./candidates.ts";
import { isPlainlyNamedFor } from "./hints.ts";
import { findProgramFile, textOf, withUsedFiles } from "./locate.ts";
import { isEvident, type Search } from "./search.ts";
import { isUntouched } from "./stubs.ts";

const isSame = (a: Candidate, b?: Candidate): boolean => a.file === b?.file && a.start === b.start;

/** The searches, but for this one, whose exercise has this program. */
function ownersOf(candidate: Candidate, searches: Search[], except: Search): Search[] {
  return searches.filter((other) =>
    other !== except && other.attempts.exercise.program && isSame(candidate, other.best?.candidate)
  );
}

/** One file holds two exercises only if there is evidence of both, and no other file holds one. */
async function settleSharing(search: Search, searches: Search[]): Promise<void> {
  const { best, candidates } = search;
  if (!best || best.candidate!.naming > 0) return;
  const [owner] = ownersOf(best.candidate!, searches, search)
    .filter((other) => other.best!.passed >= Math.max(LIKE, best.passed));
  if (!owner) return;
  for (const other of candidates) {
    if (other === best.candidate || other.old || ownersOf(other, searches, search).length) continue;
    const attempt = await search.attempt(other);
    if (!attempt || !isEvident(attempt) || attempt.passed < LIKE) continue;
    const twin = owner.candidates.find((one) => isSame(one, other));
    const theirs = twin && await owner.attempt(twin);
    if ((theirs?.passed ?? 0) <= attempt.passed) {
      search.best = attempt;
      return;
    }
  }
  if (!best.candidate!.hinted && best.passed < owner.best!.passed) search.best = undefined;
}

/** The programs that no exercise has, and any that behaves like this one all the same. */
function leftovers(search: Search, searches: Search[]): Candidate[] {
  const { setting } = search.attempts;
  const searched = searches.map(({ attempts }) => attempts.exercise);
  return search.candidates.filter((candidate) => {
    const { runner, file, reading } = candidate;
    if ((search.attempts.known(candidate)?.passed ?? 0) >= LIKE) return true;
    const claimed = [
      ...searches.map(({ best }) => best?.candidate?.file),
      ...setting.exercises.filter((exercise) => exercise.program && !searched.includes(exercise))
        .map((exercise) => findProgramFile({ ...setting, runner, exercise })),
    ];
    return reading.older.length === 0 &&
      !claimed.some((one) => one && withUsedFiles(runner, one).includes(file)) &&
      !setting.exercises.some((exercise) => isPlainlyNamedFor(exercise, file));
  });
}

function isUnplaced({ best, attempts }: Search): boolean {
  const found = best?.candidate;
  return attempts.exercise.program !== undefined &&
    (!found || isUntouched(found.file, textOf(found.runner, found.file)));
}

/** The last program goes to the last exercise. Any other guess is left to a person. */
async function conclude(search: Search, searches: Search[]): Promise<Attempt> {
  const { attempts, best, challenger } = search;
  const ask = (question?: string): Promise<Attempt> =>
    attempts.run({ runner: attempts.setting.runner!, question });
  if (best && challenger && best.passed < LIKE && !ownersOf(challenger, searches, search).length) {
    return ask(
      `${describe(best.candidate!)} is named for this exercise, but ${describe(challenger)} ` +
        "behaves more like it. Which was meant? Remove the other and grade again.",
    );
  }
  if (!isUnplaced(search)) return best ?? search.unguided!;
  const programs = searches.filter(({ attempts }) => attempts.exercise.program);
  const isAlone = programs.length === 1 && search.candidates.length === 1;
  const left = leftovers(search, searches).filter(({ file }) => isAlone || file.isProgram);
  const atWork: Candidate[] = [];
  for (const one of left.slice(0, 2)) {
    if (await attempts.activityOf(one) === Activity.AtWork) atWork.push(one);
  }
  const isLast = left.length === 1 && searches.filter(isUnplaced).length === 1 &&
    !left[0].disputed && ownersOf(left[0], searches, search).length === 0;
  if (isLast && (isAlone || atWork.length > 0)) return attempts.of(left[0]);
  if (best && atWork.length === 0) return best;
  if (left.length === 0) return ask();
  const names = left.slice(0, 8).map(describe).join(" or ");
  return ask(
    `No program is plainly this exercise. Is it in ${names}? If so, name that file ` +
      `${attempts.exercise.file} and grade again.`,
  );
}

const WHY_NOT: Record<Activity, string> = {
  [Activity.CannotRun]: "cannot be run",
  [Activity.Unwritten]: "is not written yet",
  [Activity.AsksNothing]: "ends without asking for anything",
  [Activity.AtWork]: "behaves less like the exercise",
};

/** Says which file was graded, if that was a choice. */
async function noteOn(
  search: Search,
  { candidate }: Attempt,
  searches: Search[],
): Promise<string[]> {
  if (!candidate) return [];
  const { attempts, candidates: [first] } = search;
  const graded = `For ${attempts.exercise.id}, graded ${describe(candidate)}`;
  if (candidate !== first && first.hinted) {
    return [`${graded}: ${describe(first)} ${WHY_NOT[await attempts.activityOf(first)]}.`];
  }
  const isChoice = search.candidates.some((one) =>
    one !== candidate && one.naming >= candidate.naming
  );
  const isShared = attempts.exercise.program && ownersOf(candidate, searches, search).length > 0;
  return isChoice || isShared ? [`${graded}.`] : [];
}

/** The attempt that counts for each search, and the notes that explain them. */
export async function choose(searches: Search[]): Promise<{ chosen: Attempt[]; notes: string[] }> {
  for (const search of searches) {
    await search.run((candidate) => ownersOf(candidate, searches, search).length > 0);
  }
  for (const search of searches) {
    if (search.attempts.exercise.program) await settleSharing(search, searches);
  }
  const chosen: Attempt[] = [];
  const notes: string[] = [];
  for (const search of searches) {
    const attempt = await conclude(search, searches);
    chosen.push(attempt);
    notes.push(...await noteOn(search, attempt, searches));
  }
  return { chosen, notes };
}
