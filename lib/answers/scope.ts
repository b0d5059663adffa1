/** Question 4 of Exercise 5.9: which variables can be used where. */

import type { ModelAnswer } from "./answer.ts";

/** The variables that can be used at lines 1 to 7. */
export const USABLE: readonly (readonly string[])[] = [
  ["a", "b"],
  ["a", "b", "c"],
  ["a", "b", "c", "d"],
  ["a", "b", "c", "d", "e"],
  ["a", "b", "c"],
  ["a", "b", "c", "f"],
  ["a", "b", "c", "g"],
];

/** The method in question. Each `...` stands for some statements. */
export const OUTLINE = `\
static int sample(int a, int b) {
  ...                              // 1
  int c;
  ...                              // 2
  for (int d = 0; d < 1; d++) {
    ...                            // 3
    int e;
    ...                            // 4
  }
  ...                              // 5
  {
    int f;
    ...                            // 6
  }
  int g;
  ...                              // 7
}`;

const tableRows = USABLE.map((names, i) => `| ${i + 1}    | ${names.join(", ").padEnd(13)} |`);

export const scopeAnswer: ModelAnswer = {
  question: "Which variables can be used at each numbered line of this method?\n\n" +
    OUTLINE.replace(/^/gm, "    "),
  answer: `\
| Line | Variables     |
| ---- | ------------- |
${tableRows.join("\n")}

Java's rule: a parameter can be used in the whole method. A local variable can
be used from its declaration to the end of the block that holds it, and one
declared in the header of a for loop belongs to that loop. (It must also be
given a value before it is read.)

With let or const, TypeScript gives the same table. It differs in three ways:

- A variable's scope is its whole block, even above the declaration. Using it
  there is an error, but a function written there may mention it, provided that
  the function is called later.
- An inner block may declare a name again, which hides the outer variable. Java
  forbids that for parameters and local variables.
- A variable declared with var ignores blocks. It belongs to the whole function,
  so with var all seven variables could be assigned at all seven lines.`,
};
