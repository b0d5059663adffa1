import { testWithPermissions } from "../../../support/needs.ts";
import { assertVerdicts, edited } from "../verdicts.ts";

const CODE = `for (;;) {
  const n = Number(prompt("Rows (1-20):"));
  if (n === 0) break;
  if (n < 0 || n > 20) { console.log(n + " is not from 0 to 20"); continue; }
  console.log("Here are " + n + " rows:");
  for (let row = 0; row < n; row++) {
    let line = " ".repeat(3 * (n - 1 - row)) + 1;
    for (let k = 1, entry = 1; k <= row; k++) line += String(entry = entry * (row - k + 1) / k).padStart(6);
    console.log(line);
  }
}`;

const verdicts = (
  find: string,
  replacement: string,
  expected: Record<string, string>,
): Promise<void> => assertVerdicts("pascal", edited(CODE, find, replacement), expected);

testWithPermissions(
  "Pascal passes with a heading, a silent refusal, or a question after each triangle",
  async () => {
    await assertVerdicts("pascal", CODE, {});
    await verdicts('console.log(n + " is not from 0 to 20"); ', "", {});
    await verdicts("  }\n}", '  }\n  if (prompt("Again? (y/n)") !== "y") break;\n}', {});
  },
);

testWithPermissions("Pascal loses one check for each fault", async () => {
  await verdicts("if (n === 0) break;", "if (n === 0) continue;", {
    stops:
      'failed: After "0" was typed, the program waited for input. It should end when 0 is typed.',
  });
  await verdicts(".padStart(6)", ".padStart(n < 14 ? 6 : 4)", {
    alignment: "failed: The numbers of row 14 of 14 run together.",
  });
  await verdicts("(n - 1 - row)", "(n - row)", {
    "first-column": "failed: The last of 2 rows starts in column 4, expected column 1.",
  });
  await verdicts("n > 20", "n >= 20", {
    "twenty-rows": "failed: The program refused 20, but every size from 1 to 20 is allowed.",
  });
  await verdicts("n > 20", "n > 21", {
    "rejects-too-many": "failed: Given 21, the program printed rows.",
  });
  await verdicts("n < 0 || ", "", {
    "rejects-negative": "failed: The program answered -1 in the same words as 3.",
  });
  await verdicts("n === 0", "n <= 0", {
    "rejects-negative": 'failed: After "-1" was typed, the program ended.',
  });
});
