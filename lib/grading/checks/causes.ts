/** Names the mistake behind a run, where a beginner would not see it in what the program did. */

import type { Place } from "../runners/outline.ts";
import type { Runner, Stop } from "../runners/runner.ts";
import type { Run } from "./witness.ts";

type Code = Pick<Runner, "language" | "sources">;

/** The grader never ends the input, so a Scanner on it runs dry only if it was closed. */
const CLOSED = /^NoSuchElementException(?:: No line found)?$|(?:Scanner|Stream) closed$/;
const ON_EMPTY_TEXT =
  /^NumberFormatException: (?:For input string: ""|empty String)$|^StringIndex.*(?:range: 0|length 0)$/;
const READS_TOKEN = /\.next(?:Int|Long|Double|Float|Boolean)?\(\)/;

const where = ({ file, line }: Place): string => `${file}, line ${line}`;

const linesOf = (text: string): string[] =>
  text.split("\n").map((line) => line.replace(/\/\/.*|^\s*\/?\*.*/, ""));

function textAt({ sources }: Code, place: Place): string {
  const source = sources.find(({ path }) => path === place.file);
  return linesOf(source?.text ?? "")[place.line - 1] ?? "";
}

/** Each line that closes a reader of System.in, by hand or at the end of a `try`. */
function closings({ sources }: Code): Place[] {
  return sources.flatMap(({ path, text }) => {
    const readers = [...text.matchAll(/(\w+)\s*=\s*new\b[^;]*System\.in\b/g)].map((one) => one[1]);
    const closes = new RegExp(
      `\\b(?:${[...readers, "System\\.in"].join("|")})\\.close\\(|\\btry\\s*\\(.*System\\.in\\b`,
    );
    return linesOf(text).flatMap((line, at) =>
      closes.test(line) ? [{ file: path, line: at + 1 }] : []
    );
  });
}

function closedScanner(code: Code, stop: Stop): string | undefined {
  if (stop.kind !== "crashed" || !stop.place || !CLOSED.test(stop.message)) return;
  if (!/\.(?:has)?(?:next|read)\w*\(/i.test(textAt(code, stop.place))) return;
  const places = closings(code);
  if (places.length === 0) return;
  return `The keyboard had been closed (${places.slice(0, 3).map(where).join("; or ")}). Closing ` +
    "a Scanner closes System.in for good, so use one Scanner, and close it only at the very end.";
}

function skippedLine(code: Code, { steps, answers }: Run): string | undefined {
  // A nextLine() that stands alone is there to throw the rest of the line away.
  const isUsed = (place: Place): boolean =>
    !/(?:^|[;{}])\s*[\w.]+\.nextLine\(\);/.test(textAt(code, place));
  const skipped = steps.map(({ stop }) => stop.skippedRead).findLast((one) => one && isUsed(one));
  const { stop } = steps.at(-1)!;
  const parsedNothing = stop.kind === "crashed" && ON_EMPTY_TEXT.test(stop.message) &&
    answers.length > 0 && answers.every((line) => /^\S+(?: \S+)*$/.test(line)) &&
    code.sources.some(({ path, text }) =>
      path === stop.place?.file && READS_TOKEN.test(text) && text.includes(".nextLine()")
    ) && textAt(code, stop.place!).includes(".nextLine()");
  const place = skipped ?? (parsedNothing ? stop.place : undefined);
  return place &&
    `nextLine() (${
        where(place)
      }) did not wait: it read the empty rest of the line that nextInt() ` +
      "or next() had left behind. Call nextLine() once after those, to throw that rest away.";
}

/** Sentences to follow a message about the run, if it shows such a mistake. */
export function likelyCause(code: Code, run: Run): string | undefined {
  if (code.language !== "java" || run.steps.length === 0) return;
  return closedScanner(code, run.steps.at(-1)!.stop) ?? skippedLine(code, run);
}
