/**
 * `deno task ok [--ci]`: runs every check, even after one fails. With `--ci` the tests are started
 * by the README's own command, and a test that is ignored for want of a program has failed.
 */

import { fileURLToPath } from "node:url";
import { type Outcome, outcomeOf, summaryOf } from "./outcome.ts";

interface Check {
  /** As a person would type it. */
  command: string;
  /** Whether each of its tests is counted. If not, the whole check counts as one. */
  countsTests?: boolean;
}

function checksFor(isCi: boolean): Check[] {
  return [
    { command: "deno fmt --check" },
    { command: "deno lint" },
    { command: "deno check mod.ts lib cli examples" },
    { command: "deno test --doc mod.ts lib docs", countsTests: true },
    { command: "deno task examples" },
    { command: "deno task demo" },
    { command: "deno task notebooks --check" },
    { command: "deno test" },
    { command: `${isCi ? "npx -y deno@2.9.6" : "deno"} task test`, countsTests: true },
  ];
}

/** Keeps a command's output, and shows it once its turn has come. */
async function run(
  command: string,
  turn?: Promise<unknown>,
): Promise<{ success: boolean; output: string }> {
  const [program, ...args] = command.split(" ");
  const child = new Deno.Command(program === "deno" ? Deno.execPath() : program, {
    args,
    cwd: fileURLToPath(new URL("../../..", import.meta.url)),
    stdin: "null",
    stdout: "piped",
  }).spawn();
  const [shown, kept] = child.stdout.tee();
  const [{ success }, output] = await Promise.all([
    child.status,
    new Response(kept).text(),
    Promise.resolve(turn).then(() => {
      console.log(`\n$ ${command}`);
      return shown.pipeTo(Deno.stdout.writable, { preventClose: true });
    }),
  ]);
  return { success, output };
}

const isCi = Deno.args.includes("--ci");
if (Deno.args.some((word) => word !== "--ci")) {
  console.error("Usage: deno task ok [--ci]");
  Deno.exit(2);
}

async function outcomeFor(
  { command, countsTests }: Check,
  turn?: Promise<unknown>,
): Promise<Outcome> {
  const { success, output } = await run(command, turn).catch((error: Error) => {
    console.error(error.message);
    return { success: false, output: "" };
  });
  return outcomeOf({ command, success, testOutput: countsTests ? output : null }, isCi);
}

// The last takes far the longest, so the others run beside it.
const [checks, outcomes] = [checksFor(isCi), [] as Outcome[]];
const others = (async () => {
  for (const check of checks.slice(0, -1)) outcomes.push(await outcomeFor(check));
})();
const last = await outcomeFor(checks.at(-1)!, others);
await others;
outcomes.push(last);
console.log(`\n${summaryOf(outcomes)}`);
Deno.exit(outcomes.some(({ failed }) => failed > 0) ? 1 : 0);
