/** The words of a page, a Word document or rich text. Only for a person to read: never markup. */

const ENTITIES = new Map(Object.entries({
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  nbsp: " ",
  lsquo: "‘",
  rsquo: "’",
  ldquo: "“",
  rdquo: "”",
  ndash: "–",
  mdash: "—",
}));

function withoutTags(markup: string): string {
  return markup.replace(/<[^<>]*>/g, "").replace(/&(#x?)?(\w{1,8});/g, (entity, radix, name) => {
    if (!radix) return ENTITIES.get(name) ?? entity;
    const code = parseInt(name, radix === "#x" ? 16 : 10);
    return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
  });
}

/** The items of a numbered list get their numbers, which are all that marks a question. */
export function htmlText(html: string): string {
  const lists: number[] = [];
  const marked = html
    .replace(/<(head|script|style)\b[^]*?(?:<\/\1>|$)/gi, "")
    .replace(/<(\/?)(ol|ul|li)\b[^<>]*>\s*(?:<p>)?/gi, (_, closing, tag: string) => {
      if (tag.toLowerCase() !== "li") {
        if (closing) lists.pop();
        else if (lists.length < 10) lists.push(tag.toLowerCase() === "ol" ? 0 : NaN);
      } else if (!closing && lists.length > 0) {
        const number = ++lists[lists.length - 1];
        return `\n${"  ".repeat(lists.length - 1)}${number ? `${number}.` : "-"} `;
      }
      return "\n";
    })
    .replace(/<(?:br|\/(?:p|div|h\d|tr|pre))\b[^<>]*>/gi, "\n");
  return withoutTags(marked).split("\n").filter((line) => line.trim() !== "").join("\n");
}

/** The paragraphs of a .docx file's `document.xml`. */
export function docxText(xml: string): string {
  return withoutTags(
    xml
      .replace(/<w:(delText|instrText)\b[^<>]*>[^<]*/g, "")
      .replace(/<\/w:p>|<w:br\b[^<>]*>/g, "\n")
      .replace(/<w:tab\/>/g, "\t"),
  ).trim();
}

const RTF_TOKEN = /\\([a-z]+)(-?\d+)? ?|\\'([\da-f]{2})|\\([^])|([{}])|([^\\{}]+)/gi;
const RTF_HIDDEN = ["fonttbl", "colortbl", "stylesheet", "info", "pict", "header", "footer"];
const RTF_WORDS = new Map(Object.entries({
  par: "\n",
  line: "\n",
  row: "\n",
  tab: "\t",
  cell: "\t",
  lquote: "‘",
  rquote: "’",
  ldblquote: "“",
  rdblquote: "”",
}));

export function rtfText(rtf: string): string {
  const ansi = new TextDecoder("windows-1252");
  let text = "";
  let depth = 0;
  let hiddenFrom = Infinity;
  // Each \u character is followed by stand-ins for older readers, as many as \uc says.
  let standIns = 1;
  let skip = 0;
  for (const [, word, value, hex, symbol, brace, words] of rtf.matchAll(RTF_TOKEN)) {
    if (brace) depth += brace === "{" ? 1 : -1;
    if (depth < hiddenFrom) hiddenFrom = Infinity;
    if (symbol === "*" || RTF_HIDDEN.includes(word)) hiddenFrom = Math.min(hiddenFrom, depth);
    if (brace || depth >= hiddenFrom) continue;
    if (word === "uc") standIns = Number(value);
    const shown = hex
      ? ansi.decode(Uint8Array.of(parseInt(hex, 16)))
      : word
      ? RTF_WORDS.get(word) ?? ""
      : symbol?.replace("~", " ") ?? words.replaceAll("\n", "");
    text += word === "u" ? String.fromCharCode(Number(value)) : shown.slice(skip);
    skip = word === "u" ? standIns : Math.max(0, skip - shown.length);
  }
  return text.trim();
}
