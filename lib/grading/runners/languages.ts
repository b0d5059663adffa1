/** All that depends on a language, in one record for each. Loading them starts nothing. */

import { extensionOf } from "../intake/names.ts";
import { java } from "./java/language.ts";
import type { Language as LanguageId, Runner, RunnerInput, Source } from "./runner.ts";
import type { StubWriter } from "./stubs.ts";
import { typescript } from "./typescript/language.ts";
import type { Finding } from "../core/report.ts";

export interface Language {
  id: LanguageId;
  /** As people write it. */
  name: string;
  /** Of its source files, without the dot. The first is the usual one. */
  extensions: string[];
  /** Whether a file is no part of the work: the student's own tests, say, or what a tool wrote. */
  isAside(source: Source): boolean;
  /** Whether a compiler holds the code to its types, so that a method's parameters must match. */
  checksTypes: boolean;
  /** Tells a beginner why a file that compiles is not a program. */
  notAProgram(path: string): string;
  /** Opens a runner, which the caller must close. The notes say what it had to leave out. */
  open(input: RunnerInput): Promise<{ runner: Runner; notes: string[] }>;
  /** The remarks of the style checker that courses use, if any. Null if it is not installed. */
  lint?(sources: Source[], options: { unsandboxed: boolean }): Promise<Finding[] | null>;
  /** Loads what writes a starter's sources. */
  stubWriter(): Promise<StubWriter>;
  /** Rewrites copies of sources so that many sets, each with its own name, open at once quickly. */
  setApart?(sources: Source[], name: string): Source[];
  /** Ends whatever is kept warm between submissions. */
  closeTools?(): Promise<void>;
}

export const LANGUAGES: Record<LanguageId, Language> = { typescript, java };

/** The language that a file's extension stands for. */
export function languageOf(path: string): Language | undefined {
  return Object.values(LANGUAGES).find(({ extensions }) => extensions.includes(extensionOf(path)));
}

/** The usual name of the source file for `name`, such as `Nim.java`. */
export function sourceName(language: LanguageId, name: string): string {
  return `${name}.${LANGUAGES[language].extensions[0]}`;
}
