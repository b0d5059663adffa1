/** Compares a notebook's stored outputs with those of a fresh run. */

import { isDeepStrictEqual } from "node:util";
import type { Cell, Notebook, Output } from "./kernel.ts";

const joined = (text: string | string[] = ""): string => [text].flat().join("");

/** Text as Jupyter stores it, a line to an entry, which keeps diffs small. */
const lines = (text: string | string[] = ""): string[] => joined(text).split(/(?<=\n)/);

/** A cell's outputs in one form, however the kernel happened to split what was printed. */
function tidyOutputs({ outputs = [] }: Cell): Output[] {
  const tidy: Output[] = [];
  for (const output of outputs) {
    if (output.output_type === "stream") {
      const last = tidy.at(-1);
      const before = last?.output_type === "stream" && last.name === output.name && tidy.pop();
      tidy.push({
        ...output,
        text: lines((before ? joined(before.text) : "") + joined(output.text)),
      });
    } else if (output.data) {
      const data = Object.entries(output.data).map(([type, text]) => [type, lines(text)]);
      tidy.push({ ...output, data: Object.fromEntries(data) });
    } else {
      tidy.push(output);
    }
  }
  return tidy;
}

/** The stored notebook, with the outputs of the fresh run. */
export function withOutputs(stored: Notebook, fresh: Notebook): Notebook {
  const cells = stored.cells.map((cell, i) => {
    if (cell.cell_type !== "code") return cell;
    const { execution_count } = fresh.cells[i];
    return { ...cell, execution_count, outputs: tidyOutputs(fresh.cells[i]) };
  });
  return { ...stored, cells };
}

const nameOf = (cell: Cell, i: number): string => `cell ${i + 1} (${lines(cell.source)[0].trim()})`;

/** A line for each cell that threw. */
export function errorsIn({ cells }: Notebook): string[] {
  return cells.flatMap((cell, i) =>
    (cell.outputs ?? [])
      .filter((output) => output.output_type === "error")
      .map((error) => `${nameOf(cell, i)} threw ${error.ename}: ${error.evalue}`)
  );
}

/** A line for each cell whose stored output is not what the fresh run gave. */
export function staleIn(stored: Notebook, fresh: Notebook): string[] {
  return stored.cells.flatMap((cell, i) =>
    isDeepStrictEqual(tidyOutputs(cell), tidyOutputs(fresh.cells[i]))
      ? []
      : [`${nameOf(cell, i)} has a stale output. Run: deno task notebooks`]
  );
}
