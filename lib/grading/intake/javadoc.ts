/** Knows the pages and scripts that `javadoc` writes, which may lie among the sources. */

import { folderOf } from "./entry.ts";

/** Every run of javadoc writes one of these at the top of its output. */
const MARK = /(?:^|\/)(?:element-list|package-list|type-search-index\.js)$/;

const OUTPUT =
  /^(?:(?:script-dir|script-files|jquery|legal|resource-files)\/.*|(?:script|search|search-page)\.js|\w+-search-index\.\w+|(?:element|package)-list|.*\.(?:html|css))$/;

/** A test of whether javadoc wrote one of these files. */
export function javadocOutput(paths: string[]): (path: string) => boolean {
  const folders = [...new Set(paths.filter((path) => MARK.test(path)).map(folderOf))];
  return (path) =>
    folders.some((folder) => path.startsWith(folder) && OUTPUT.test(path.slice(folder.length)));
}
