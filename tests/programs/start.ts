/** Starts Deno as a user would, from the project's root. */

import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** A running `deno`, with all three streams piped. */
export function startDeno(args: string[], cwd = ROOT): Deno.ChildProcess {
  const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  return new Deno.Command(Deno.execPath(), { args, cwd, env: { NO_COLOR: "1" }, ...streams })
    .spawn();
}

/** Runs `deno` to its end on this input. */
export async function runDeno(
  args: string[],
  input = "",
  cwd = ROOT,
): Promise<{ code: number; out: string; err: string }> {
  const child = startDeno(args, cwd);
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    // A program may finish without reading it all.
    new Blob([input]).stream().pipeTo(child.stdin).catch(() => {}),
  ]);
  return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
}
