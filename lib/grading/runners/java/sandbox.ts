/** Confines a Java process: under bubblewrap, or as another user, or not at all. */

import { UsageError } from "../../core/errors.ts";
import { findOnPath, statOf } from "./jdk.ts";

/** The sandbox's one writable folder. It is in memory, and goes when the process does. */
export const SANDBOX_SCRATCH = "/tmp/scratch";
const SCRATCH_BYTES = 16 * 2 ** 20;

/** What the JVM itself loads. There is no `/proc`, no shell and no other program. */
const SYSTEM_PATHS = [
  "/lib",
  "/lib64",
  "/usr/lib",
  "/usr/lib64",
  "/etc/ld.so.cache",
  "/etc/alternatives",
  "/etc/crypto-policies",
  "/usr/share/crypto-policies",
  "/usr/share/java",
  "/nix/store",
];
const DEVICES = ["/dev/null", "/dev/random", "/dev/urandom"];
const RISK = "To run students' Java without it, and so with access to your files and network, " +
  "add --unsandboxed.";

/** The path of bubblewrap. Throws a `UsageError` if there is none. */
export function findBubblewrap(): string {
  const bwrap = findOnPath("bwrap");
  if (bwrap) return bwrap;
  const remedy = Deno.build.os === "linux"
    ? "which is not installed: apt install bubblewrap"
    : "which only Linux has";
  throw new UsageError(`Java is graded in a sandbox made by bubblewrap, ${remedy}. ${RISK}`);
}

/** Distributions keep a JDK's settings and time zones outside it, in folders named `java...`. */
function javaFoldersIn(parent: string): string[] {
  if (!statOf(parent)) return [];
  return [...Deno.readDirSync(parent)]
    .filter(({ name }) => parent === "/etc" ? name.startsWith("java") : name.startsWith("javazi"))
    .map(({ name }) => `${parent}/${name}`);
}

const commonArguments = new Map<string, string[]>();

function prepare(bwrap: string): string[] {
  const help = new Deno.Command(bwrap, { args: ["--help"] }).outputSync();
  const canLimitSize = new TextDecoder().decode(help.stdout).includes("--size");
  const visible = [...SYSTEM_PATHS, ...javaFoldersIn("/etc"), ...javaFoldersIn("/usr/share")];
  return [
    ...["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ...visible.flatMap((path) => ["--ro-bind-try", path, path]),
    ...DEVICES.flatMap((path) => ["--dev-bind", path, path]),
    ...canLimitSize ? ["--size", `${SCRATCH_BYTES}`] : [],
    ...["--tmpfs", SANDBOX_SCRATCH, "--chdir", SANDBOX_SCRATCH],
  ];
}

/** What goes before a command so that it sees the system's libraries and these paths, to read. */
export function inSandbox(readable: string[]): string[] {
  const bwrap = findBubblewrap();
  if (!commonArguments.has(bwrap)) commonArguments.set(bwrap, prepare(bwrap));
  return [
    bwrap,
    ...commonArguments.get(bwrap)!,
    ...readable.flatMap((path) => ["--ro-bind", path, path]),
    ...["--remount-ro", "/", "--"],
  ];
}

/** The error for a Java process that ended before it was ready, from what it wrote. */
export function failureToStart(stderr: string, unsandboxed: boolean): UsageError {
  const said = stderr.trim().split("\n").slice(0, 3).join(" ") || "it gave no reason";
  return new UsageError(
    unsandboxed
      ? `Java would not start (${said}).`
      : `Java would not start under bubblewrap (${said}). bubblewrap needs user namespaces, ` +
        `which a container or AppArmor may forbid. ${RISK}`,
  );
}
