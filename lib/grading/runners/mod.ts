/** Submission -> the runner for its language. */

import { extensionOf, nameKey } from "../intake/names.ts";
import type { Submission, SubmittedFile } from "../intake/submission.ts";
import { decodeText } from "../intake/text.ts";
import { NOTEBOOK_BYTES, SOURCE_CHARS } from "./limits.ts";
import { type Language, languageOf, LANGUAGES } from "./languages.ts";
import type { Runner, Source } from "./runner.ts";

async function readSources(files: SubmittedFile[], notes: string[]): Promise<Source[]> {
  const sources: Source[] = [];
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
      sources.push({ path, text });
    }
  }
  return sources;
}

/** How much work sources hold. The course's own files and a web page's scripts are not work. */
function weigh(sources: Source[], support: SubmittedFile[]): number {
  const given = new Set(support.map(({ path }) => nameKey(path)));
  return sources
    .filter(({ path }) => !given.has(nameKey(path)))
    .filter(({ text }) => !/\b(?:document\.(?:get|query|create)|jQuery)/.test(text))
    .reduce((sum, { text }) => sum + text.replace(/\/\/.*|^\s*\/?\*.*|\s/gm, "").length, 0);
}

/** Opens the runner for a submission, which the caller must close. It is null with no code. */
export async function openRunner(
  submission: Submission,
  { support, unsandboxed }: { support: SubmittedFile[]; unsandboxed: boolean },
): Promise<{ runner: Runner | null; notes: string[] }> {
  const notes: string[] = [];
  const all = await readSources(submission.files, notes);
  if (all.length === 0) return { runner: null, notes };
  const written = (language: Language): Source[] =>
    all.filter(({ path }) => languageOf(path) === language);
  let language = languageOf(all[0].path)!;
  if (written(language).length < all.length) {
    const weight = (language: Language): number => weigh(written(language), support);
    [language] = Object.values(LANGUAGES).sort((a, b) => weight(b) - weight(a));
    notes.push(
      `Both Java and TypeScript files were handed in. Graded the ${language.name}, ` +
        "which holds more of the work.",
    );
  }
  const files = submission.files.filter(({ path }) => !languageOf(path));
  const input = { sources: written(language), files, support, unsandboxed };
  const opened = await language.open(input);
  return { runner: opened.runner, notes: [...notes, ...opened.notes] };
}

/** Ends whatever was kept warm between submissions. */
export async function closeRunners(): Promise<void> {
  for (const language of Object.values(LANGUAGES)) await language.closeTools?.();
}
