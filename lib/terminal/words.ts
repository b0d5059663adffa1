/** Small pieces of the sentences that programs print. */

const LONGEST_QUOTE = 40;

/** "1 stick", "2 sticks". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "2", "2 and 3", "2, 2, and 3". */
export function listed(items: readonly (string | number)[]): string {
  if (items.length <= 2) return items.join(" and ");
  return `${items.slice(0, -1).join(", ")}, and ${items.at(-1)}`;
}

/** The user's text, with no character left that a terminal would take for a command. */
export function printable(text: string): string {
  return text.replaceAll("\t", " ").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");
}

/** The user's text in quotation marks, cut short when it is long. */
export function quoted(text: string): string {
  const more = text.length > LONGEST_QUOTE ? "..." : "";
  return `"${printable(text.slice(0, LONGEST_QUOTE))}${more}"`;
}
