/** Runs `labs` as a user would. */

import { fileURLToPath } from "node:url";

/** The arguments of Deno that start it. */
export const LABS = ["run", "-A", fileURLToPath(new URL("../../cli/labs.ts", import.meta.url))];

export function startLabs(args: string[], env: Record<string, string> = {}): Deno.ChildProcess {
  const streams = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
  return new Deno.Command(Deno.execPath(), { args: [...LABS, ...args], env, ...streams }).spawn();
}

export async function labs(
  args: string[],
  { input = "", env = {} }: { input?: string; env?: Record<string, string> } = {},
): Promise<{ code: number; out: string; err: string }> {
  const child = startLabs(args, env);
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    new Blob([input]).stream().pipeTo(child.stdin),
  ]);
  const [out, err] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  return { code, out, err };
}
