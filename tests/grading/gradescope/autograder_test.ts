import { cpSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { z } from "zod";
import { autograderZip } from "../../../lib/grading/gradescope/archive.ts";
import type { Assignment } from "../../../lib/grading/spec/assignment.ts";
import { loadAssignment } from "../../../lib/grading/spec/find.ts";
import { IN_JAVA, under, WEEK } from "../../support/week.ts";
import { builtIn } from "../../support/assignments.ts";
import { testWith } from "../../support/needs.ts";
import { type Scratch, scratch } from "../../support/scratch.ts";

const TOOLS = ["bash", "unzip", "timeout"];
const JAVA_TOOLS = [...TOOLS, "java", "javac", "bwrap", "setpriv"];

/** Gradescope's format, with no key that it does not know. */
const format = z.enum(["text", "html", "simple_format", "md", "ansi"]).optional();
const visibility = z.enum(["visible", "hidden", "after_due_date", "after_published"]).optional();
const shared = {
  score: z.number(),
  output: z.string(),
  output_format: format,
  visibility,
  extra_data: z.looseObject({}).optional(),
};
const Results = z.strictObject({
  ...shared,
  execution_time: z.number().optional(),
  test_output_format: format,
  test_name_format: format,
  stdout_visibility: visibility,
  tests: z.array(z.strictObject({
    ...shared,
    score: z.number().optional(),
    max_score: z.number().optional(),
    status: z.enum(["passed", "failed"]).optional(),
    name: z.string(),
    number: z.string(),
    tags: z.array(z.string()),
  })),
});

/** The zip, unpacked as Gradescope does it, in a folder that is open to every user. */
function layout(
  assignment: Assignment | string,
  options?: Parameters<typeof autograderZip>[1],
): Scratch {
  const root = scratch({
    "autograder.zip":
      autograderZip(typeof assignment === "string" ? builtIn(assignment) : assignment, options).zip,
    "submission_metadata.json": "{}",
  });
  const unzip = ["-q", root.path("autograder.zip"), "-d", root.path("source")];
  assert(new Deno.Command("unzip", { args: unzip }).outputSync().success);
  Deno.removeSync(root.path("autograder.zip"));
  Deno.copyFileSync(root.path("source", "run_autograder"), root.path("run_autograder"));
  for (const name of ["submission", "results"]) Deno.mkdirSync(root.path(name));
  for (const name of [".", "source", "results"]) Deno.chmodSync(root.path(name), 0o777);
  return root;
}

function submitSample(root: Scratch, name: string): void {
  const sample = new URL(`../../../examples/submissions/${name}`, import.meta.url);
  cpSync(fileURLToPath(sample), root.path("submission"), { recursive: true });
}

async function run(root: Scratch, script = "run_autograder"): Promise<z.infer<typeof Results>> {
  const { code, stderr } = await new Deno.Command(root.path(script)).output();
  assertEquals(code, 0, new TextDecoder().decode(stderr));
  return Results.parse(JSON.parse(root.read("results/results.json")));
}

const outputOf = ({ output, tests }: z.infer<typeof Results>): string =>
  [output, ...tests.map(({ output }) => output)].join("\n");

testWith(TOOLS, "run_autograder grades TypeScript, by the rubric", async () => {
  using root = layout("lab07", { rubric: { version: 1, points: { nim: 20 } } });
  submitSample(root, "correct/lab07");
  const results = await run(root);
  assertEquals(results.score, 85, outputOf(results));
  assert(results.tests.every(({ status }) => status === "passed"));
});

testWith(JAVA_TOOLS, "run_autograder grades Java, with the course's files", async () => {
  using sample = scratch({ "submission/.keep": "" });
  submitSample(sample, "correct/coinstrip_java");
  const path = "TwoPlayerGame.java";
  const support = [{ path, bytes: Deno.readFileSync(sample.path("submission", path)) }];
  using root = layout("coinstrip", { support });
  submitSample(root, "correct/coinstrip_java");
  Deno.removeSync(root.path("submission", path));
  const results = await run(root);
  assertEquals(results.score, 80, outputOf(results));
  const unpassed = results.tests.filter(({ status }) => status !== "passed");
  assertEquals(unpassed.map(({ status, max_score }) => [status, max_score]), [[
    undefined,
    undefined,
  ]]);
});

testWith(
  JAVA_TOOLS,
  "run_autograder grades a teacher's folder, and keeps its secrets",
  async () => {
    using week = scratch({
      "assignment.yaml": WEEK.slice(0, WEEK.indexOf("  leap:")),
      ...under("solution", { "Lists.java": IN_JAVA["Lists.java"] }),
    });
    using root = layout(await loadAssignment(week.path()));
    const places = [root.path("source/assignment/solution"), "/var/cache/cs1-labs/assignments"];
    const peeks = places.map((place) =>
      `new java.io.File(${JSON.stringify(place)}).list() != null`
    );
    root.write({
      "submission/Lists.java": IN_JAVA["Lists.java"]
        .replace("values[0]", `${peeks.join(" || ")} ? 999 : 0`),
    });
    const results = await run(root);
    assertEquals(results.tests.slice(-2).map(({ status }) => status), ["passed", "failed"]);
    assertStringIncludes(outputOf(results), "Do not start from 0.");
    assertEquals(JSON.stringify(results).match(/-777\d/), null);
  },
);

testWith(TOOLS, "run_autograder leaves valid results, whatever goes wrong", async (t) => {
  using root = layout("lab07");
  const expectZero = async (message: RegExp, script?: string): Promise<void> => {
    const { score, output } = await run(root, script);
    assertEquals(score, 0);
    assertMatch(output, message);
  };
  await t.step("an empty submission", () => expectZero(/No TypeScript or Java file/));
  await t.step("a refused one, from inside source/", () => {
    root.write({ "submission/work.zip": "PK\x03\x04 cut short" });
    return expectZero(/could not be read.*work\.zip/s, "source/run_autograder");
  });
  await t.step("a grader that throws", () => {
    root.write({ "source/rubric.json": "{" });
    return expectZero(/not your fault.*Your teacher can read it/s);
  });
  await t.step("a grader that cannot start", () => {
    Deno.removeSync(root.path("source", "grader", "mod.ts"));
    return expectZero(/not your fault.*did not start/s);
  });
});

testWith(JAVA_TOOLS, "run_autograder keeps Java from the grader and the results", async () => {
  using root = layout("ex5-9");
  const at = (name: string): string => `Path.of(${JSON.stringify(root.path(name))})`;
  const attempts = {
    control: `Files.readString(${at("open.txt")})`,
    grader: `Files.readString(${at("source/grader/lib/methods/primes.ts")})`,
    metadata: `Files.readString(${at("submission_metadata.json")})`,
    results: `Files.writeString(${at("results/results.json")}, "{}")`,
    swap: `Files.move(${at("results")}, ${at("moved")})`,
  };
  const tries = Object.entries(attempts).map(([name, call]) =>
    `try { ${call}; seen += " ${name}:yes"; } catch (IOException e) { seen += " ${name}:no"; }`
  );
  root.write({
    "open.txt": "Anyone may read this.",
    "submission/Methods.java": `import java.io.IOException;
      import java.nio.file.*;
      public class Methods {
        static double norm(double x, double y, double z) {
          String seen = "";
          ${tries.join("\n")}
          throw new IllegalStateException(seen);
        }
      }`,
  });
  // The control shows that the paths are good. Without root, bubblewrap hides that file too.
  const control = Deno.uid() === 0 ? "yes" : "no";
  assertStringIncludes(
    outputOf(await run(root)),
    `control:${control} grader:no metadata:no results:no swap:no`,
  );
});

testWith([...TOOLS, "ps"], "run_autograder runs TypeScript as nobody, if it is root", async () => {
  using root = layout("ex5-9");
  root.write({ "submission/Methods.ts": "function isSquare(n: number) { while (true); }" });
  const host = pathToFileURL(Deno.realPathSync(root.path("source"))).href;
  const uids = new Set<number>();
  let running = true;
  const results = run(root).finally(() => running = false);
  while (running) {
    const { stdout } = await new Deno.Command("ps", { args: ["-eww", "-o", "uid=,args="] })
      .output();
    for (const line of new TextDecoder().decode(stdout).split("\n")) {
      if (line.includes(host)) uids.add(parseInt(line));
    }
  }
  assertMatch(outputOf(await results), /isSquare.*endless loop/);
  assert(uids.has(Deno.uid() === 0 ? 65534 : Deno.uid()!), `Its users were ${[...uids]}.`);
});
