/** What a student might add to a correct program, and its code in each language. */

export interface Extra {
  /** The lines that it prints. `#` stands for the number of answers read so far. */
  lines: string[];
  onStderr?: boolean;
  /** Whether it comes again after every later answer. */
  repeats?: boolean;
  question?: string;
  /** Printed after the answer, for which `@` stands. */
  reply?: string;
  /** A menu asks again until this is typed, and ends the program at `quit`. */
  menu?: { start: string; quit: string };
}

export const EXTRAS: Record<string, Extra> = {
  "name": { lines: [], question: "Who is your teacher?", reply: "Say hello to @ from me." },
  "number": { lines: [], question: "How old are you?", reply: "@ is a fine age." },
  "yes-no": { lines: [], question: "Are you having a good day? (y/n)", reply: "Noted." },
  "pause": { lines: [], question: "Press Enter to go on..." },
  "banner": { lines: ["*".repeat(28), "*  CS 124, lab 7, take 2   *", "*".repeat(28)] },
  "menu": {
    lines: ["1) Go on", "2) About", "3) Quit"],
    question: "Your choice:",
    reply: "Written for CS 124.",
    menu: { start: "1", quit: "3" },
  },
  "trace": { lines: ["DEBUG reads=# depth=2 took 13 ms"], repeats: true },
  "stderr-trace": { lines: ["[log] step # of 100, state 4"], onStderr: true, repeats: true },
};

/** An expression, in either language, for a text with its placeholders filled in. */
function quoted(text: string): string {
  return JSON.stringify(text).replace("#", `" + reads + "`).replace("@", `" + answer + "`);
}

/** The statements that show an extra, given a language's own words for the parts. */
function bodyOf(
  { lines, onStderr, question, reply, menu }: Extra,
  words: { out: string; err: string; ask: string; is: (text: string) => string; exit: string },
): string {
  const statements = [
    ...lines.map((line) => `${onStderr ? words.err : words.out}(${quoted(line)});`),
    question && `${words.ask}(${quoted(question)});`,
    menu && `if (${words.is(menu.start)}) return;`,
    menu && `if (${words.is(menu.quit)}) ${words.exit}(0);`,
    reply && `${words.out}(${quoted(reply)});`,
    menu && "show();",
  ];
  return statements.filter(Boolean).join("\n    ");
}

const isDue = ({ repeats }: Extra, after: number): string =>
  `begun && reads ${repeats ? ">=" : "=="} ${after}`;

/** A module whose `begin` starts the program, and whose `heard` follows each read. */
export function typeScriptOf(extra: Extra, after: number): string {
  const body = bodyOf(extra, {
    out: "console.log",
    err: "console.error",
    ask: "const answer = ask",
    is: (text) => `answer === "${text}"`,
    exit: "Deno.exit",
  });
  return `let begun = false;
let reads = 0;

function ask(question: string): string {
    return (prompt(question) ?? Deno.exit(0)).trim();
}

function show(): void {
    ${body}
}

export function begin(): void {
    begun = true;
    if (${isDue(extra, after)}) show();
}

export function heard<T>(value: T): T {
    reads++;
    if (${isDue(extra, after)}) show();
    return value;
}
`;
}

/** The same as a class. It reads a byte at a time, and so takes nothing from a `Scanner`. */
export function javaOf(extra: Extra, after: number): string {
  const body = bodyOf(extra, {
    out: "System.out.println",
    err: "System.err.println",
    ask: "String answer = ask",
    is: (text) => `answer.equals("${text}")`,
    exit: "System.exit",
  });
  return `class Extra {
  private static boolean begun = false;
  private static int reads = 0;

  private static String ask(String question) {
    System.out.print(question + " ");
    String line = "";
    try {
      for (int c = System.in.read(); c != '\\n'; c = System.in.read()) {
        if (c < 0) System.exit(0);
        line += (char) c;
      }
    } catch (java.io.IOException e) {
      System.exit(1);
    }
    return line.trim();
  }

  private static void show() {
    ${body}
  }

  static void begin() {
    begun = true;
    if (${isDue(extra, after)}) show();
  }

  static <T> T heard(T value) {
    reads++;
    if (${isDue(extra, after)}) show();
    return value;
  }
}
`;
}
