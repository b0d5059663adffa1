/** `labs test`: grades one submission through `deno test`. */

import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "../../lib/grading/core/errors.ts";
import { forStudent } from "../../lib/grading/core/hidden.ts";
import { causeOf } from "../../lib/grading/intake/read.ts";
import { textReport } from "../../lib/grading/reports/text.ts";
import type { Outcome } from "../suite/suite.ts";
import { command as check, exitCodeOf } from "./check.ts";
import type { Arguments, Command } from "./command.ts";
import { outputWidth, print } from "./output.ts";

const ours = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Deno's own listing is left unread: it has a line for every check, and points into our files. */
async function runSuite(args: Arguments, work: string): Promise<Outcome> {
  const values = Object.keys(check.options).filter((name) => args.flag(name))
    .map((name) => [name, args.list(name)]);
  const outcomeFile = join(work, "outcome.json");
  const { stderr } = await new Deno.Command(Deno.execPath(), {
    args: [
      ...["test", "-A", "--no-check", "--config", ours("../../deno.json")],
      ...["--junit-path", join(work, "junit.xml"), ours("../suite/suite.ts")],
      ...["--", outcomeFile, JSON.stringify([args.positionals, values])],
    ],
    env: { NO_COLOR: "1" },
  }).output();
  return await Deno.readTextFile(outcomeFile).then(JSON.parse, () => {
    throw new Error(`deno test stopped early. ${new TextDecoder().decode(stderr)}`);
  });
}

function keepJunit(work: string, path: string): void {
  try {
    Deno.mkdirSync(resolve(path, ".."), { recursive: true });
    // Deno names each test's place in our suite, which would mean nothing to the reader.
    const xml = Deno.readTextFileSync(join(work, "junit.xml"))
      .replace(/"[^"]*suite\.ts"/g, '"labs"').replace(/ line="\d+" col="\d+"/g, "");
    Deno.writeTextFileSync(path, xml);
  } catch (error) {
    throw new UsageError(`${path} cannot be written. ${causeOf(error)}`);
  }
}

export const command: Command = {
  ...check,
  description: `Runs an assignment's checks on one submission through deno test, from any folder.
The assignment is a folder of your own, or an id that labs list shows.

Exits with 2 when it could not do its job, else 1 when a check failed, else 0.
A check that waits for a person is a skipped test.`,
  options: {
    ...check.options,
    junit: { value: "FILE", help: "Also writes a JUnit report, with a test for each check" },
  },
  async run(args): Promise<number> {
    const format = args.choice("format", ["text", "json"]);
    const work = Deno.makeTempDirSync({ prefix: "labs-test-" });
    try {
      const outcome = await runSuite(args, work);
      if (args.flag("junit")) keepJunit(work, args.text("junit")!);
      if ("problem" in outcome) throw new UsageError(outcome.problem);
      const shown = args.flag("show-hidden") ? outcome.report : forStudent(outcome.report);
      const json = `${JSON.stringify(outcome.report, null, 2)}\n`;
      print(format === "json" ? json : textReport(shown, outputWidth()));
      const code = exitCodeOf(outcome.report);
      return code === 3 ? 0 : code;
    } finally {
      Deno.removeSync(work, { recursive: true });
    }
  },
};
