/** The ways in which a correct Lab 7 is handed in untidily, or with one fault. */

import { zipSync } from "fflate";
import type { Language } from "../../lib/grading/runners/runner.ts";

export type Files = Record<string, string | Uint8Array>;
/** A clean hand-in, by the file's name without its extension. */
type Clean = Record<string, string>;

export interface HandInKind {
  name: string;
  make(clean: Clean, language: Language): Files;
  /** The one exercise that loses points, and what its report must say. Otherwise none does. */
  fault?: {
    exercise: string;
    cause: RegExp;
    /** A check that must fail, and what its dialogue must show. */
    check?: [id: string, dialogue: RegExp];
  };
  /** What one of the report's notes must say. */
  note?: RegExp;
}

export const bytesOf = (content: string | Uint8Array): Uint8Array =>
  typeof content === "string" ? new TextEncoder().encode(content) : content;

/** A zip whose bytes depend on its files alone. */
export function zipOf(files: Files): Uint8Array {
  const entries = Object.entries(files).map(([path, content]) => [path, bytesOf(content)]);
  return zipSync(Object.fromEntries(entries), { mtime: "2026-03-01T12:00:00" });
}

export function utf16(text: string, littleEndian = true): Uint8Array {
  const pairs = [...text].map((letter) => [letter.charCodeAt(0) & 255, letter.charCodeAt(0) >> 8]);
  return Uint8Array.from(pairs.flatMap((pair) => littleEndian ? pair : pair.reverse()));
}

export const latin1 = (text: string): Uint8Array =>
  Uint8Array.from(text, (letter) => letter.charCodeAt(0));

/** The files under their proper names, or as `rename` and `store` change them. */
export function filesOf(
  clean: Clean,
  language: Language,
  rename = (stem: string, extension: string): string => `${stem}.${extension}`,
  store = (text: string): string | Uint8Array => text,
): Files {
  const extension = language === "java" ? "java" : "ts";
  return Object.fromEntries(
    Object.entries(clean).map(([stem, text]) => [
      rename(stem, stem === "answers" ? "txt" : extension),
      store(text),
    ]),
  );
}

type Edit = [from: string | RegExp, to: string];

/** Edits one file, in whichever language it is. */
function editing(stem: string, typescript: Edit, java = typescript): HandInKind["make"] {
  return (clean, language) => {
    const [from, to] = language === "java" ? java : typescript;
    const text = clean[stem].replace(from, to);
    if (text === clean[stem]) throw new Error(`The sample ${stem} no longer holds ${from}.`);
    return filesOf({ ...clean, [stem]: text }, language);
  };
}

const renaming = (rename: (stem: string, extension: string) => string): HandInKind["make"] => (
  (clean, language) => filesOf(clean, language, rename)
);

const saving = (store: (text: string) => string | Uint8Array): HandInKind["make"] => (
  (clean, language) =>
    filesOf(clean, language, undefined, (text) => store(text.replace("you win!", "you win, olé!")))
);

/** Puts statements at the start of `isSquare`. */
const inIsSquare = (typescript: string, java = typescript): HandInKind["make"] =>
  editing("Number", [/isSquare\(n: .*\{\n/, `$&  ${typescript}\n`], [
    /isSquare\(int .*\{\n/,
    `$&        ${java}\n`,
  ]);

const REFUSAL = /(?:console\.log|System\.out\.println)\("You must pick up 1, 2 or 3 beans\."\);/;
const DRAW = /1 \+ (?:Math\.floor|\(int\) )\(Math\.random\(\) \* Math\.min\(3, left\)\)/;

export const HAND_IN_KINDS: HandInKind[] = [
  { name: "clean", make: (clean, language) => filesOf(clean, language) },
  { name: "case", make: renaming((stem, ext) => `${stem.toLowerCase()}.${ext.toUpperCase()}`) },
  { name: "download-number", make: renaming((stem, ext) => `${stem} (1).${ext}`) },
  {
    name: "snake-case",
    make: renaming((stem, ext) => `${stem.replace("CopyFile", "copy_file")}.${ext}`),
  },
  {
    name: "copies",
    make: (clean, language) => ({
      ...filesOf({ Nim: clean.Nim.replace("pick > 3", "pick > 4") }, language),
      ...filesOf(clean, language, (stem, ext) => `${stem}-1.${ext}`),
    }),
    note: /Nim-1\.\w+, the newest/,
  },
  {
    name: "wrapper-and-junk",
    make: (clean, language) => ({
      ...filesOf(clean, language, (stem, ext) => `My Lab/src/${stem}.${ext}`),
      "__MACOSX/My Lab/src/._Nim.java": new Uint8Array([0, 5, 22, 7]),
      "My Lab/.DS_Store": new Uint8Array([0, 0, 0, 1]),
      "My Lab/bin/Nim.class": new Uint8Array([0xca, 0xfe, 0xba, 0xbe]),
    }),
  },
  {
    name: "zip-in-zip",
    make: (clean, language) => ({
      "lab7.zip": zipOf({ "inner.zip": zipOf(filesOf(clean, language)) }),
    }),
  },
  { name: "crlf-bom", make: saving((text) => `\ufeff${text.replaceAll("\n", "\r\n")}`) },
  { name: "latin-1", make: saving(latin1) },
  { name: "utf-16", make: saving((text) => utf16(`\ufeff${text}`)) },
  {
    name: "colours-and-spaces",
    make: editing("Nim", [", you win!", "\\u001b[32m, you win!\\u001b[0m   "]),
  },
  { name: "cleared-screen", make: editing("Nim", ['"How many', '"\\u001b[2J\\u001b[HHow many']) },
  { name: "digits-in-prompt", make: editing("Nim", [/to pick up\?/g, "to take (1-3)?"]) },
  {
    name: "input-on-import",
    // Java has no code outside a class, so there this is the clean hand-in.
    make(clean, language) {
      const Number = clean.Number.replace(
        /function main\(\): void \{\n([^]*)\}\n\nmain\(\);\n/,
        (_, body) => body.replace(/^ {2}/gm, ""),
      );
      return filesOf({ ...clean, Number }, language);
    },
  },
  {
    name: "other-draws",
    make: editing("Nim2", [
      DRAW,
      "Math.min(3, left) - Math.floor(Math.random() * Math.min(3, left))",
    ], [
      DRAW,
      "new java.util.Random().nextInt(Math.min(3, left)) + 1",
    ]),
  },
  {
    name: "endless-loop",
    make: inIsSquare("while (n === n) {}", "while (n == n) { }"),
    fault: { exercise: "number", cause: /loop|for ever/i },
  },
  {
    name: "does-not-compile",
    make: editing("Nim", ["return pick;", "return pick +;"]),
    fault: { exercise: "nim", cause: /compile/ },
  },
  {
    name: "endless-output",
    make: inIsSquare(
      'while (n === n) console.log("still working on it");',
      'while (n == n) { System.out.println("still working on it"); }',
    ),
    fault: { exercise: "number", cause: /print|output/i },
  },
  {
    name: "endless-allocation",
    make: inIsSquare(
      "for (const kept = []; n === n;) kept.push(new Array(1e6).fill(n));",
      "for (var kept = new java.util.ArrayList<long[]>(); n == n;) { kept.add(new long[999999]); }",
    ),
    fault: { exercise: "number", cause: /memory/i },
  },
  {
    name: "endless-recursion",
    make: inIsSquare("if (n === n) return !isSquare(n);", "if (n == n) { return !isSquare(n); }"),
    fault: { exercise: "number", cause: /recurs|stack|itself/i },
  },
  {
    name: "hangs-after-bad-input",
    make: editing("Nim", [REFUSAL, "while (pick < 1) { }"]),
    fault: { exercise: "nim", cause: /loop|for ever/i, check: ["nim/rejects-zero", /\b0\b/] },
  },
  {
    name: "floods-after-bad-input",
    make: editing("Nim", [REFUSAL, "while (pick < 1) { $& }"]),
    fault: { exercise: "nim", cause: /too much output/, check: ["nim/rejects-zero", /must pick/] },
  },
  {
    name: "off-by-one",
    make: editing("Nim2", ["Math.min(3, left))", "Math.min(4, left))"]),
    fault: { exercise: "nim2", cause: /\b4\b/ },
  },
  {
    name: "one-short",
    make: editing("Nim2", ["Math.min(3, left))", "Math.min(2, left))"]),
    fault: { exercise: "nim2", cause: /never (?:returned|took) 3/ },
  },
  {
    name: "crashes-early",
    make: editing("Nim", ["  let beans =", '  "".repeat(-1);\n$&'], [
      'System.out.print("How many beans to start? ");',
      '"".repeat(-1);',
    ]),
    fault: { exercise: "nim", cause: /crashed/, check: ["nim/legal-picks", /enter your name/] },
  },
  {
    name: "ends-early",
    make: editing("Nim", ["  let beans =", "  Deno.exit(0);\n$&"], [
      'System.out.print("How many beans to start? ");',
      "System.exit(0);",
    ]),
    fault: { exercise: "nim", cause: /ended/, check: ["nim/legal-picks", /enter your name/] },
  },
];
