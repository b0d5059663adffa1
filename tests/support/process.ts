/** Starts a program with all three streams piped, or runs it to its end. */

export interface Setting {
  cwd?: string;
  /** Added to the test's own environment. */
  env?: Record<string, string>;
  input?: string;
}

export function start(command: string, args: string[], { cwd, env }: Setting): Deno.ChildProcess {
  const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  return new Deno.Command(command, { args, cwd, env, ...streams }).spawn();
}

export async function run(
  command: string,
  args: string[],
  setting: Setting,
): Promise<{ code: number; out: string; err: string }> {
  const child = start(command, args, setting);
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    // A program may finish without reading it all.
    new Blob([setting.input ?? ""]).stream().pipeTo(child.stdin).catch(() => {}),
  ]);
  return { code, out: new TextDecoder().decode(stdout), err: new TextDecoder().decode(stderr) };
}
