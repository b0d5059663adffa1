/** What CopyFile needs to know about files, so that it never harms one and can say what failed. */

/** What a path leads to, or null when nothing is there. */
export function lookUp(path: string): Deno.FileInfo | null {
  try {
    return Deno.statSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return null;
    throw error;
  }
}

/** Whether two names, perhaps through a link, lead to one existing file. */
export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [Deno.statSync(a), Deno.statSync(b)];
  if (Number.isSafeInteger(first.ino) && first.ino !== 0) {
    return first.dev === second.dev && first.ino === second.ino;
  }
  return Deno.realPathSync(a) === Deno.realPathSync(b);
}

/** Writes beside the target and then renames, so that a failure leaves the old target whole. */
export function replaceFile<T>(
  target: string,
  mode: number | null,
  write: (draft: string) => T,
): T {
  const real = Deno.realPathSync(target);
  const draft = real.replace(/[^/\\]*$/, `.copy-${crypto.randomUUID()}`);
  const result = write(draft);
  try {
    if (mode !== null && Deno.build.os !== "windows") Deno.chmodSync(draft, mode & 0o777);
    Deno.renameSync(draft, real);
  } catch (error) {
    Deno.removeSync(draft);
    throw error;
  }
  return result;
}

/** The cause of a failure, without the system's codes and the name of our draft. */
export function causeOf(error: Error): string {
  if (error.name === "NotCapable") return "Deno needs --allow-read and --allow-write for this";
  if (error.name === "NotFound") return "the target's folder does not exist";
  if (error.name === "AlreadyExists") return "the target is a link that leads nowhere";
  return error.message.replace(/ \(os error \d+\).*/s, "");
}
