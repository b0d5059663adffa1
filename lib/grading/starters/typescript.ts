/**
 * A starter's source in TypeScript. A stub throws, since any value that it returned would be right
 * for some input. Its comment is a TODO, which earns nothing as a comment on the student's code.
 */

import { sentenceOf, type Signature, type SourceFile, type Type } from "./starter.ts";

const TYPES: Record<Type, string> = {
  int: "number",
  double: "number",
  boolean: "boolean",
  char: "string",
  String: "string",
  void: "void",
};

function header({ name, parameters, returns }: Signature): string {
  const list = Object.entries(parameters).map(([name, type]) => `${name}: ${TYPES[type]}`);
  return `${name}(${list.join(", ")}): ${TYPES[returns]}`;
}

function stub(signature: Signature, lead: string): string {
  const values = Object.keys(signature.parameters).map((name) => `\${${name}}`).join(", ");
  return `${lead}${header(signature)} {
  // TODO: ${signature.task}.
  throw new Error(\`${signature.name}(${values}) is not written yet\`);
}`;
}

const program = (name: string, task: string): string =>
  `function main(): void {
  // TODO: ${task}.
  console.log("${name} is not written yet.");
}

main();`;

/** By file name: the source, and its interface if it has one. */
export function typeScriptFiles(source: SourceFile): Record<string, string> {
  const { name, functions, main, implements: given } = source;
  const files: Record<string, string> = {};
  const blocks = functions.map((signature) => stub(signature, "export function "));
  if (given) {
    const demands = given.methods.map((m) => `  /** ${sentenceOf(m)} */\n  ${header(m)};`);
    files[`${given.name}.ts`] = `/** ${given.summary} */\nexport interface ${given.name} {\n${
      demands.join("\n\n")
    }\n}\n`;
    const methods = given.methods.map((method) => stub(method, "").replace(/^/gm, "  "));
    blocks.unshift(
      `import type { ${given.name} } from "./${given.name}.ts";`,
      `export class ${name} implements ${given.name} {\n${methods.join("\n\n")}\n}`,
    );
  }
  if (main) blocks.push(program(name, main));
  return { [`${name}.ts`]: `${blocks.join("\n\n")}\n`, ...files };
}
