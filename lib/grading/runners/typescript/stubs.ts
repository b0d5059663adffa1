/** A starter's source in TypeScript. */

import {
  docComment,
  type FunctionStub,
  type StubType,
  type StubWriter,
  unreserved,
} from "../stubs.ts";

/** Those that a Java solution may have used as names. */
const RESERVED =
  "arguments await debugger delete eval export function in let typeof var with yield";

function typeName(type: StubType | "void"): string {
  if (typeof type === "object") return `${typeName(type.item)}[]`;
  if (type === "char") return "string";
  return ["int", "long", "float", "double"].includes(type) ? "number" : type;
}

function declaration({ name, parameters, returns, comment }: FunctionStub): string {
  const names = parameters.map(({ name }) => unreserved(name, RESERVED));
  const list = parameters.map(({ type }, at) => `${names[at]}: ${typeName(type)}`).join(", ");
  const values = names.map((name) => `\${${name}}`).join(", ");
  const isWhole = returns === "int" || returns === "long";
  const header = `${unreserved(name, RESERVED)}(${list}): ${typeName(returns)}`;
  return `${docComment(comment)}export function ${header} {
  // TODO: write this.${isWhole ? " It returns a whole number." : ""}
  throw new Error(\`${name}(${values}) is not written yet\`);
}`;
}

const main = (name: string, comment: string[]): string =>
  `${docComment(comment)}function main(): void {
  // TODO: write this.
  console.log("${name} is not written yet.");
}

main();`;

export const stubWriter: StubWriter = {
  source({ name, functions, program }) {
    const blocks = [...functions.map(declaration), ...program ? [main(name, program)] : []];
    return { path: `${name}.ts`, text: `${blocks.join("\n\n")}\n` };
  },
  howToRun: (path) =>
    `You need Deno 2. Check a program's types, then run it, at a terminal:

\`\`\`sh
deno check ${path}
deno run ${path}
\`\`\`

Print with \`console.log\`. Read a line with \`prompt("Your question:")\`, and turn it into a number with
\`Number(...)\`. \`prompt\` gives \`null\` when input has ended, or when it does not come from a terminal.
\`Math.floor(a / b)\` divides whole numbers that are not negative, and a character is a string of one.`,
};
