/** The sandbox of macOS, which is trusted only once a probe has failed to get out of it. */

import { join } from "node:path";
import { makeScratch } from "../scratch.ts";

const PROBE_MS = 60_000;

/** All that the JVM needs of the system. Paths are parameters, so that none has to be quoted. */
const PROFILE = `(version 1)
(deny default)
(allow process-exec (literal (param "JAVA")))
(allow signal process-info* (target self))
(allow sysctl-read file-read-metadata)
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* file-map-executable
  (literal "/") (subpath "/usr/lib") (subpath "/usr/share") (subpath "/System/Library")
  (subpath "/System/Cryptexes") (subpath "/System/Volumes/Preboot/Cryptexes")
  (subpath "/private/var/db/dyld") (subpath "/private/var/db/timezone") (regex #"\\.dylib$")
  (literal "/dev/null") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-write-data (literal "/dev/null"))`;

/** What goes before `java` so that it can read these paths, and write only in `scratch`. */
export function inSeatbelt(
  tool: string,
  java: string,
  readable: string[],
  scratch?: string,
): string[] {
  const rules = [
    PROFILE,
    ...readable.map((_, at) =>
      `(allow file-read* file-map-executable (subpath (param "READ${at}")))`
    ),
    ...scratch ? ['(allow file-read* file-write* (subpath (param "SCRATCH")))'] : [],
  ];
  const values = [
    `JAVA=${java}`,
    ...readable.map((path, at) => `READ${at}=${path}`),
    ...scratch ? [`SCRATCH=${scratch}`] : [],
  ];
  return [tool, ...values.flatMap((value) => ["-D", value]), "-p", rules.join("\n")];
}

/** Why the sandbox cannot be trusted, or null if the probe could use its scratch and no more. */
export async function faultOfSeatbelt(
  tool: string,
  java: string,
  readable: string[],
  hostJar: string,
  env: Record<string, string>,
): Promise<string | null> {
  const [outside, scratch] = [await makeScratch("labs-probe-"), await makeScratch("labs-probe-")];
  try {
    using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    await Deno.writeTextFile(join(outside, "private"), "");
    const [command, ...args] = [
      ...inSeatbelt(tool, java, readable, scratch),
      ...[java, "-XX:-UsePerfData", "-cp", hostJar, "cs1labs.probe.Probe"],
      ...[join(outside, "private"), scratch, `${listener.addr.port}`],
    ];
    const signal = AbortSignal.timeout(PROBE_MS);
    const { success, stdout } = await new Deno.Command(command, {
      args,
      env,
      clearEnv: true,
      cwd: scratch,
      signal,
    }).output();
    const done: string[] = new TextDecoder().decode(stdout).match(/\w+/g) ?? [];
    if (!success || !done.includes("scratch")) return "Java could not run in it";
    const escapes = done.filter((name) => name !== "scratch");
    return escapes.length > 0 ? `a probe in it could still ${escapes.join(", ")}` : null;
  } finally {
    for (const folder of [outside, scratch]) await Deno.remove(folder, { recursive: true });
  }
}
