import { assertEquals, assertMatch, assertRejects } from "@std/assert";
import { UsageError } from "../../../lib/grading/core/errors.ts";
import { listClass } from "../../../lib/grading/intake/class.ts";
import { checkOut } from "../../../lib/grading/intake/git.ts";
import { LIMITS } from "../../../lib/grading/intake/limits.ts";
import { decodeText } from "../../../lib/grading/intake/text.ts";
import { testWith, testWithPermissions } from "../../support/needs.ts";
import { type Scratch, scratch, snapshot } from "../../support/scratch.ts";
import { zipOf } from "../../support/hand_ins.ts";

function git(dir: Scratch, args: string[], day = 1): string {
  const date = `2026-03-0${day}T12:00:00Z`;
  const { success, stdout, stderr } = new Deno.Command("git", {
    args: ["-c", "user.name=Ada", "-c", "user.email=ada@example.edu", ...args],
    cwd: dir.path("class/ada"),
    env: { GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date, GIT_CONFIG_GLOBAL: dir.path("none") },
  }).outputSync();
  assertEquals(success, true, decodeText(stderr));
  return decodeText(stdout).trim();
}

/** Commits on March 1, 2 and 3, and a change that was never committed. */
function repository(): Scratch {
  const dir = scratch({ "class/ada/Nim.ts": "" });
  git(dir, ["init", "-q"]);
  for (const day of [1, 2, 3]) {
    dir.write({ "class/ada/Nim.ts": `day ${day}` });
    git(dir, ["add", "."]);
    git(dir, ["commit", "-qm", "Work"], day);
  }
  dir.write({ "class/ada/Nim.ts": "draft" });
  return dir;
}

async function readAt(path: string, time?: string): Promise<[text: string, notes: string]> {
  const [handIn] = (await listClass(path)).handIns;
  const { submission } = await handIn.read(time === undefined ? undefined : new Date(time));
  return [decodeText(submission.files[0].bytes), submission.notes.join(" ")];
}

testWith(["git"], "a deadline takes the last commit before it, and names the rest", async () => {
  using dir = repository();
  const [text, notes] = await readAt(dir.path("class"), "2026-03-02T12:00:00Z");
  assertEquals(text, "day 2");
  assertMatch(
    notes,
    new RegExp(`${git(dir, ["rev-parse", "HEAD~"]).slice(0, 10)}.*1 later commit`),
  );
  assertEquals(await readAt(dir.path("class")), ["draft", ""]);
  const latest = async () => (await readAt(dir.path("class"), "2026-04-01T00:00:00Z"))[1];
  assertMatch(await latest(), /not in that commit were not graded: Nim\.ts\.$/);
  dir.write({ "class/ada/Nim.ts": "day 3" });
  assertMatch(await latest(), /before the deadline\.$/);
  const early = (): Promise<unknown> => readAt(dir.path("class"), "2026-02-28T00:00:00Z");
  await assertRejects(early, UsageError, "no commit before the deadline");
});

testWith(["git"], "a deadline reads a packed repository in a zip, and a bare one", async () => {
  using dir = repository();
  git(dir, ["gc", "-q"]);
  const files = Object.keys(snapshot(dir.path("class")))
    .map((path) => [path, Deno.readFileSync(dir.path("class", path))]);
  dir.write({ "zips/ada_1_2_lab.zip": zipOf(Object.fromEntries(files)) });
  assertEquals((await readAt(dir.path("zips"), "2026-03-01T13:00:00Z"))[0], "day 1");
  git(dir, ["clone", "-q", "--bare", ".", dir.path("bare/ada")]);
  assertEquals((await readAt(dir.path("bare")))[0], "day 3");
});

testWith(["git"], "a deadline leaves the repository alone, and runs none of it", async () => {
  using dir = repository();
  const command = `touch '${dir.path("ran")}'`;
  for (const key of ["core.fsmonitor", "core.pager", "filter.x.smudge", "diff.external"]) {
    git(dir, ["config", key, command]);
  }
  dir.write({
    "class/ada/.git/info/attributes": "* filter=x",
    "class/ada/.git/hooks/post-checkout": `#!/bin/sh\n${command}\n`,
  });
  Deno.chmodSync(dir.path("class/ada/.git/hooks/post-checkout"), 0o755);
  const before = snapshot(dir.path());
  assertEquals((await readAt(dir.path("class"), "2026-03-01T13:00:00Z"))[0], "day 1");
  assertEquals(snapshot(dir.path()), before);
});

testWithPermissions("checkOut refuses a history that is too large, or is elsewhere", async () => {
  const entry = (path: string, size = 0) => ({
    path,
    size,
    modified: 0,
    read: () => new Uint8Array(),
  });
  const large = [entry(".git/HEAD"), entry(".git/objects/pack/a.pack", LIMITS.historyBytes + 1)];
  await assertRejects(() => checkOut(large, new Date()), UsageError, "more than 200 MB");
  await assertRejects(() => checkOut([entry(".git")], new Date()), UsageError, "points outside");
});
