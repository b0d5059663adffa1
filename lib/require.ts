/** Checks on arguments: TypeScript has no `int`, so a function that needs one has to ask. */

/** Throws a `RangeError` that names the parameter, unless `value` is an exact integer in range. */
export function requireInteger(
  name: string,
  value: number,
  least = -Infinity,
  most = Infinity,
): void {
  if (!Number.isSafeInteger(value)) {
    const shown = typeof value === "string" ? JSON.stringify(value) : value;
    throw new RangeError(`${name} must be a safe integer, but is ${shown}`);
  }
  if (value < least) throw new RangeError(`${name} must be at least ${least}, but is ${value}`);
  if (value > most) throw new RangeError(`${name} must be at most ${most}, but is ${value}`);
}
