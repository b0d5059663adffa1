import { assertEquals } from "@std/assert";
import { sideAnswer } from "../../../lib/grading/checks/programs/side_questions.ts";

Deno.test("sideAnswer gets past a pause, a name and a question about going on", () => {
  const answers = [
    ["Press Enter to continue...", ""],
    ["Hit <return> for the next number", ""],
    ["Welcome! [Enter] ", ""],
    ["Pulsa Intro para continuar", ""],
    ["12 = 2 x 2 x 3\nAgain? (y/n) ", "y"],
    ["Another number? [y/N] ", "y"],
    ["Do you want to continue? yes or no\n> ", "yes"],
    ["Would you like to try another?", "yes"],
    ["Type 'y' to go on", "y"],
    ["More? (1 = yes, 2 = no)", "1"],
    ["¿Otra vez? (s/n)", "s"],
    ["Quit? (y/n)", "n"],
    ["Are you sure you want to quit? (y/n)", "y"],
    ["What is your name? ", "Ada"],
  ];
  for (const [question, answer] of answers) assertEquals(sideAnswer(question), answer, question);
});

Deno.test("sideAnswer leaves a request for a number alone", () => {
  const requests = [
    "",
    "Enter a number >= 2: ",
    "Type a number and press Enter",
    "Press Enter after each side:",
    "Press Enter to quit, or type a number",
    "Another number? (0 to quit)",
    "Would you like another triangle? How many rows (0 for no)?",
    "Too small. Try again: ",
    "Enter x, y, z: ",
    "Enter y: ",
    "x = 3, y = 4, z = 5\n> ",
    "Enter side y: ",
    "Is 10 a square? yes\nn? ",
    "Right: no\n",
    "[Enter] the number of rows: ",
  ];
  for (const request of requests) assertEquals(sideAnswer(request), undefined, request);
});
