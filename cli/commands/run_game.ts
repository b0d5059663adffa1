/** `labs run <assignment> <exercise>`: plays an exercise's game by its rules. */

import { UsageError } from "../../lib/grading/core/errors.ts";
import { idKey, resolveId } from "../../lib/grading/core/ids.ts";
import { findFolder } from "../../lib/grading/spec/find.ts";
import { playGame } from "../../lib/grading/spec/games.ts";
import { mistakeAt } from "../../lib/grading/spec/solution.ts";
import { InputEndedError } from "../../lib/terminal/ask.ts";

/** Gives the exit code, or null if the words are rather a program's name and its own options. */
export async function runGame(
  name: string,
  words: string[],
  programs: string[],
): Promise<number | null> {
  const isPath = /[/\\]/.test(name);
  if (!isPath && (words.length === 0 || words[0].startsWith("-"))) return null;
  // `coinstrip` is a program, and an assignment too.
  if (programs.map(idKey).includes(idKey(name)) && !isPath) return null;
  const folder = await findFolder(name);
  const games = folder.spec.exercises.filter(({ game }) => game);
  const ids = games.map(({ id }) => id);
  if (games.length === 0) throw new UsageError(`${folder.id} has no game.`);
  if (words.length !== 1) throw new UsageError(`Name one game of ${folder.id}: ${ids.join(", ")}.`);
  const game = games[ids.indexOf(resolveId("game", words[0], ids))].game!;
  try {
    return await playGame(folder, game);
  } catch (error) {
    if (error instanceof UsageError) throw mistakeAt(folder, game.line, error.message);
    if (!(error instanceof InputEndedError)) throw error;
    console.error("%s", `\n${error.message}`);
    return 1;
  }
}
