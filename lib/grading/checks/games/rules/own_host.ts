/**
 * The process, with no permission, in which a teacher's rules run. It is given what to do and their
 * source: `book` prints all that the referee needs of them, and `play` plays them at the terminal.
 */

import { defaultTerminal } from "../../../../terminal/standard.ts";
import { playAtTerminal } from "./at_terminal.ts";
import { audit } from "./audit.ts";
import { bookOf } from "./book.ts";
import { ON_A_BOARD, type Rules } from "./rules.ts";

const [job, base64] = Deno.args;

try {
  const rules: Rules = await import(`data:application/typescript;base64,${base64}`);
  if (job === "play") {
    playAtTerminal({ ...ON_A_BOARD, rules }, defaultTerminal(), Math.random);
  } else {
    audit(rules);
    const book = {
      parts: rules.parts,
      kinds: Object.keys(rules.illegal),
      playouts: bookOf(rules, [[]]),
    };
    console.log(`\n${JSON.stringify(book)}`);
  }
} catch (error) {
  const message = error instanceof Error ? error.message : String(error);
  console.error(
    message.replace(/data:application\/typescript;base64,[\w+/=.]*/g, "the file").slice(0, 1000),
  );
  Deno.exitCode = 1;
}
