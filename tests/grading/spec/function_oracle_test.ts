import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import { createContext } from "../../../lib/grading/checks/context.ts";
import { judge, type Outcome } from "../../../lib/grading/checks/run_checks.ts";
import { submissionOf } from "../../../lib/grading/intake/read.ts";
import type { Runner } from "../../../lib/grading/runners/runner.ts";
import type { FunctionSpec } from "../../../lib/grading/spec/exercises.ts";
import { functionOracle } from "../../../lib/grading/spec/function_oracle.ts";
import { parseSpec } from "../../../lib/grading/spec/spec_text.ts";
import { testJava } from "../runners/java/support.ts";
import { withRunner } from "../runners/support.ts";
import { testWithPermissions } from "../../support/needs.ts";

/** A solution called `f`, its keys in the YAML, and students' `f` by what their checks come to. */
interface Story {
  solution: string;
  keys?: string;
  students: [statuses: string, code: string, message?: RegExp][];
}

function specOf(name: string, keys = ""): FunctionSpec {
  const text = `version: 1\nexercises: { e: { points: 1, function: ${name}, ${keys} } }`;
  return parseSpec(text, "assignment.yaml").exercises[0].function!;
}

/** One file holds all the functions, each under a name of its own, so that it starts once. */
function fileOf(codes: [string, string][]): Record<string, string> {
  const text = codes.map(([name, code]) => code.replace(/\bf(?=\()/g, name));
  return /^(?:\/\*.*\*\/\s*)?static/.test(text[0])
    ? { "All.java": `import java.util.*;\nclass All {\n${text.join("\n")}\n}` }
    : { "all.ts": text.join("\n") };
}

async function outcomesOf(
  runner: Runner,
  checks: Parameters<typeof judge>[0][],
): Promise<Outcome[]> {
  const submission = submissionOf("ada", {});
  const setting = { submission, runner, graded: [], exercises: [], support: [] };
  const context = createContext({ ...setting, unsandboxed: false, seed: 1 }, null);
  const outcomes: Outcome[] = [];
  for (const check of checks) outcomes.push(await judge(check, context));
  return outcomes;
}

async function tell(t: Deno.TestContext, stories: Record<string, Story>): Promise<void> {
  const all = Object.entries(stories);
  const solutions = fileOf(all.map(([, { solution }], i) => [`f${i}`, solution]));
  const students = fileOf(
    all.flatMap(([, { students }], i) =>
      students.map(([, code], j): [string, string] => [`f${i}x${j}`, code])
    ),
  );
  await withRunner(solutions, (solution) =>
    withRunner(students, async (runner) => {
      for (const [i, [title, story]] of all.entries()) {
        await t.step(title, async () => {
          const spec = specOf(`f${i}`, story.keys);
          const kept = JSON.stringify((await functionOracle.study(spec, solution)).answers);
          for (const [j, [statuses, code, message]] of story.students.entries()) {
            const answers = { ...JSON.parse(kept), name: `f${i}x${j}` };
            const checks = functionOracle.checks(spec, () => Promise.resolve(answers));
            const outcomes = await outcomesOf(runner, checks);
            const said = outcomes.map(({ message }) => message).join("\n");
            assertEquals(
              outcomes.map(({ status }) => status).join(" "),
              statuses,
              `${code}\n${said}`,
            );
            if (message) assertMatch(said, message);
          }
        });
      }
    }));
}

testJava("functionOracle: a Java solution grades TypeScript", (t) =>
  tell(t, {
    "one fault costs one check": {
      solution:
        "static int f(int[] a) { int m = a[0]; for (int v : a) if (v > m) m = v; return m; }",
      keys: `inputs: { a: { list: -100..100, length: 1..20 } },
        checks: { negatives: { inputs: { a: { list: -9..-1, length: 1..5 } }, hint: Not 0. } }`,
      students: [
        ["passed passed", "function f(...a) { return Math.max(...a); }"],
        [
          "passed failed",
          "function f(a) { return Math.max(0, ...a); }",
          /\(\[-1\]\) returned 0, expected -1\. Not 0\./,
        ],
        ["failed passed", "function f(a) { return Math.max(...a.slice(0, 9)); }"],
        ["failed failed", "function f(a) { return 7; }"],
        ["failed failed", "function f(a) { return a.sort((x, y) => y - x)[0]; }", /changed a to/],
        ["failed failed", "let m = -999; function f(a) { return m = Math.max(m, ...a); }", /state/],
      ],
    },
    "an int that overflows": {
      solution: "static int f(int n) { int p = 1; for (int i = 2; i <= n; i++) p *= i; return p; }",
      students: [
        ["passed", "function f(n) { return n < 2 ? 1 : n * f(n - 1); }"],
        [
          "review",
          "function f(n) { return n === 0 ? 1 : n < 0 ? NaN : n * f(n - 1); }",
          /negative n/,
        ],
        ["failed", "function f(n) { return n < 2 ? n : n * f(n - 1); }", /\(0\) returned 0/],
        ["review", "function f(n) { return 1e12 + n; }"],
        ["passed", "function f(n) { let p = 1n; for (; n > 1; n--) p *= BigInt(n); return p; }"],
      ],
    },
    "whole division, and an input that it throws on": {
      solution:
        "static int f(List<Integer> a) { int s = 0; for (int v : a) s += v; return s / a.size(); }",
      students: [
        ["passed", "function f(a) { return Math.floor(a.reduce((x, y) => x + y) / a.length); }"],
        ["review", "function f(a) { return a.reduce((x, y) => x + y) / a.length; }"],
        ["failed", "function f(a) { return Math.round(a.reduce((x, y) => x + y) / a.length); }"],
      ],
    },
    "a change in place": {
      solution: "static void f(double[] a) { for (int i = 0; i < a.length; i++) a[i] *= -0.1; }",
      students: [
        ["passed", "function f(a) { a.forEach((v, i) => a[i] = 0 - v / 10); return a; }"],
        ["failed", "function f(a) { return a.map((v) => -v / 10); }", /should change/],
      ],
    },
    "the edge of a range": {
      solution: "static char f(int n) { return n >= 737 ? 'A' : 'B'; }",
      keys: "inputs: { n: 0..100000 }",
      students: [
        ["passed", 'function f(n) { return n < 737 ? "B" : "A"; }'],
        ["failed", 'function f(n) { return n > 737 ? "A" : "B"; }', /\(737\)/],
      ],
    },
    "a printed label": {
      solution:
        `static void f(int n) { System.out.println(n + (n % 7 == 0 ? " is" : " is not") + " lucky"); }`,
      keys: "inputs: { n: 1..99 }",
      students: [
        ["passed", 'function f(n) { console.log(n % 7 ? "Unfortunate!" : "Lucky!"); }'],
        ["passed", "function f(n) { console.log(n % 7 === 0); }"],
        [
          "passed",
          'function f(n) { console.log("Lucky or not?", n % 7 ? "Not lucky" : "Lucky"); }',
        ],
        ["review", 'function f(n) { console.log(n % 7 ? "gafe" : "suerte"); }'],
        ["failed", 'function f(n) { console.log(n % 7 ? "lucky" : "not lucky"); }'],
        ["failed", 'function f(n) { console.log(n % 7 || n > 90 ? "gafe" : "suerte"); }'],
        ["failed", "function f(n) { console.log(n); }"],
      ],
    },
    "printed numbers": {
      solution: `static void f(int[] a) { var s = Arrays.stream(a).summaryStatistics();
        System.out.printf("Least: %d, mean: %.2f%n", s.getMin(), s.getAverage()); }`,
      keys: "inputs: { a: { list: -50..50, length: 1..6 } }",
      students: [
        [
          "passed",
          'function f(a) { console.log("Lab 3", a, "\\naverage", a.reduce((x, y) => x + y) / a.length, "min", Math.min(...a)); }',
        ],
        [
          "failed",
          'function f(a) { console.log("least", a.reduce((x, y) => x + y) / a.length, "mean", Math.min(...a)); }',
        ],
        [
          "failed",
          'function f(a) { console.log("min", a[0], "mean", a.reduce((x, y) => x + y) / a.length); }',
        ],
        ["failed", "function f(a) { return Math.min(...a); }", /should print/],
      ],
    },
    "a printed list": {
      solution: `static void f(int n) { for (int i = n; i > 0; i--) System.out.print(i + " "); }`,
      keys: "inputs: { n: 1..12 }",
      students: [
        [
          "passed",
          'function f(n) { console.log(`From ${n}:`); while (n) console.log(n--); console.log("Go!"); }',
        ],
        ["failed", "function f(n) { while (n >= 0) console.log(n--); }"],
        ["failed", 'function f(n) { console.log("Countdown"); while (--n) console.log(n); }'],
      ],
    },
    "labels in a list": {
      solution: `static void f(int n) { for (int i = 1; i <= n; i++)
        System.out.println(i % 15 == 0 ? "FizzBuzz" : i % 3 == 0 ? "Fizz" : i % 5 == 0 ? "Buzz" : "" + i); }`,
      keys: "inputs: { n: 1..40 }",
      students: [
        [
          "passed",
          'function f(n) { for (let i = 1; i <= n; i++) console.log((i % 3 ? "" : "fizz") + (i % 5 ? "" : "buzz") || i); }',
        ],
        [
          "failed",
          'function f(n) { for (let i = 1; i <= n; i++) console.log(i % 3 ? i % 5 ? i : "Buzz" : "Fizz"); }',
        ],
      ],
    },
    "printed text": {
      solution:
        `static void f(String s) { System.out.println(s + " backwards is " + new StringBuilder(s).reverse()); }`,
      keys: 'inputs: { s: { text: "a-zA-Z ", length: 1..9 } }',
      students: [
        ["passed", 'function f(s) { console.log([...s].reverse().join("")); }'],
        ["passed", 'function f(s) { console.log("A mirror shows:", [...s].reverse().join("")); }'],
        [
          "failed",
          'function f(s) { console.log("Reversed:", [...s].slice(1).reverse().join("")); }',
        ],
        ["failed", "function f(s) { console.log(s); }"],
      ],
    },
    "a list with wording on each line, which only repeats the input": {
      solution: `static void f(int[] a) { for (int v : a) System.out.println("Value: " + v); }`,
      students: [
        ["passed", 'function f(a) { console.log("Array:", a); }'],
        ["passed", "function f(a) { a.forEach((v, i) => console.log(`a[${i}] = ${v}`)); }"],
        ["failed", "function f(a) { for (const v of a.slice(1)) console.log(`Got ${v}`); }"],
        ["failed", "function f(a) { for (const v of [...a, 0]) console.log(`Got ${v}`); }"],
      ],
    },
    "counts, of which a 0 may be left out": {
      solution:
        `static void f(int d) { System.out.println(d / 7 + " weeks and " + d % 7 + " days"); }`,
      keys: "inputs: { d: 1..99 }",
      students: [
        [
          "passed",
          'function f(d) { if (d > 6) console.log("Weeks:", (d / 7) | 0); if (d % 7) console.log("Days:", d % 7); }',
        ],
        ["failed", 'function f(d) { console.log("Weeks:", Math.round(d / 7), "Days:", d % 7); }'],
      ],
    },
    "a table": {
      solution:
        `static void f(int n) { for (int i = 1; i <= 9; i++) System.out.println(n + " x " + i + " = " + n * i); }`,
      keys: "inputs: { n: 1..12 }",
      students: [
        [
          "passed",
          "function f(n) { console.log(`Table of ${n}, 1 to 9`); for (let i = 1; i < 10; i++) console.log(`${i} * ${n} is ${i * n}`); }",
        ],
        [
          "failed",
          "function f(n) { for (let i = 0; i < 10; i++) console.log(`${i} * ${n} is ${i * n}`); }",
        ],
      ],
    },
    "doing nothing, where that is right for a named check": {
      solution: "static int f(int n) { return Math.abs(n); }",
      keys: "checks: { positive: { inputs: { n: 1..99 } } }",
      students: [["failed failed", "function f(n) { return n; }", /by chance/]],
    },
    "a figure": {
      solution:
        `static void f(int n) { for (int i = 1; i <= n; i++) System.out.println(" ".repeat(n - i) + "*".repeat(i)); }`,
      keys: "inputs: { n: 1..8 }",
      students: [
        [
          "passed",
          'function f(n) { console.log("Your stairs:"); for (let i = 1; i <= n; i++) console.log("*".repeat(i).padStart(n) + " "); }',
        ],
        ["failed", 'function f(n) { for (let i = 1; i <= n; i++) console.log("*".repeat(i)); }'],
      ],
    },
  }));

testJava("functionOracle: a TypeScript solution grades Java", (t) =>
  tell(t, {
    "strings, characters and lists": {
      solution: `function f(text: string, letter: string): number[] {
        return [...text].flatMap((c, i) => c === letter ? [i] : []); }`,
      keys: 'inputs: { letter: { text: "a-z", length: 1 } }',
      students: [
        [
          "passed",
          "static List<Integer> f(String s, char c) { var r = new ArrayList<Integer>(); for (int i = 0; i < s.length(); i++) if (s.charAt(i) == c) r.add(i); return r; }",
        ],
        [
          "failed",
          "static int[] f(String s, char c) { return s.indexOf(c) < 0 ? new int[0] : new int[] {s.indexOf(c)}; }",
        ],
      ],
    },
    "an answer beyond the student's int, and a float": {
      solution: "function f(n: number): number { return 3 ** n; }",
      keys: "inputs: { n: 0..30 }",
      students: [
        ["passed", "static int f(int n) { return n == 0 ? 1 : 3 * f(n - 1); }"],
        ["passed", "static float f(int n) { return (float) Math.pow(3, n); }"],
        ["failed", "static long f(int n) { return (int) Math.pow(3, n); }"],
      ],
    },
  }));

testWithPermissions(
  "functionOracle: a solution's own trouble is reported, and is no case",
  () =>
    withRunner({
      "s.ts": `function hangs(n: number) { while (n === 3); return n; }
      function lucky(n: number) { return n > 7 ? Math.random() < 0.5 : true; }
      function odd(n: Map<string, string>) { return 1; }`,
    }, async (solution) => {
      for (
        const [name, problem, count] of [["hangs", /^hangs\(3\) was stopped/, 9], [
          "lucky",
          /is random/,
          8,
        ]] as const
      ) {
        const study = await functionOracle.study(specOf(name, "inputs: { n: 0..9 }"), solution);
        assertMatch(study.problems.join(), problem);
        assertEquals(study.answers.groups[0].cases.length, count);
      }
      await assertRejects(() => functionOracle.study(specOf("hang"), solution), Error, '"hangs"');
      await assertRejects(() => functionOracle.study(specOf("odd"), solution), Error, "no type");
    }),
);
