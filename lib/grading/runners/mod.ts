/** Submission -> the ways to read it, and a runner for each. */

import { extensionOf, nameKey } from "../intake/names.ts";
import type { Submission, SubmittedFile } from "../intake/submission.ts";
import { decodeText, encodingOf } from "../intake/text.ts";
import { type Language, languageOf, LANGUAGES } from "./languages.ts";
import { NOTEBOOK_BYTES, SOURCE_CHARS } from "./limits.ts";
import type { Runner, RunnerInput, Source } from "./runner.ts";

interface ReadSource extends Source {
  /** It is not Unicode, so its encoding is a guess. */
  guessed?: true;
  /** Of several classes that have a `main`, the one to start. */
  start?: string;
}

/** Sources that one runner can open together. */
export interface Reading extends RunnerInput {
  language: Language;
  sources: ReadSource[];
  /** The older copies that stand in it for the newest. */
  older: string[];
}

type Options = Pick<RunnerInput, "support" | "unsandboxed">;

async function readSources(files: SubmittedFile[], notes: string[]): Promise<ReadSource[]> {
  const sources: ReadSource[] = [];
  for (const { path, bytes } of files.filter(({ path }) => languageOf(path))) {
    const isNotebook = extensionOf(path) === "ipynb";
    if (isNotebook && bytes.length > NOTEBOOK_BYTES) {
      notes.push(`${path} was not graded: a notebook may hold ${NOTEBOOK_BYTES / 2 ** 20} MB.`);
      continue;
    }
    let text: string | null = decodeText(bytes);
    if (isNotebook) {
      text = (await import("./typescript/notebook.ts")).notebookCode(text);
      if (text === null) {
        notes.push(`${path} was not graded: it is not a TypeScript or JavaScript notebook.`);
        continue;
      }
    }
    if (text.length > SOURCE_CHARS) {
      notes.push(`${path} was not graded: a source file may hold ${SOURCE_CHARS / 1024} kB.`);
    } else if (!languageOf(path)!.isAside({ path, text })) {
      const guessed = !encodingOf(bytes)?.startsWith("utf");
      sources.push({ path, text, ...guessed && { guessed } });
    }
  }
  return sources;
}

/** How much work a reading holds. The course's own files and a web page's scripts are not work. */
function weigh({ sources, support }: Reading): number {
  const given = new Set(support.map(({ path }) => nameKey(path)));
  return sources
    .filter(({ path }) => !given.has(nameKey(path)))
    .filter(({ text }) => !/\b(?:document\.(?:get|query|create)|jQuery)/.test(text))
    .reduce((sum, { text }) => sum + text.replace(/\/\/.*|^\s*\/?\*.*|\s/gm, "").length, 0);
}

/** One reading for each language, that with the most work first; then those with older copies. */
export async function readingsOf(
  submission: Submission,
  options: Options,
): Promise<{ readings: Reading[]; notes: string[] }> {
  const notes: string[] = [];
  const files = submission.files.filter(({ path }) => !languageOf(path));
  const byLanguage = (all: ReadSource[], older: string[]): Reading[] =>
    Object.values(LANGUAGES).map((language) => {
      const sources = all.filter(({ path }) => languageOf(path) === language);
      const own = older.filter((path) => languageOf(path) === language);
      return { ...options, language, sources, files, older: own };
    }).filter(({ sources }) => sources.length > 0);
  const newest = await readSources(submission.files, notes);
  const readings = byLanguage(newest, []).sort((a, b) => weigh(b) - weigh(a));
  const copies = [...Map.groupBy(submission.olderCopies ?? [], ({ newer }) => newer).values()];
  for (let age = 0; copies.some((group) => group[age]); age++) {
    const swapped = copies.flatMap((group) => group[age] ?? []);
    const kept = newest.filter(({ path }) => !swapped.some(({ newer }) => newer === path));
    const older = await readSources(swapped, []);
    const mixed = byLanguage([...kept, ...older], older.map(({ path }) => path));
    readings.push(...mixed.filter(({ older }) => older.length > 0));
  }
  return { readings, notes };
}

/** Opens a reading's runner, which the caller must close. */
export async function openReading(reading: Reading): Promise<{ runner: Runner; notes: string[] }> {
  const { language, older: _, ...input } = reading;
  const opened = await language.open(input);
  const guessed = reading.sources.filter(({ guessed }) => guessed).map(({ path }) => path);
  for (const outline of opened.runner.outlines) {
    const error = outline.errors.find(({ file }) => guessed.includes(file));
    if (!error) continue;
    outline.errors = [];
    outline.doubt = `${error.file} is not saved as UTF-8, so it may have been misread. As ` +
      `Windows-1252, it has an error at line ${error.line}: ${error.message}. ` +
      "Save it as UTF-8 and grade again.";
  }
  return opened;
}

/** Opens the runner for a submission's likeliest reading. It is null with no code. */
export async function openRunner(
  submission: Submission,
  options: Options,
): Promise<{ runner: Runner | null; notes: string[] }> {
  const { readings: [first], notes } = await readingsOf(submission, options);
  const opened = first ? await openReading(first) : { runner: null, notes: [] };
  return { runner: opened.runner, notes: [...notes, ...opened.notes] };
}

/** Ends whatever was kept warm between submissions. */
export async function closeRunners(): Promise<void> {
  for (const language of Object.values(LANGUAGES)) await language.closeTools?.();
}
