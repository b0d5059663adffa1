/** `labs review`: decides what was left for a person. */

import process from "node:process";
import { createInterface } from "node:readline";
import { modelsOf } from "../../lib/grading/classroom/plan.ts";
import { ReviewQueue } from "../../lib/grading/classroom/review_queue.ts";
import {
  type Console,
  holdReview,
  INSTRUCTIONS,
} from "../../lib/grading/classroom/review_session.ts";
import { classText } from "../../lib/grading/reports/class_text.ts";
import { safeLine } from "../../lib/grading/reports/terminal_text.ts";
import { counted } from "../../lib/grading/core/words.ts";
import { builtInFolders, loadBuiltIn } from "../../lib/grading/spec/find.ts";
import type { Command } from "./command.ts";
import { GRADING_OPTIONS } from "./grading_options.ts";
import { print } from "./output.ts";

/** Lines can be edited at a terminal. Ctrl-C ends the input, so that the results are updated. */
function openConsole(): Console & Disposable {
  const terminal = Deno.stdin.isTerminal() && Deno.stdout.isTerminal();
  const reader = createInterface({
    input: process.stdin,
    output: terminal ? process.stdout : undefined,
    terminal,
  });
  const lines = reader[Symbol.asyncIterator]();
  const close = (): void => reader.close();
  let closed = false;
  reader.on("SIGINT", close).on("close", () => closed = true);
  Deno.addSignalListener("SIGINT", close);
  return {
    width: Deno.stdout.isTerminal() ? Math.min(Deno.consoleSize().columns || 80, 160) : Infinity,
    write: print,
    async ask(question: string): Promise<string | null> {
      if (terminal && !closed) {
        reader.setPrompt(question);
        reader.prompt();
      } else print(question);
      const { done, value } = await lines.next();
      if (done || !Deno.stdin.isTerminal()) print(`${safeLine(value ?? "")}\n`);
      return done ? null : value;
    },
    [Symbol.dispose](): void {
      Deno.removeSignalListener("SIGINT", close);
      close();
    },
  };
}

export const command: Command = {
  usage: "DIR",
  description: `Goes through what labs grade left for a person in DIR, one question at a time across
the class. Decisions go to DIR/overrides.csv. When it ends, the reports, pages and
sheets show all of that file's decisions, including those made in a spreadsheet.

${INSTRUCTIONS}`,
  positionals: ["folder"],
  options: { only: GRADING_OPTIONS.only },
  async run(args): Promise<number> {
    const [folder] = args.positionals;
    using queue = new ReviewQueue(folder);
    const { assignment: { id } } = queue.manifest;
    // Folders from before model answers were stored are all of built-in assignments.
    if (builtInFolders().has(id)) queue.manifest.models ??= modelsOf(await loadBuiltIn(id));
    const questions = queue.questions(args.list("only"));
    if (questions.length === 0) print("Nothing waits for review.\n");
    else {
      using console = openConsole();
      print(`${counted(questions.length, "decision")} to make.\n${INSTRUCTIONS}\n`);
      const decided = await holdReview(queue, questions, console);
      print(`\nDecided ${decided} of ${questions.length}.\n`);
    }
    const { summary, gradebook } = await queue.publish();
    print(classText(summary, gradebook, folder));
    return 0;
  },
};
