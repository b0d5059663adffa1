/** Tests that need a permission or a program, and are ignored, with the reason, without it. */

const PERMISSIONS = ["read", "write", "run", "env", "net", "sys"] as const;

/** Whether the tests run with `-A`, as `deno task test` runs them. */
export const hasPermissions = PERMISSIONS.every((name) =>
  Deno.permissions.querySync({ name }).state === "granted"
);

/** The full path of a program on PATH, or null. */
export function findProgram(name: string): string | null {
  const windows = Deno.build.os === "windows";
  for (const folder of (Deno.env.get("PATH") ?? "").split(windows ? ";" : ":")) {
    const path = `${folder}/${name}${windows ? ".exe" : ""}`;
    try {
      if (Deno.statSync(path).isFile) return path;
    } catch {
      // Not in this folder.
    }
  }
  return null;
}

/**
 * Registers a test that needs every permission and the given programs. An ignored test's name ends
 * in `[needs ...]`, which `.ci/run` treats as a failure.
 */
export function testWith(
  programs: string[],
  name: string,
  fn: (t: Deno.TestContext) => void | Promise<void>,
) {
  const missing = hasPermissions
    ? programs.filter((program) => !findProgram(program)).join(", ")
    : "permissions: run deno task test";
  Deno.test({ name: missing ? `${name} [needs ${missing}]` : name, ignore: missing !== "", fn });
}

/** Registers a test that needs every permission, and no program but Deno. */
export const testWithPermissions = testWith.bind(null, []);

/** Registers a test that grades Java. */
export const testWithJava = testWith.bind(null, ["java", "javac", "bwrap"]);
