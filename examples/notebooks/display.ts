/** What the notebooks show besides pictures: real source, model answers, sample runs and tables. */

import { modelAnswer } from "../answers.ts";

export { beansPicture } from "../../lib/pictures/beans.ts";
export { pascalPicture } from "../../lib/pictures/pascal.ts";
export { pilesPicture } from "../../lib/pictures/piles.ts";
export { replayPicture } from "../../lib/pictures/replay.ts";
export { trianglesPicture } from "../../lib/pictures/triangles.ts";
export { replay, showCalls } from "../show.ts";

/** A value that a notebook shows as rendered Markdown. */
export interface Markdown {
  readonly text: string;
}

function markdown(text: string): Markdown {
  return { text, [Symbol.for("Jupyter.display")]: () => ({ "text/markdown": text }) };
}

/** A top-level function or class of a formatted module, with its comment but not its example. */
function declaration(module: string, path: string, name: string): string {
  const comment = String.raw`(?:^/\*\*(?:(?!\*/)[^])*\*/\n)?`;
  const code = String.raw`^(?:export )?(?:function|class|interface) ${name}\b[^]*?^\}$`;
  const found = new RegExp(comment + code, "m").exec(module);
  if (found === null) throw new Error(`${path} declares nothing called ${name}`);
  return found[0].replace(/ \*\n \* @example[^]*?(?= \*\/)/, "");
}

/** The named declarations of one of the project's files, read from it now. */
export function source(path: string, ...names: string[]): Markdown {
  const module = Deno.readTextFileSync(new URL(`../../${path}`, import.meta.url))
    .replaceAll("\r\n", "\n");
  const code = names.map((name) => declaration(module, path, name)).join("\n\n");
  return markdown(`From \`${path}\`:\n\n\`\`\`ts\n${code}\n\`\`\``);
}

/** The question of a written exercise, and the model answer. */
export function answer(id: string): Markdown {
  const found = modelAnswer(id);
  if (found === undefined) throw new Error(`No exercise called ${id} has a written answer`);
  return markdown(`**Question.** ${found.question}\n\n**Model answer.**\n\n${found.answer}`);
}

/** A table with a column for each key of the first row. Whatever a cell holds stays plain text. */
export function table(rows: Record<string, unknown>[]): Markdown {
  const columns = Object.keys(rows[0] ?? {});
  const plain = (cell: unknown): string =>
    String(cell).replace(/[\\`*_[\]<>|&$~]/g, "\\$&").replace(/\s+/g, " ");
  const lines = [
    columns.map(plain),
    columns.map(() => "---"),
    ...rows.map((row) => columns.map((column) => plain(row[column]))),
  ];
  return markdown(lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
}
