/** The marker plays a student's program, in the grader's sandbox. */

import { describeStop, Dialogue } from "../checks/dialogue.ts";
import type { Result, Store } from "../classroom/store.ts";
import { remasked, runnable, storedWork } from "../classroom/stored_work.ts";
import { UsageError } from "../core/errors.ts";
import type { CheckResult, Utterance } from "../core/report.ts";
import { nameKey } from "../intake/names.ts";
import { closeRunners, openReading, readingsOf } from "../runners/mod.ts";
import { fileOf, type Runner, type Script, type Step, type Target } from "../runners/runner.ts";

const STEP_MS = 3000;
/** The oldest is closed to make room, since a window may be shut without a word. */
const MOST_GAMES = 4;

interface Game extends Script {
  runner: Runner;
  target: Target;
  steps: Step[];
}

export interface Wish {
  /** The check whose dialogue to start as, or whose exercise to look for. */
  check?: CheckResult;
  /** Types again all that the grader typed. */
  resume?: boolean;
  file?: string;
}

export interface Scene {
  title: string;
  /** The files that can be started. */
  programs: string[];
  transcript: Utterance[];
  /** Null while the program waits for a line. */
  ending: string | null;
}

const programsOf = ({ outlines }: Runner): string[] =>
  outlines.filter(({ isProgram, errors }) => isProgram && errors.length === 0).map(({ path }) =>
    path
  );

function startOf(runner: Runner, { check, resume, file }: Wish): Script & { target: Target } {
  const replay: Script & { target: Target } | null = JSON.parse(
    runnable(JSON.stringify(check?.replay ?? null)),
  );
  if (!file && replay && runner.outlines.some(({ path }) => path === fileOf(replay.target))) {
    return { ...replay, answers: resume ? replay.answers : [] };
  }
  const programs = programsOf(runner);
  const chosen = programs.find((path) => path === runnable(file ?? "")) ??
    programs.find((path) => nameKey(path) === nameKey(check?.exercise ?? "")) ?? programs[0];
  if (chosen === undefined) {
    const [error] = runner.outlines.flatMap(({ errors }) => errors);
    const why = error ? ` ${error.file}, line ${error.line}: ${error.message}` : "";
    throw new UsageError(`There is no program that can be started.${remasked(why)}`);
  }
  const seed = Math.floor(Math.random() * 2 ** 31);
  return { target: { kind: "program", file: chosen }, seed, answers: [] };
}

function sceneOf(game: Game): Scene {
  const { transcript, waiting, stop } = Dialogue.of(game, game.steps);
  const { target, runner } = game;
  return remasked({
    title: target.kind === "program" ? target.file : `${target.function.name}()`,
    programs: programsOf(runner),
    transcript,
    ending: waiting ? null : `The program ${describeStop(stop)}.`,
  });
}

export class Games implements AsyncDisposable {
  #games = new Map<string, Game>();
  #last: Promise<unknown> = Promise.resolve();

  constructor(private readonly store: Store) {}

  /** A runner takes one request at a time. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.#last.then(work);
    this.#last = done.catch(() => {});
    return done;
  }

  async #close(id: string): Promise<void> {
    const game = this.#games.get(id);
    this.#games.delete(id);
    await game?.runner.close();
  }

  async #open(result: Result): Promise<Runner> {
    const options = { support: this.store.readSupport(), unsandboxed: false };
    const { readings } = await readingsOf(storedWork(this.store, result), options);
    const reading = readings.find(({ language }) => language.id === result.report.language) ??
      readings[0];
    if (!reading) throw new UsageError("There is no code to play.");
    return (await openReading(reading)).runner;
  }

  async #type(game: Game, line: string): Promise<void> {
    if (game.steps.at(-1)!.stop.kind !== "waiting") return;
    game.steps.push(await game.runner.answer(line, STEP_MS));
    game.answers.push(line);
  }

  /** Takes the place of the window's earlier game. */
  start(id: string, result: Result, wish: Wish): Promise<Scene> {
    return this.#inTurn(async () => {
      await this.#close(id);
      if (this.#games.size >= MOST_GAMES) await this.#close(this.#games.keys().next().value!);
      const runner = await this.#open(result);
      try {
        const { target, seed, answers } = startOf(runner, wish);
        const steps = [await runner.start(target, { seed, cpuMs: STEP_MS })];
        const game = { runner, target, seed, answers: [], steps };
        for (const answer of answers) await this.#type(game, answer);
        this.#games.set(id, game);
        return sceneOf(game);
      } catch (error) {
        await runner.close();
        throw error;
      }
    });
  }

  type(id: string, line: string): Promise<Scene> {
    return this.#inTurn(async () => {
      const game = this.#games.get(id);
      if (!game) throw new UsageError("The program has been closed. Start it again.");
      await this.#type(game, line);
      return sceneOf(game);
    });
  }

  close(id: string): Promise<void> {
    return this.#inTurn(() => this.#close(id));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#last;
    for (const id of [...this.#games.keys()]) await this.#close(id);
    await closeRunners();
  }
}
