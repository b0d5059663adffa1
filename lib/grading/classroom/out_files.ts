/** The files of an out folder: each is replaced whole or not at all, and no one's work is lost. */

import { createHash } from "node:crypto";
import { basename, dirname, extname, join, resolve } from "node:path";
import { UsageError } from "../core/errors.ts";
import { causeOf } from "../intake/read.ts";

export const STATE = ".labs";
const KEPT = "kept";
const MOST_NAMED = 5;

type Content = string | Uint8Array;

const hashOf = (content: Content): string => createHash("sha256").update(content).digest("hex");

/** Where the hash of a file, as we last wrote it, is recorded. */
const receiptOf = (name: string): string =>
  `${STATE}/written/${hashOf(name.normalize("NFC")).slice(0, 32)}`;

export function exists(path: string): boolean {
  try {
    Deno.lstatSync(path);
    return true;
  } catch {
    return false;
  }
}

/** The file that a path means, through any symbolic link, even one whose file is not there yet. */
export function targetOf(path: string): string {
  try {
    return Deno.realPathSync(path);
  } catch (error) {
    if (!exists(path) || !(error instanceof Deno.errors.NotFound)) return resolve(path);
    return targetOf(resolve(dirname(path), Deno.readLinkSync(path)));
  }
}

export class OutFiles {
  /** The copies that this command has kept, by the name of the file. */
  #kept = new Map<string, string>();
  #openElsewhere = new Set<string>();

  constructor(readonly folder: string) {}

  path(name: string): string {
    return join(this.folder, name);
  }

  has(name: string): boolean {
    return exists(this.path(name));
  }

  /** Null if it cannot be read. */
  read(name: string): Uint8Array | null {
    try {
      return Deno.readFileSync(this.path(name));
    } catch {
      return null;
    }
  }

  readText(name: string): string {
    return new TextDecoder().decode(this.read(name) ?? undefined);
  }

  /** Whether a file already holds just this. */
  holds(name: string, content: Content): boolean {
    const stored = this.read(name);
    return stored !== null && hashOf(stored) === hashOf(content);
  }

  /**
   * Writes any output file, and makes its folder. What was there is first copied to `kept/`,
   * unless it is just as we wrote it.
   */
  write(name: string, content: Content): void {
    if (!this.holds(name, content)) {
      this.#keep(name);
      this.#replace(name, content, false);
    }
    if (name.startsWith(STATE)) return;
    const [receipt, hash] = [receiptOf(name), hashOf(content)];
    if (!this.holds(receipt, hash)) this.#replace(receipt, hash, false);
  }

  /** Saves a change to a file of the teacher's that was just read. It is on the disk at once. */
  edit(name: string, content: Content): void {
    this.#replace(name, content, true);
  }

  /** Adds to a log. It is on the disk at once. */
  append(name: string, text: string): void {
    this.writing(this.path(name), () => {
      Deno.writeTextFileSync(this.path(name), text, { append: true });
      using file = Deno.openSync(this.path(name), { write: true });
      file.syncSync();
    });
  }

  remove(name: string): void {
    this.#keep(name);
    for (const path of [name, receiptOf(name)].map((name) => this.path(name)).filter(exists)) {
      this.writing(path, () => Deno.removeSync(path));
    }
  }

  /** What the teacher must be told of the writing since this was last asked. */
  takeNotices(): string[] {
    // The sheets come before the students' files, of which there may be hundreds.
    const kept = [...this.#kept]
      .sort(([a], [b]) => Number(a.includes("/")) - Number(b.includes("/")))
      .map(([name, copy]) => `${name} as ${this.path(copy)}`);
    const others = kept.splice(MOST_NAMED).length;
    if (others > 0) kept.push(`and ${others} more in ${this.path(KEPT)}`);
    const notices = [...this.#openElsewhere].map((name) =>
      `${name} is open in a spreadsheet. Close it without saving, or it will undo these changes.`
    );
    if (kept.length > 0) {
      notices.push(
        "Some files were changed by hand, or not written by this version of labs. Before they " +
          `were replaced, it kept ${kept.join(", ")}. ` +
          "A grade that is to last belongs in overrides.csv.",
      );
    }
    this.#kept.clear();
    this.#openElsewhere.clear();
    return notices;
  }

  #keep(name: string): void {
    if (name.startsWith(STATE) || !exists(targetOf(this.path(name)))) return;
    const stored = this.writing(this.path(name), () => Deno.readFileSync(this.path(name)));
    if (this.holds(receiptOf(name), hashOf(stored))) return;
    const extension = extname(name);
    let copy = `${KEPT}/${name}`;
    for (let n = 2; this.has(copy) && !this.holds(copy, stored); n++) {
      copy = `${KEPT}/${name.slice(0, name.length - extension.length)}-${n}${extension}`;
    }
    this.#replace(copy, stored, true);
    this.#kept.set(name, copy);
  }

  #replace(name: string, content: Content, flush: boolean): void {
    const path = this.path(name);
    this.writing(path, () => {
      Deno.mkdirSync(dirname(path), { recursive: true });
      const target = targetOf(path);
      const [folder, file] = [dirname(target), basename(target)];
      // A rename cannot cross disks, and a link may lead to another.
      const isInside = Deno.realPathSync(folder).startsWith(Deno.realPathSync(this.folder));
      const partial = isInside ? this.path(`${STATE}/partial`) : join(folder, `.${file}.partial`);
      try {
        const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
        Deno.writeFileSync(partial, bytes);
        if (flush) {
          using written = Deno.openSync(partial, { write: true });
          written.syncSync();
        }
        Deno.renameSync(partial, target);
      } catch (error) {
        if (exists(partial)) Deno.removeSync(partial);
        throw error;
      }
      // LibreOffice and Excel each leave a mark beside a file that they have open.
      const marks = file.endsWith(".csv") ? [`.~lock.${file}#`, `~$${file}`] : [];
      if (marks.some((mark) => exists(join(folder, mark)))) this.#openElsewhere.add(name);
    });
  }

  protected writing<T>(path: string, work: () => T): T {
    try {
      return work();
    } catch (error) {
      const cause = causeOf(error).replace(/: (?:mkdir|open|write|rename|remove)\w* '[^]*/, "");
      const isFull = /no space|not enough space|quota/i.test(cause);
      // Windows gives one of these errors for a file that another program holds.
      const isHeld = /\.csv$/.test(path) &&
        /another process|access is denied|busy/i.test(`${error}`);
      throw new UsageError(
        `Cannot write ${path}: ${isFull ? "the disk is full" : cause.replace(/\.$/, "")}. ` +
          `Earlier results are whole. ${
            isHeld ? "If a spreadsheet has it open, close it" : "Put this right"
          }, and run the command again.`,
      );
    }
  }
}
