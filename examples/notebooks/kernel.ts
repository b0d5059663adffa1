/** Runs a notebook in the real kernel, `deno jupyter`, driven by Python's nbclient. */

import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

/** A notebook's text is one string, or a list of its lines. */
type Text = string | string[];

/** What a cell printed, showed or threw. */
export interface Output {
  output_type: "stream" | "execute_result" | "display_data" | "error";
  name?: string;
  text?: Text;
  data?: Record<string, Text>;
  ename?: string;
  evalue?: string;
}

export interface Cell {
  cell_type: string;
  source: Text;
  execution_count?: number | null;
  outputs?: Output[];
}

export interface Notebook {
  cells: Cell[];
}

/** The first Python on PATH that has nbclient, which need not be the first Python. */
function findPython(): string {
  const names = Deno.build.os === "windows" ? ["python.exe"] : ["python3", "python"];
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  const found = folders.flatMap((folder) => names.map((name) => join(folder, name))).find(
    (path) => {
      try {
        const args = [
          "-c",
          "import importlib.util as u, sys; sys.exit(not u.find_spec('nbclient'))",
        ];
        return new Deno.Command(path, { args }).outputSync().success;
      } catch {
        return false; // No Python in this folder.
      }
    },
  );
  if (found !== undefined) return found;
  throw new Error(
    "No Python on PATH has nbclient. Install python3-nbclient (Debian) or nbclient (conda-forge).",
  );
}

/** Describes this very Deno as a kernel, in a folder that Jupyter can be pointed at. */
function writeKernelSpec(folder: string): void {
  const argv = [Deno.execPath(), "jupyter", "--kernel", "--conn", "{connection_file}"];
  Deno.mkdirSync(join(folder, "kernels", "deno"), { recursive: true });
  Deno.writeTextFileSync(
    join(folder, "kernels", "deno", "kernel.json"),
    JSON.stringify({ argv, display_name: "Deno", language: "typescript" }),
  );
}

/**
 * Runs every cell, in the notebooks' folder, and returns the result with the questions that it
 * asked. `answers` go to the kernel's input box. With none, a cell that asks finds input ended.
 */
export async function execute(
  notebook: Notebook,
  answers: string[] = [],
): Promise<{ notebook: Notebook; prompts: string[] }> {
  const python = findPython();
  const folder = Deno.makeTempDirSync();
  try {
    writeKernelSpec(folder);
    const child = new Deno.Command(python, {
      args: ["execute.py"],
      cwd: fileURLToPath(new URL(".", import.meta.url)),
      env: { JUPYTER_PATH: folder, JUPYTER_RUNTIME_DIR: folder, NO_COLOR: "1" },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    const request = new Blob([JSON.stringify({ notebook, answers })]).stream();
    const [{ success, stdout, stderr }] = await Promise.all([
      child.output(),
      // If Python stops reading, its own message below says why.
      request.pipeTo(child.stdin).catch(() => {}),
    ]);
    const decoder = new TextDecoder();
    if (!success) throw new Error(`nbclient failed:\n${decoder.decode(stderr)}`);
    return JSON.parse(decoder.decode(stdout));
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}
