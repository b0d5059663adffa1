/** A Jupyter notebook as one source file. */

/** Stands on a line of its own between cells. It is white space, so it is no one's comment. */
export const CELL_BREAK = "\n\f\n";

/** The code cells of a notebook, or null if it is not one, or is for another language. */
export function notebookCode(json: string): string | null {
  try {
    const { cells, metadata } = JSON.parse(json);
    const language = metadata?.kernelspec?.language ?? metadata?.language_info?.name;
    if (language && !/typescript|javascript|deno/i.test(language)) return null;
    return (cells as { cell_type: string; source?: string | string[] }[])
      .filter((cell) => cell.cell_type === "code")
      .map(({ source = "" }) => [source].flat().join("").replace(/\r\n?|\f/g, "\n").trimEnd())
      .join(CELL_BREAK);
  } catch {
    return null;
  }
}
