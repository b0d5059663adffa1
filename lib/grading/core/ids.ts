import { closest } from "fastest-levenshtein";
import { UsageError } from "./errors.ts";

/** The form in which ids are compared: they ignore case, `-`, `_` and `.`. */
export function idKey(id: string): string {
  return id.toLowerCase().replace(/[-_.]/g, "");
}

/** The known id that `id` means. An unknown one is an error that suggests the nearest. */
export function resolveId(what: string, id: string, known: readonly string[]): string {
  const keys = known.map(idKey);
  const exact = keys.indexOf(idKey(id));
  if (exact >= 0) return known[exact];
  const nearest = known[keys.indexOf(closest(idKey(id).slice(0, 200), keys))];
  throw new UsageError(`There is no ${what} "${id}". Did you mean "${nearest}"?`);
}
