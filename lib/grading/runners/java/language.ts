/** Java. */

import type { Language } from "../languages.ts";
import { dataOf, librariesOf } from "../provisions.ts";
import { isStarterTool } from "../stubs.ts";

let closeJavaTools: (() => Promise<void>) | undefined;

export const java: Language = {
  id: "java",
  name: "Java",
  extensions: ["java"],
  isAside: ({ text }) =>
    isStarterTool(text) || /^\s*import\s+(?:static\s+)?(?:org\.)?junit\b/m.test(text),
  checksTypes: true,
  notAProgram: (path) => `${path} has no main method, so there is no program to start.`,
  async open(input) {
    const tools = await import("./runner.ts");
    closeJavaTools = tools.closeJavaTools;
    const notes = [...dataOf(input).notes, ...librariesOf(input).notes];
    return { runner: await tools.openJavaRunner(input), notes };
  },
  lint: async (sources, options) =>
    (await import("./checkstyle.ts")).runCheckstyle(sources, options),
  stubWriter: async () => (await import("./stubs.ts")).stubWriter,
  // Classes of one name take a run of the compiler each, unless their packages differ.
  setApart: (sources, name) =>
    sources.some(({ text }) => /^\s*package\b/m.test(text))
      ? sources
      : sources.map((source) => ({ ...source, text: `package ${name}; ${source.text}` })),
  closeTools: async () => await closeJavaTools?.(),
};
