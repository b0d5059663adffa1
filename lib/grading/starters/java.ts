/** A starter's source in Java. As in TypeScript, a stub throws, and its comment is a TODO. */

import { sentenceOf, type Signature, type SourceFile } from "./starter.ts";

function header({ name, parameters, returns }: Signature): string {
  const list = Object.entries(parameters).map(([name, type]) => `${type} ${name}`);
  return `${returns} ${name}(${list.join(", ")})`;
}

function stub(signature: Signature, lead: string): string {
  return `    ${lead} ${header(signature)} {
        // TODO: ${signature.task}.
        throw new UnsupportedOperationException("${signature.name} is not written yet");
    }`;
}

const program = (name: string, task: string): string =>
  `    public static void main(String[] args) {
        // TODO: ${task}.
        System.out.println("${name} is not written yet.");
    }`;

/** By file name: the source, and its interface if it has one. */
export function javaFiles(source: SourceFile): Record<string, string> {
  const { name, functions, main, implements: given } = source;
  const members = [
    ...main ? ["    private static final Scanner INPUT = new Scanner(System.in);"] : [],
    ...given?.methods.map((method) => stub(method, "@Override\n    public")) ?? [],
    ...functions.map((signature) => stub(signature, "public static")),
    ...main ? [program(name, main)] : [],
  ];
  const imports = main ? "import java.util.Scanner;\n\n" : "";
  const head = `public class ${name}${given ? ` implements ${given.name}` : ""}`;
  const files = { [`${name}.java`]: `${imports}${head} {\n${members.join("\n\n")}\n}\n` };
  if (given) {
    const demands = given.methods.map((m) => `    /** ${sentenceOf(m)} */\n    ${header(m)};`);
    files[`${given.name}.java`] = `/** ${given.summary} */\npublic interface ${given.name} {\n${
      demands.join("\n\n")
    }\n}\n`;
  }
  return files;
}
