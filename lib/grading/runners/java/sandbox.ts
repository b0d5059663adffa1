/** Confines a Java process: under bubblewrap, or on macOS under sandbox-exec. */

import { join, normalize } from "node:path";
import { UsageError } from "../../core/errors.ts";
import { findOnPath, type Jdk, statOf, toolOf } from "./jdk.ts";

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

/** The path of sandbox-exec, if that is the sandbox. Its scratch folder has to be on disk. */
export function findSeatbelt(): string | null {
  return findOnPath("bwrap") ? null : findOnPath("sandbox-exec");
}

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

function prepare(bwrap: string, libraries: string[]): string[] {
  const help = new Deno.Command(bwrap, { args: ["--help"] }).outputSync();
  const canLimitSize = new TextDecoder().decode(help.stdout).includes("--size");
  const visible = [...SYSTEM_PATHS, ...javaFoldersIn("/etc"), ...javaFoldersIn("/usr/share")];
  return [
    ...["--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"],
    ...[...visible, ...libraries].flatMap((path) => ["--ro-bind-try", path, path]),
    ...DEVICES.flatMap((path) => ["--dev-bind", path, path]),
    ...canLimitSize ? ["--size", `${SCRATCH_BYTES}`] : [],
    ...["--tmpfs", SANDBOX_SCRATCH, "--chdir", SANDBOX_SCRATCH],
  ];
}

/** The JDKs of conda and Homebrew load libraries from elsewhere in their package manager's folder. */
function librariesOf({ home }: Jdk): string[] {
  const ldd = home.startsWith("/usr/lib") ? null : findOnPath("ldd");
  if (!ldd) return [];
  const args = [
    toolOf(home, "java"),
    ...["server/libjvm.so", "libzip.so"].map((name) => join(home, "lib", name)),
  ];
  const listing = new TextDecoder().decode(new Deno.Command(ldd, { args }).outputSync().stdout);
  const paths = [...listing.matchAll(/(?:^\t|=> )(\/.*?)(?= \(0x| =>)/gm)].map(([, path]) =>
    normalize(path)
  );
  return [...new Set(paths)].filter((path) =>
    ![home, ...SYSTEM_PATHS].some((folder) => path.startsWith(`${folder}/`))
  );
}

/** What goes before a command so that it sees the system's libraries and these paths, to read. */
function inBubblewrap(jdk: Jdk, readable: string[]): string[] {
  const bwrap = findBubblewrap();
  const key = [bwrap, jdk.home].join();
  if (!commonArguments.has(key)) commonArguments.set(key, prepare(bwrap, librariesOf(jdk)));
  return [
    bwrap,
    ...commonArguments.get(key)!,
    ...readable.flatMap((path) => ["--ro-bind", path, path]),
    ...["--remount-ro", "/", "--"],
  ];
}

const probes = new Map<string, Promise<string | null>>();

/** What goes before `java` to confine it. Throws a `UsageError` if no sandbox can be trusted. */
export async function inSandbox(
  jdk: Jdk,
  readable: string[],
  host: { jar: string; env: Record<string, string>; scratch?: string },
): Promise<string[]> {
  const tool = findSeatbelt();
  if (!tool) return inBubblewrap(jdk, readable);
  const { faultOfSeatbelt, inSeatbelt } = await import("./seatbelt.ts");
  const [java, key] = [toolOf(jdk.home, "java"), [tool, jdk.home].join()];
  if (!probes.has(key)) probes.set(key, faultOfSeatbelt(tool, java, readable, host.jar, host.env));
  const fault = await probes.get(key);
  if (fault) {
    throw new UsageError(`Java is graded in a sandbox made by sandbox-exec, but ${fault}. ${RISK}`);
  }
  return inSeatbelt(tool, java, readable, host.scratch);
}

/** The error for a Java process that ended before it was ready, from what it wrote. */
export function failureToStart(stderr: string, unsandboxed: boolean): UsageError {
  const said = stderr.trim().split("\n").slice(0, 3).join(" ") || "it gave no reason";
  return new UsageError(
    unsandboxed
      ? `Java would not start (${said}).`
      : findSeatbelt()
      ? `Java would not start under sandbox-exec (${said}). ${RISK}`
      : `Java would not start under bubblewrap (${said}). bubblewrap needs user namespaces, ` +
        `which a container or AppArmor may forbid. ${RISK}`,
  );
}
