/** Things that are never printed together are often one thing, said in different ways. */

/** Something that a solution prints, and what it is in each reply that has it. */
export interface Sometimes<T> {
  found: Map<number, T>;
}

export const areApart = (a: Sometimes<unknown>, b: Sometimes<unknown>): boolean =>
  a.found.keys().every((reply) => !b.found.has(reply));

/**
 * Sorts things, the commonest first, into groups whose members never meet. Each joins the group
 * that it fits best, or starts its own where no `fit` is above 0.
 */
export function groupAlternatives<T extends Sometimes<unknown>>(
  things: T[],
  fit: (thing: T, member: T) => number,
): T[][] {
  const groups: T[][] = [];
  for (const thing of things.toSorted((a, b) => b.found.size - a.found.size)) {
    const [best] = groups
      .filter((group) => group.every((member) => areApart(thing, member)))
      .map((group) => ({ group, fit: Math.max(...group.map((member) => fit(thing, member))) }))
      .sort((a, b) => b.fit - a.fit);
    if (best?.fit > 0) best.group.push(thing);
    else groups.push([thing]);
  }
  return groups;
}

/** What the group has in each of so many replies. */
export function valuesOf<T>(group: Sometimes<T>[], replies: number): (T | null)[] {
  return Array.from(
    { length: replies },
    (_, reply) => group.find(({ found }) => found.has(reply))?.found.get(reply) ?? null,
  );
}

/** How many different values there are, null aside. */
export const varietyOf = (values: unknown[]): number =>
  new Set(values.filter((value) => value !== null).map((value) => JSON.stringify(value))).size;
