/** A starter's source in Java. */

import {
  docComment,
  type Example,
  type FunctionStub,
  type StubType,
  type StubWriter,
  unreserved,
} from "../stubs.ts";

/** Those that a TypeScript solution may have used as names. */
const RESERVED =
  "abstract assert boolean byte char double final float goto int long native short " +
  "strictfp synchronized throws transient volatile";

const OBJECTS: Record<string, string> = {
  int: "Integer",
  char: "Character",
  string: "String",
  bigint: "BigInteger",
};

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

function typeName(type: StubType | "void", isBoxed = false): string {
  if (typeof type === "object") {
    return type.growable ? `List<${typeName(type.item, true)}>` : `${typeName(type.item)}[]`;
  }
  return isBoxed || type === "string" || type === "bigint"
    ? OBJECTS[type] ?? capitalised(type)
    : type;
}

function headerOf({ name, parameters, returns }: FunctionStub): string {
  const list = parameters.map(({ name, type }) =>
    `${typeName(type)} ${unreserved(name, RESERVED)}`
  );
  return `${typeName(returns)} ${unreserved(name, RESERVED)}(${list.join(", ")})`;
}

const method = (stub: FunctionStub): string =>
  `${docComment(stub.comment)}public static ${headerOf(stub)} {
    // TODO: write this.
    throw new UnsupportedOperationException("${stub.name} is not written yet");
}`;

const main = (name: string, comment: string[]): string =>
  `${docComment(comment)}public static void main(String[] args) {
    // TODO: write this.
    System.out.println("${name} is not written yet.");
}`;

const template = (path: string): string => Deno.readTextFileSync(new URL(path, import.meta.url));

function literal(value: unknown): string {
  if (Array.isArray(value)) return `list(${value.map(literal).join(", ")})`;
  if (typeof value === "number" && value !== (value | 0)) {
    return `${value}${Number.isSafeInteger(value) ? "L" : "d"}`;
  }
  // Escaped, since `java` reads a source file in the system's own encoding.
  return JSON.stringify(value)
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

function exampleLine({ file, call, args, ...rest }: Example): string {
  const settings = Object.entries(rest).filter(([, value]) => value !== undefined)
    .map(([key, value]) => `.${key}(${literal(value)})`);
  return `\n        new Example(${[file, call, args].map(literal).join(", ")})${settings.join("")}`;
}

export const stubWriter: StubWriter = {
  source({ name: file, functions, program }) {
    const name = file.split(/[^\p{L}\p{N}_$]+/u).map(capitalised).join("").replace(/^(?=\d)/, "_");
    const headers = functions.map(headerOf).join();
    const imports = [
      ...headers.includes("BigInteger") ? ["java.math.BigInteger"] : [],
      ...headers.includes("List<") ? ["java.util.ArrayList", "java.util.List"] : [],
      ...program ? ["java.util.Scanner"] : [],
    ].map((name) => `import ${name};\n`).join("");
    const members = [
      ...program ? ["private static final Scanner INPUT = new Scanner(System.in);"] : [],
      ...functions.map(method),
      ...program ? [main(name, program)] : [],
    ].join("\n\n").replace(/^(?=.)/gm, "    ");
    const text = `${imports}${imports && "\n"}public class ${name} {\n${members}\n}\n`;
    return { path: `${name}.java`, text };
  },
  programFiles: () => ({}),
  selfCheck: (examples) => ({
    path: "SelfCheck.java",
    text: template("./starter/SelfCheck.java")
      .replace("EXAMPLES = List.of(", (opening) => opening + examples.map(exampleLine).join(",")),
    command: "java SelfCheck.java",
  }),
  checkstyle: () =>
    template("./starter/checkstyle").replace("RULES\n", () => template("./checkstyle.xml")),
  checkable: (text) => text,
  howToRun: (path) =>
    `You need a JDK, version 17 or later. Compile, then run a program by its name:

\`\`\`sh
javac *.java
java ${path.replace(/\.java$/, "")}
\`\`\`

Each program has one \`Scanner\`, called \`INPUT\`. Read with \`INPUT.nextInt()\` or \`INPUT.nextLine()\`.`,
};
