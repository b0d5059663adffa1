/** A starter's source in Java. */

import {
  docComment,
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
  howToRun: (path) =>
    `You need a JDK, version 17 or later. Compile, then run a program by its name:

\`\`\`sh
javac *.java
java ${path.replace(/\.java$/, "")}
\`\`\`

Each program has one \`Scanner\`, called \`INPUT\`. Read with \`INPUT.nextInt()\` or \`INPUT.nextLine()\`.`,
};
