/**
 * Reads one commit of a student's repository. Git sees only a scratch copy of the objects and
 * branch names, so the repository is untouched and its hooks and configuration never run.
 */

import { UsageError } from "../core/errors.ts";
import { type Entry, folderOf, isJunk, isNotebook, isSource, pathWithin } from "./entry.ts";
import { tooManyFiles } from "./folder.ts";
import { LIMITS, MB } from "./limits.ts";

/** Not `objects/info/alternates`, which would lead git to other folders. */
const HISTORY =
  /^(?:HEAD|packed-refs|shallow|refs\/(?:heads|remotes)\/.+|objects\/[0-9a-f]{2}\/[0-9a-f]+|objects\/pack\/[\w-]+\.(?:pack|idx))$/;
const TIMEOUT_MS = 30_000;

/** Git is missing: the teacher's to put right, and no fault of the submission. */
export class MissingGit extends UsageError {}

async function git(scratch: string, args: string[], input = ""): Promise<Uint8Array> {
  let child: Deno.ChildProcess;
  try {
    child = new Deno.Command("git", {
      args: ["--git-dir", scratch, "--no-replace-objects", ...args],
      cwd: scratch,
      clearEnv: true,
      env: {
        PATH: Deno.env.get("PATH") ?? "",
        SystemRoot: Deno.env.get("SystemRoot") ?? "", // Programs on Windows need it to start.
        GIT_CONFIG_NOSYSTEM: "1",
        LC_ALL: "C",
      },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).spawn();
  } catch {
    throw new MissingGit("Reading a git repository needs git, which was not found on PATH.");
  }
  const [{ success, stdout, stderr }] = await Promise.all([
    child.output(),
    new Blob([input]).stream().pipeTo(child.stdin).catch(() => {}),
  ]);
  if (success) return stdout;
  const cause = text(stderr).replaceAll(scratch, ".git").split("\n")[0] || "git was stopped";
  if (cause.includes("bad revision")) throw new UsageError("Its git history has no commit.");
  throw new UsageError(`Its git history cannot be read (${cause}).`);
}

const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

/** Where the outermost repository keeps its history, and its files. */
function findRepository(entries: Entry[]): { history: string; root: string } | undefined {
  const paths = entries.map(({ path }) => path).sort((a, b) => a.length - b.length);
  if (paths.includes("HEAD") && paths.some((path) => path.startsWith("objects/"))) {
    return { history: "", root: "" };
  }
  const marker = paths.find((path) =>
    /(?:^|\/)\.git(?:\/HEAD)?$/.test(path) && !/(?:^|\/)(?:node_modules|__MACOSX)\//.test(path)
  );
  if (marker === undefined) return undefined;
  if (!marker.endsWith("HEAD")) {
    throw new UsageError(`${marker} points outside its folder, so the history is not there.`);
  }
  return { history: folderOf(marker), root: marker.slice(0, -".git/HEAD".length) };
}

async function inScratchCopy<T>(
  entries: Entry[],
  history: string,
  work: (scratch: string) => Promise<T>,
): Promise<T> {
  const scratch = Deno.makeTempDirSync({ prefix: "labs-git-" });
  try {
    copyHistory(entries, history, scratch);
    return await work(scratch);
  } finally {
    Deno.removeSync(scratch, { recursive: true });
  }
}

function copyHistory(entries: Entry[], history: string, scratch: string): void {
  for (const folder of ["objects", "refs"]) Deno.mkdirSync(`${scratch}/${folder}`);
  let bytes = 0;
  for (const entry of entries) {
    const path = entry.path.slice(history.length);
    if (!entry.path.startsWith(history) || !HISTORY.test(path)) continue;
    if (entry.refusal) throw new UsageError(entry.refusal);
    if (entry.isLink || pathWithin(path) !== path) {
      throw new UsageError(`${entry.path} points outside its folder.`);
    }
    if ((bytes += entry.size) > LIMITS.historyBytes) {
      const limit = LIMITS.historyBytes / MB;
      throw new UsageError(`Its git history holds more than ${limit} MB, which is the limit.`);
    }
    Deno.mkdirSync(`${scratch}/${folderOf(path)}`, { recursive: true });
    Deno.writeFileSync(`${scratch}/${path}`, entry.read());
  }
}

/** The commit to grade, along the branch's own line, and what to say about it. */
async function chooseCommit(
  scratch: string,
  branch: string,
  deadline?: Date,
): Promise<[string, string[]]> {
  const log = text(
    await git(scratch, [
      "rev-list",
      "--first-parent",
      "--timestamp",
      "--end-of-options",
      branch,
      "--",
    ]),
  );
  const commits = log.trim().split("\n").map((line) => {
    const [seconds, hash] = line.split(" ");
    return { time: Math.min(Number(seconds) * 1000, 8e15), hash };
  });
  const show = ({ hash, time }: typeof commits[0]): string =>
    `${hash.slice(0, 10)} of ${new Date(time).toISOString().replace(/T(.*)\.000Z/, " $1 UTC")}`;
  const later = commits.findIndex(({ time }) => !deadline || time <= deadline.getTime());
  if (later < 0) {
    throw new UsageError(
      `It has no commit before the deadline. The first is ${show(commits.at(-1)!)}.`,
    );
  }
  const notes = [
    `Graded commit ${show(commits[later])}, the last${deadline ? " before the deadline" : ""}.`,
  ];
  if (later > 0) {
    const count = later === 1 ? "1 later commit was" : `${later} later commits were`;
    notes.push(`${count} not graded. The latest is ${show(commits[0])}.`);
  }
  return [commits[later].hash, notes];
}

async function filesOf(scratch: string, commit: string): Promise<[Entry[], string[]]> {
  const rows = text(await git(scratch, ["ls-tree", "-r", "-l", "-z", commit])).split("\0");
  const listed = rows.slice(0, -1).map((row) => {
    const [mode, type, hash, size] = row.slice(0, row.indexOf("\t")).split(/ +/);
    const path = row.slice(row.indexOf("\t") + 1).normalize("NFC");
    return { path, hash, size: Number(size), isLink: mode === "120000", isFile: type === "blob" };
  });
  const wanted = listed.filter(({ path, isFile }) => isFile && !isJunk(path));
  if (wanted.length > LIMITS.files) throw tooManyFiles();
  if (wanted.reduce((sum, { size }) => sum + size, 0) > LIMITS.bytes) {
    throw new UsageError(
      `Its files come to more than ${LIMITS.bytes / MB} MB, which is the limit.`,
    );
  }
  const request = wanted.map(({ hash }) => `${hash}\n`).join("");
  const blobs = await git(scratch, ["cat-file", "--batch"], request);
  const contents = new Map<string, Uint8Array>();
  let position = 0;
  for (const { path, hash, size } of wanted) {
    if (Number.isNaN(size)) throw new UsageError(`Its git history lacks the contents of ${path}.`);
    const start = blobs.indexOf(10, position) + 1;
    contents.set(hash, blobs.slice(start, start + size));
    position = start + size + 1;
  }
  return [
    listed.filter(({ isFile }) => isFile).map(({ path, hash, size, isLink }) => (
      { path, size, isLink, modified: 0, read: () => contents.get(hash) ?? new Uint8Array() }
    )),
    listed.filter(({ isFile }) => !isFile).map(({ path }) => `Left out the submodule ${path}.`),
  ];
}

/** Names the files that lie in the folder, and are not so in the commit. Line ends may differ. */
function uncommitted(lying: Entry[], committed: Entry[]): string[] {
  const byPath = new Map(committed.map((file) => [file.path, file]));
  const contentOf = (file: Entry): string => text(file.read()).replaceAll("\r", "");
  const paths = lying.filter((file) => {
    if (isJunk(file.path) || file.isLink || file.refusal) return false;
    const twin = byPath.get(file.path);
    return !twin || file.size > 2 * twin.size || contentOf(file) !== contentOf(twin);
  }).map(({ path }) => path).sort();
  if (paths.length === 0) return [];
  const named = paths.slice(0, 5).join(", ") +
    (paths.length > 5 ? ` and ${paths.length - 5} more` : "");
  return [`Changes that are not in that commit were not graded: ${named}.`];
}

/** The entries, with a repository's files as they were at the deadline. Null if there is none. */
export async function checkOut(
  entries: Entry[],
  deadline?: Date,
  branch = "HEAD",
): Promise<{ entries: Entry[]; notes: string[] } | null> {
  const repository = findRepository(entries);
  if (!repository) return null;
  const { history, root } = repository;
  return await inScratchCopy(entries, history, async (scratch) => {
    const [commit, notes] = await chooseCommit(scratch, branch, deadline);
    const [files, omissions] = await filesOf(scratch, commit);
    const committed = files.map((file) => ({ ...file, path: root + file.path }));
    const lying = history === root ? [] : entries.filter(({ path }) => path.startsWith(root));
    return {
      entries: [...entries.filter(({ path }) => !path.startsWith(root)), ...committed],
      notes: [...notes, ...uncommitted(lying, committed), ...omissions],
    };
  });
}

const CODE = ["java", "ts", "mts", "js", "mjs", "ipynb"].map((end) => `:(icase)*.${end}`);

/**
 * The branch whose code was changed after that of the current one, if there is one. A history that
 * cannot be read has none: the files are graded without it.
 */
export async function otherBranch(
  entries: Entry[],
  deadline?: Date,
): Promise<{ name: string; hasAllCode: boolean } | undefined> {
  try {
    const { history } = findRepository(entries)!;
    const tips = entries.filter(({ path, size, isLink, refusal }) =>
      path.startsWith(history) && !isLink && !refusal && size < MB &&
      /^(?:HEAD$|packed-refs$|refs\/)/.test(path.slice(history.length))
    ).flatMap((entry) => text(entry.read()).match(/^[0-9a-f]{40,}/gm) ?? []);
    if (new Set(tips).size < 2) return;
    return await inScratchCopy(entries, history, async (scratch) => {
      const lastChange = async (...commits: string[]): Promise<string[]> => {
        const until = deadline ? [`--until=${deadline.toISOString()}`] : [];
        const args = ["log", "-1", "--format=%ct %S", ...until, ...commits, "--", ...CODE];
        return text(await git(scratch, args)).trim().split(" ");
      };
      const [time, name] = await lastChange("--branches", "--remotes", "--not", "HEAD");
      const [own] = await lastChange("HEAD");
      if (!name || Number(time) < Number(own)) return;
      const hasCode = own !== "" ||
        (!deadline &&
          entries.some(({ path }) => !isJunk(path) && (isSource(path) || isNotebook(path))));
      return { name, hasAllCode: !hasCode };
    });
  } catch {
    return;
  }
}
