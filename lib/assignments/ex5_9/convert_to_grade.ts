/** Question 8: the grade for a mark. The handout's table is lost, so only a rubric can fix it. */

import { convertToGrade, gradeOnScale } from "cs1-labs";
import {
  type Call,
  type Check,
  check,
  type Context,
  describeCall,
  each,
  expectNoFault,
  failCall,
  isRunaway,
  makeCalls,
  range,
  review,
  show,
  valueOf,
} from "cs1-labs/unstable-authoring";

type Grading = Call<[mark: number]>;

const signature = { name: "convertToGrade", parameters: ["mark"] };

/** The usual letters, whose order any table shares. */
const LETTER = /^[A-F]$/i;

const gradeOf = (call: Grading): string => String(valueOf(call));

const expectedGrade = ({ gradeScale }: Context, { args: [mark] }: Grading): string =>
  gradeScale ? gradeOnScale(mark, gradeScale) : convertToGrade(mark);

const isExpected = (context: Context, call: Grading): boolean =>
  valueOf(call) === expectedGrade(context, call);

/** Marks 0 to 100, once it is known that they get characters, and not all the same one. */
async function gradeEveryMark(context: Context): Promise<Grading[]> {
  const calls = await makeCalls(context, signature, each(range(0, 100)));
  await expectNoFault(context, signature, calls, (call) => {
    const value = valueOf(call);
    if (typeof value === "string" && /^\S$/u.test(value) || isExpected(context, call)) return;
    return `${describeCall(call)}. It should return a grade, as one character, for every mark ` +
      "from 0 to 100.";
  });
  if (calls.every((call) => gradeOf(call) === gradeOf(calls[0]))) {
    const message = `${describeCall(calls[0])}, and so did every mark up to 100. The grade ` +
      "should depend on the mark.";
    failCall(context, calls[0], message);
  }
  return calls;
}

const gradeInvalidMarks = (context: Context): Promise<Grading[]> =>
  makeCalls(context, signature, each([-1, 101, -50, 110, 1000]));

/** What every table has: a band of marks for each grade, and better grades for higher marks. */
async function risesWithMark(context: Context): Promise<void> {
  const calls = await context.once(gradeEveryMark);
  if (calls.every((call) => isExpected(context, call))) return;
  const [below, above] = (await context.once(gradeInvalidMarks)).map(gradeOf);
  const firsts = calls.filter((call, mark) =>
    mark === 0 || gradeOf(call) !== gradeOf(calls[mark - 1])
  );
  for (const [band, call] of firsts.entries()) {
    const grade = gradeOf(call);
    // A wide first band is the lowest grade of some table, even if invalid marks share it.
    const isLowestGrade = band === 0 && firsts[1].args[0] >= 10;
    if (grade === below && grade === above && !LETTER.test(grade) && !isLowestGrade) {
      const message = `${describeCall(call)}, as it does for the invalid marks -1 and 101. Every ` +
        "mark from 0 to 100 has a grade: check each < and <=.";
      failCall(context, call, message);
    }
    const isBetter = (lower: string): boolean =>
      LETTER.test(lower) && LETTER.test(grade) && lower.toUpperCase() < grade.toUpperCase();
    const lower = firsts.slice(0, band).findLast((other) =>
      isBetter(gradeOf(other)) || gradeOf(other) === grade
    );
    if (!lower) continue;
    const message =
      `${describeCall(call)}, but ${describeCall(calls[call.args[0] - 1])}. Each grade ` +
      "covers one band of marks, and a higher mark never gets a lower grade. Check the order of " +
      "your tests, and that they leave no gap.";
    failCall(context, call, message);
  }
}

async function followsScale(context: Context): Promise<void> {
  const calls = await context.once(gradeEveryMark);
  const odd = calls.find((call) => !isExpected(context, call));
  if (!odd) return;
  const grade = expectedGrade(context, odd);
  const marks = calls.filter((call) => expectedGrade(context, call) === grade).map(({ args }) =>
    args[0]
  );
  const band = `marks ${marks[0]} to ${marks.at(-1)} get ${show(grade)}`;
  const message = `${describeCall(odd)}, expected ${show(grade)}: ${band}.`;
  if (context.gradeScale) failCall(context, odd, message);
  await risesWithMark(context);
  review(
    `${describeCall(odd)}, where on the scale that we assume ${band}. Does the function follow ` +
      'the table that your course gave? A rubric\'s "gradeScale" settles this for the whole class.',
  );
}

async function marksInvalid(context: Context): Promise<void> {
  // A function that gives X for every mark earns nothing here.
  await context.once(gradeEveryMark);
  const odd = (await context.once(gradeInvalidMarks)).find((call) => !isExpected(context, call));
  if (!odd) return;
  if (isRunaway(odd.stop)) failCall(context, odd, `${describeCall(odd)}. It should return.`);
  review(
    `${describeCall(odd)}. We assume that a mark outside 0 to 100 gets ` +
      `${show(expectedGrade(context, odd))}. Does your course's table allow this answer?`,
  );
}

export const convertToGradeChecks: Check[] = [
  check("order", "Gives every mark a grade, rising with the mark", 2, risesWithMark),
  check("scale", "Follows the table of grades", 2, followsScale),
  check("invalid-marks", "Gives X for a mark outside 0 to 100", 1, marksInvalid),
];
