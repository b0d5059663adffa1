/** A starter's source in TypeScript. */

import {
  docComment,
  type Example,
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
  `${docComment(comment)}export function main(): void {
  // TODO: write this.
  console.log("${name} is not written yet.");
}

if (import.meta.main) main();`;

const template = (path: string): string => Deno.readTextFileSync(new URL(path, import.meta.url));

/** Each run of a program has a module of its own. Only a literal path needs no permission. */
function exampleLine(example: Example, at: number): string {
  const path = JSON.stringify(`./${example.file}${example.call === "main" ? `?${at}` : ""}`);
  const fields = Object.entries(example).filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return `  { ${fields.join(", ")}, load: () => import(${path}) },\n`;
}

export const stubWriter: StubWriter = {
  source({ name, functions, program }) {
    const declarations = functions.map(declaration);
    const blocks = program
      ? ['import "./piped_input.ts";', ...declarations, main(name, program)]
      : declarations;
    return { path: `${name}.ts`, text: `${blocks.join("\n\n")}\n` };
  },
  programFiles: () => ({ "piped_input.ts": template("./starter/piped_input.ts") }),
  selfCheck: (examples) => ({
    path: "self_check_test.ts",
    text: template("./starter/self_check.ts").replace(
      "const EXAMPLES: Example[] = [];",
      () =>
        `// deno-fmt-ignore\nconst EXAMPLES: Example[] = [\n${
          examples.map(exampleLine).join("")
        }];`,
    ),
    command: "deno test",
  }),
  checkstyle: () => template("./starter/checkstyle"),
  checkable: (text, functions) =>
    text.replace(/^((?:await )?main\(\);?)$/m, "if (import.meta.main) $1").replace(
      /^(?:(?:async )?function|const) ([\w$]+)/gm,
      (head, name) =>
        functions.includes(name) && !/^export \{/m.test(text) ? `export ${head}` : head,
    ),
  howToRun: (path) =>
    `You need Deno 2. Check a program's types, then run it:

\`\`\`sh
deno check ${path}
deno run ${path}
\`\`\`

Print with \`console.log\`. Read a line with \`prompt("Your question:")\`, and turn it into a number with
\`Number(...)\`. \`prompt\` gives \`null\` when input has ended. It reads piped input too, as long as you
keep the line that imports \`piped_input.ts\`. Keep each \`export\` and the last line, for the self-check.
\`Math.floor(a / b)\` divides whole numbers that are not negative, and a character is a string of one.`,
};
