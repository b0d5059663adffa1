/** An exercise's game: one that the referee knows, or a teacher's own file of rules. */

import { Buffer } from "node:buffer";
import { defaultTerminal } from "../../terminal/standard.ts";
import type { Check } from "../checks/check.ts";
import { checksFor } from "../checks/games/judge/checks.ts";
import { type Game, gameOf } from "../checks/games/play/format.ts";
import type { Playout } from "../checks/games/rules/book.ts";
import { ON_A_BOARD } from "../checks/games/rules/rules.ts";
import { setupOf } from "../checks/games/rules/settings.ts";
import { UsageError } from "../core/errors.ts";
import { kept } from "./cache.ts";
import type { ExerciseSpec } from "./exercises.ts";
import type { AssignmentFolder } from "./folder.ts";
import { digest, sourceDigest } from "./grader_identity.ts";

type GameSpec = NonNullable<ExerciseSpec["game"]>;
type Book = Pick<Game, "parts" | "kinds"> & { playouts: Playout[] };

const LIMITS = { bytes: 20_000, seconds: 60, megabytes: 512 };
const GAMES = new URL("../checks/games/", import.meta.url);

const isOwn = ({ name }: GameSpec): boolean => /\.ts$|\//.test(name);

/** The arguments of a Deno process, with no permission, that does a job with the teacher's rules. */
function hostArgs({ files }: AssignmentFolder, { name, rules }: GameSpec, job: string): string[] {
  const file = files.find(({ path }) => !path.includes("/") && path === name.replace(/^\.\//, ""));
  if (!file) throw new UsageError(`There is no ${name} beside assignment.yaml.`);
  if (Object.keys(rules).length > 0) {
    throw new UsageError(`${name} takes no "rules": it holds them.`);
  }
  if (file.bytes.length > LIMITS.bytes) {
    throw new UsageError(`${name} is larger than ${LIMITS.bytes / 1000} kB, which is the limit.`);
  }
  return [
    ...["run", "--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-prompt", "--quiet"],
    `--v8-flags=--max-old-space-size=${LIMITS.megabytes}`,
    ...[new URL("rules/own_host.ts", GAMES).href, job, Buffer.from(file.bytes).toString("base64")],
  ];
}

function bookOf(folder: AssignmentFolder, game: GameSpec): Promise<Book> {
  const args = hostArgs(folder, game, "book");
  return kept(`book-${digest([args.at(-1), sourceDigest(GAMES)])}`, async () => {
    const signal = AbortSignal.timeout(LIMITS.seconds * 1000);
    const options = { args, signal, env: { NO_COLOR: "1" } };
    const { success, stdout, stderr } = await new Deno.Command(Deno.execPath(), options).output();
    const [printed, error] = [stdout, stderr].map((bytes) =>
      new TextDecoder().decode(bytes).trim()
    );
    if (success && printed.endsWith("}")) {
      return JSON.parse(printed.slice(printed.lastIndexOf("\n") + 1));
    }
    const cause = signal.aborted
      ? `It ran for over ${LIMITS.seconds} seconds, probably in an endless loop.`
      : error.slice(-1000) || "It ended its process.";
    throw new UsageError(`${game.name} cannot be used. ${cause}`);
  });
}

/** Throws a `UsageError` for a game or rules that the referee cannot play. */
export async function checksOfGame(folder: AssignmentFolder, game: GameSpec): Promise<Check[]> {
  if (!isOwn(game)) return checksFor(gameOf(setupOf(game.name, game.rules)), game.checks);
  const { parts, kinds, playouts } = await bookOf(folder, game);
  const hasDraws = playouts.some(({ result }) => result === "draw");
  return checksFor({ ...ON_A_BOARD, parts, kinds, hasDraws, book: () => playouts }, game.checks);
}

/** Plays the game at the terminal, and gives an exit code. */
export async function playGame(folder: AssignmentFolder, game: GameSpec): Promise<number> {
  if (isOwn(game)) {
    await bookOf(folder, game);
    const args = hostArgs(folder, game, "play");
    return (await new Deno.Command(Deno.execPath(), { args }).spawn().status).code;
  }
  const { playAtTerminal } = await import("../checks/games/rules/at_terminal.ts");
  const against = game.rules.against === "either" ? { against: "computer" } : {};
  playAtTerminal(setupOf(game.name, { ...game.rules, ...against }), defaultTerminal(), Math.random);
  return 0;
}
