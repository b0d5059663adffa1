/** The files beside the source that a program is given, as far as they fit. */

import { DATA_BYTES, LIBRARY_BYTES } from "./limits.ts";
import type { RunnerInput } from "./runner.ts";

type Files = RunnerInput["files"];
type Input = Pick<RunnerInput, "files" | "support">;

export interface Provision {
  /** Those handed in come before the course's. */
  files: Files;
  /** One for each file that did not fit. */
  notes: string[];
}

const LIBRARY = /\.(?:jar|class)$/i;
const SOURCE_OR_DOCUMENT = /\.(?:m?[jt]s|java|pdf|docx?|odt|pages|png|jpe?g|heic)$/i;

function fit(all: Files, limit: number, what: string): Provision {
  const provision: Provision = { files: [], notes: [] };
  let room = limit;
  for (const file of all) {
    if (file.bytes.length <= room) {
      room -= file.bytes.length;
      provision.files.push(file);
    } else {
      const cause = `${what} may hold ${limit / 2 ** 20} MB together`;
      provision.notes.push(`The program was run without ${file.path}: ${cause}.`);
    }
  }
  return provision;
}

/** What a program finds in its working folder. */
export function dataOf({ files, support }: Input): Provision {
  const data = [...files, ...support].filter(({ path }) =>
    !LIBRARY.test(path) && !SOURCE_OR_DOCUMENT.test(path) && !path.split(/[/\\]/).includes("..")
  );
  return fit(data, DATA_BYTES, "data files");
}

/** A Java program's jars and class files. */
export function librariesOf({ files, support }: Input): Provision {
  const libraries = [...files, ...support].filter(({ path }) => LIBRARY.test(path));
  return fit(libraries, LIBRARY_BYTES, "jars and class files");
}
