/**
 * Something that the person running `labs` must put right: a bad argument or file, a missing tool.
 * Its message is shown alone, with no stack trace, and it is never a student's failure.
 */
export class UsageError extends Error {
  override name = "UsageError";
}

/** The message of anything thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
