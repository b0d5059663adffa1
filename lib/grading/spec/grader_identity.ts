/** What a stored result depends on, apart from the submission. */

import { createHash } from "node:crypto";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { itemsOf } from "../intake/folder.ts";
import { GRADER_VERSION } from "../core/report.ts";

/** A short digest of any plain data. */
export function digest(data: unknown): string {
  return createHash("sha256").update(JSON.stringify(data)).digest("hex");
}

/** Where a tool really is. The place changes when the tool is installed, removed or replaced. */
function placeOf(tool: string): string | null {
  for (const folder of (Deno.env.get("PATH") ?? "").split(delimiter)) {
    try {
      return Deno.realPathSync(join(folder, Deno.build.os === "windows" ? `${tool}.exe` : tool));
    } catch {
      // Not in this folder.
    }
  }
  return null;
}

/** Changes with any file under a folder, and not with where the folder is. */
export function sourceDigest(root: URL): string {
  const hash = createHash("sha256");
  const add = (folder: string): void => {
    for (const { name, isDirectory, isFile } of itemsOf(folder)) {
      if (isDirectory) add(join(folder, name));
      else if (isFile) hash.update(`\0${name}\0`).update(Deno.readFileSync(join(folder, name)));
    }
  };
  add(fileURLToPath(root));
  return hash.digest("hex");
}

/** Changes with any file under `lib`, with Deno's version, and with the tools that grade Java. */
export function graderIdentity(lib = new URL("../../", import.meta.url)): string {
  const tools = ["java", "checkstyle"].map(placeOf);
  return digest([GRADER_VERSION, Deno.version.deno, tools, sourceDigest(lib)]);
}
