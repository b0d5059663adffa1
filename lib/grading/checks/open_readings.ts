/** The runners of one hand-in. Only the likeliest is opened before it is needed. */

import { UsageError } from "../core/errors.ts";
import { openReading, type Reading } from "../runners/mod.ts";
import type { Runner } from "../runners/runner.ts";

export class OpenReadings {
  readonly #runners = new Map<string, Promise<Runner>>();
  readonly notes: Set<string>;

  constructor(readonly all: Reading[], notes: string[]) {
    this.notes = new Set(notes);
  }

  /** With a `start`, that file starts at that class's `main`. */
  runnerFor(reading: Reading, start?: { path: string; owner: string }): Promise<Runner> {
    const key = JSON.stringify([this.all.indexOf(reading), start]);
    if (!this.#runners.has(key)) {
      const sources = reading.sources.map((source) =>
        source.path === start?.path ? { ...source, start: start.owner } : source
      );
      const opening = openReading({ ...reading, sources }).then(({ runner, notes }) => {
        for (const note of notes) this.notes.add(note);
        return runner;
      });
      this.#runners.set(key, opening);
    }
    return this.#runners.get(key)!;
  }

  /** A second language whose tools are not installed is noted, and stops nothing. */
  async runnerIfPossible(reading: Reading): Promise<Runner | null> {
    try {
      return await this.runnerFor(reading);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      this.notes.add(`The ${reading.language.name} files were not tried. ${error.message}`);
      return null;
    }
  }

  async close(): Promise<void> {
    for (const opening of this.#runners.values()) await (await opening.catch(() => null))?.close();
  }
}
