/** Reads a teacher's rubric, as Notepad and TextEdit save it, and names each mistake in it. */

import { messageOf, UsageError } from "../core/errors.ts";
import { decodeText } from "../intake/text.ts";
import type { Rubric } from "./rubric.ts";

const MAX_BYTES = 1_000_000;

/** Reads and checks a rubric's form. Its ids are checked against an assignment by `pointsOf`. */
export async function readRubric(path: string): Promise<Rubric> {
  let bytes: Uint8Array;
  try {
    const { isDirectory, size } = await Deno.stat(path);
    if (isDirectory) throw new Error("it is a folder");
    if (size > MAX_BYTES) throw new Error("it is larger than 1 MB");
    bytes = await Deno.readFile(path);
  } catch (error) {
    const why = error instanceof Deno.errors.NotFound ? "there is no such file" : messageOf(error);
    throw new UsageError(`The rubric ${path} cannot be read: ${why}.`);
  }
  // Loaded here, since its libraries are too heavy for every start.
  const { parseRubric } = await import("./rubric_text.ts");
  return parseRubric(decodeText(bytes), path);
}
