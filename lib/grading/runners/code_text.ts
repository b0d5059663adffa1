/** Tells code from its comments and quoted texts, which look alike in both languages. */

const NOT_CODE = new RegExp(
  [
    /\/\/.*|\/\*[^]*?\*\//,
    /"""[^]*?"""|`(?:\\[^]|[^\\`])*`/,
    /"(?:\\.|[^\\"\n])*"|'(?:\\.|[^\\'\n])*'/,
    // A regular expression, where no division can be.
    /(?<=[(,=!&|] ?|return )\/(?:\\.|\[(?:\\.|[^\\\]\n])*\]|[^\\/[\n])+\//,
  ].map(({ source }) => source).join("|"),
  "g",
);

/** The text with its comments blanked and its quoted texts filled with `"`. Nothing moves. */
export function codeOnly(text: string): string {
  return text.replace(NOT_CODE, (part) => part.replace(/[^\n]/g, /^\/[/*]/.test(part) ? " " : '"'));
}

export function withoutComments(text: string): string {
  return text.replace(NOT_CODE, (part) => /^\/[/*]/.test(part) ? "" : part);
}

/** The text cut so that every second piece is a comment or a quoted text. */
export function piecesOf(text: string): string[] {
  return text.split(new RegExp(`(${NOT_CODE.source})`));
}

/** What is between quotes, with a blank for each escape and each place for a value. */
export function quotedTexts(text: string): string[] {
  return (text.match(NOT_CODE) ?? []).filter((part) => part[0] !== "/").flatMap((part) => {
    const inner = part.slice(1, -1);
    const nested = part[0] === "`" ? inner.match(/\$\{[^}]*\}/g) ?? [] : [];
    const plain = inner.replace(/\$\{[^}]*\}|\\.|%[-+,\d.]*[a-z]/g, " ");
    return [plain, ...nested.flatMap(quotedTexts)];
  });
}
