/** The copy of a hand-in that the out folder keeps, with which its programs can be run again. */

import type { Report } from "../core/report.ts";
import type { Submission, SubmittedFile } from "../intake/submission.ts";
import { dataOf, librariesOf } from "../runners/provisions.ts";
import { MASK } from "./name_finder.ts";
import type { OutFiles } from "./out_files.ts";
import type { Result } from "./store.ts";

/** Takes the place of a masked name where code must compile. */
const STAND_IN = "_name_";

export const runnable = (text: string): string => text.replaceAll(MASK, STAND_IN);

/** Plain data about the copy's runs, with its masks as they are shown elsewhere. */
export function remasked<T>(data: T): T {
  return JSON.parse(JSON.stringify(data).replaceAll(STAND_IN, MASK));
}

/** What the programs may read or load, besides their source and the written answers. */
export function filesToRun({ files }: Submission, { checks }: Report): SubmittedFile[] {
  const answers = checks.flatMap(({ kind, findings }) => kind === "written" ? findings : []);
  const own = files.filter(({ path }) =>
    !/\.(?:class|ipynb)$/i.test(path) && !answers.some(({ file }) => file === path)
  );
  return [dataOf, librariesOf].flatMap((provide) => provide({ files: own, support: [] }).files);
}

export function storedWork(store: OutFiles, { report, sources, documents }: Result): Submission {
  const code = sources.map(({ path, text }) => ({
    // A notebook is stored as its code.
    path: path.replace(/\.ipynb$/i, ".ts"),
    bytes: new TextEncoder().encode(runnable(text)),
  }));
  const data = documents.flatMap(({ path, file }) => {
    const bytes = file && store.read(path);
    return bytes ? [{ path: file, bytes }] : [];
  });
  const files = [...code, ...data].map(({ path, bytes }) => ({ path: runnable(path), bytes }));
  return { id: report.submission, files, notes: [], late: false, fingerprint: report.fingerprint };
}
