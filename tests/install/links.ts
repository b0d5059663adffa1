/** Finds the links in a folder's Markdown pages that lead to no file, or to no heading. */

import { existsSync, globSync } from "node:fs";
import { dirname, join } from "node:path";

const proseOf = (path: string): string =>
  Deno.readTextFileSync(path).replace(/^```[^]*?^```/gm, "");

/** As GitHub makes them. */
function anchorsOf(path: string): string[] {
  return [...proseOf(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-")
  );
}

export function deadLinks(root: string): string[] {
  return globSync(["README.md", "docs/*.md"], { cwd: root }).flatMap((page) =>
    [...proseOf(join(root, page)).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(root, dirname(page), path) : join(root, page);
        return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link.slice(2, -1)}`)
  );
}
