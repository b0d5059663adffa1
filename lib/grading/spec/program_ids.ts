/** The ids of the two checks that every program has. */

import type { ProgramSpec } from "./exercises.ts";

/** A named check may take either id, and then the general one makes way. */
export function generalIds({ checks }: ProgramSpec): { ordinary: string; edges: string } {
  const free = (id: string): string =>
    checks.some((named) => named.id.toLowerCase() === id) ? free(`other-${id}`) : id;
  return { ordinary: free("ordinary"), edges: free("edges") };
}
