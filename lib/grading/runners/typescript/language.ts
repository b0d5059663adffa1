/** TypeScript, with JavaScript and notebooks. */

import type { Language } from "../languages.ts";
import { dataOf } from "../provisions.ts";
import { isStarterTool } from "../stubs.ts";

const DECLARATIONS = /\.d\.[cm]?ts$/i;
const TEST_NAME = /(?:^|[/._-])(?:tests?|spec)\.[cm]?[jt]s$/i;
const TEST_CODE = /\bDeno\.test\b|["'](?:node:test|vitest|[^"'\n]*@std\/testing[^"'\n]*)["']/;

export const typescript: Language = {
  id: "typescript",
  name: "TypeScript",
  extensions: ["ts", "mts", "cts", "js", "mjs", "cjs", "ipynb"],
  isAside: ({ path, text }) =>
    DECLARATIONS.test(path) || (isStarterTool(text) && !/^export\b/m.test(text)) ||
    (TEST_NAME.test(path) && TEST_CODE.test(text)),
  checksTypes: false,
  notAProgram: (path) =>
    `Running ${path} does nothing. Call its main function at the end of the file.`,
  stubWriter: async () => (await import("./stubs.ts")).stubWriter,
  async open(input) {
    const { openTypeScriptRunner } = await import("./runner.ts");
    return { runner: await openTypeScriptRunner(input), notes: dataOf(input).notes };
  },
};
