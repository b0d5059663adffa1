import { OUTLINE } from "../answers.ts";
import { introduceAnswer, section } from "../show.ts";

introduceAnswer("Exercise 5.9, question 4: variables in scope", "scope");

/** Runs the method as JavaScript, and returns the variables that could be read at one line. */
function usableAt(line: number, keyword: "let" | "var"): string[] {
  const canRead = (name: string): boolean => {
    const sample = OUTLINE
      .replace("static int sample(int a, int b)", "function sample(a, b)")
      .replaceAll("int ", `${keyword} `)
      .replace(/\.\.\. +\/\/ (\d)/g, (_, number) => Number(number) === line ? `${name};` : "");
    try {
      new Function(`${sample} sample(0, 0);`)();
      return true;
    } catch (error) {
      if (error instanceof ReferenceError) return false;
      throw error;
    }
  };
  return [..."abcdefg"].filter(canRead);
}

section("In running code: trying each variable at each line");
console.log("Line  With let     With var");
for (let line = 1; line <= 7; line++) {
  const [withLet, withVar] = [usableAt(line, "let"), usableAt(line, "var")];
  console.log(`${line}     ${withLet.join(" ").padEnd(13)}${withVar.join(" ")}`);
}
