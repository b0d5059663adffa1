/** `labs review`: decides what was left for a person. */

import process from "node:process";
import { createInterface } from "node:readline";
import { modelsOf } from "../../lib/grading/classroom/plan.ts";
import { mergeCopy } from "../../lib/grading/classroom/review_merge.ts";
import { ReviewQueue } from "../../lib/grading/classroom/review_queue.ts";
import {
  type Console,
  holdReview,
  INSTRUCTIONS,
} from "../../lib/grading/classroom/review_session.ts";
import { UsageError } from "../../lib/grading/core/errors.ts";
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

async function ask(queue: ReviewQueue, only: string[]): Promise<void> {
  const cards = queue.cardsIn(only).filter((card) => queue.isOpen(card));
  if (cards.length === 0) return print("Nothing waits for review.\n");
  using console = openConsole();
  print(`${counted(cards.length, "decision")} to make.\n${INSTRUCTIONS}\n`);
  const [decided, asked] = await holdReview(queue, only, console);
  print(`\nDecided ${decided} of ${asked}.\n`);
}

/** Until Ctrl-C. The address comes first, for a script to read. */
async function serve(queue: ReviewQueue, only: string[], port: number): Promise<void> {
  const { serveMarking } = await import("../../lib/grading/web/server.ts");
  const { promise: stopped, resolve: stop } = Promise.withResolvers<void>();
  const signals: Deno.Signal[] = Deno.build.os === "windows" ? ["SIGINT"] : ["SIGINT", "SIGTERM"];
  for (const signal of signals) Deno.addSignalListener(signal, stop);
  const announce = (address: string): void =>
    print(
      `${address}\nOpen that address in your browser. Press Ctrl-C here when you have finished.\n`,
    );
  try {
    printLines(await serveMarking(queue, only, port, announce, stopped));
  } finally {
    for (const signal of signals) Deno.removeSignalListener(signal, stop);
  }
}

const printLines = (lines: string[]): void => lines.forEach((line) => print(`${safeLine(line)}\n`));

function merge(queue: ReviewQueue, copy: string): void {
  const { taken, conflicts, warnings } = mergeCopy(queue, copy);
  printLines([
    `Took ${counted(taken, "decision")} from ${copy}.`,
    ...warnings.map((warning) => `In the copy: ${warning}`),
    ...conflicts.length > 0
      ? [`${counted(conflicts.length, "conflict")}, left as decided here:`]
      : [],
    ...conflicts.map((conflict) => `  ${conflict}`),
  ]);
}

export const command: Command = {
  usage: "DIR",
  description: `Goes through what labs grade left for a person in DIR, one question at a time across
the class. Decisions go to DIR/overrides.csv. When it ends, the reports, pages and
sheets show all of that file's decisions, including those made in a spreadsheet.

${INSTRUCTIONS}`,
  positionals: ["folder"],
  options: {
    web: { help: "Serves a marking page to your browser, and prints its address" },
    port: { value: "N", help: "The page's port (default 0, which picks a free one)" },
    only: GRADING_OPTIONS.only,
    merge: {
      value: "COPY",
      repeatable: true,
      help: "Brings in the decisions made in a copy of DIR",
    },
    restore: { help: "Brings back the decisions that have gone from overrides.csv" },
    forget: { help: "Accepts that those decisions have gone" },
  },
  async run(args): Promise<number> {
    const [folder] = args.positionals;
    const [mode, other] = ["web", "merge", "restore", "forget"].filter((name) => args.flag(name));
    if (other) throw new UsageError(`Give --${mode} or --${other}, but not both.`);
    const port = args.integer("port", 0, 65_535);
    if (port !== undefined && mode !== "web") throw new UsageError("--port needs --web.");
    if (mode && mode !== "web" && args.flag("only")) {
      throw new UsageError(`--only does not go with --${mode}.`);
    }
    using queue = new ReviewQueue(folder);
    const { assignment: { id } } = queue.manifest;
    // Folders from before model answers were stored are all of built-in assignments.
    if (builtInFolders().has(id)) queue.manifest.models ??= modelsOf(await loadBuiltIn(id));
    await queue.useFacts();
    if (mode === "web") await serve(queue, args.list("only"), port ?? 0);
    else if (mode === "merge") args.list("merge").forEach((copy) => merge(queue, copy));
    else if (mode === "restore") {
      print(`Brought back ${counted(queue.save(queue.decisions.lost()).length, "decision")}.\n`);
    } else if (mode === "forget") {
      print(`Forgot ${counted(queue.decisions.forgetLost(), "decision")}.\n`);
    } else await ask(queue, args.list("only"));
    const { summary, gradebook } = await queue.publish();
    printLines(queue.store.takeNotices());
    print(classText(summary, gradebook, folder));
    return 0;
  },
};
