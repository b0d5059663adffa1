import { testWithPermissions } from "../../../support/needs.ts";
import { assertVerdicts, edited } from "../verdicts.ts";

const CODE = `function leastFactor(n) {
  if (n < 2) return 0;
  for (let d = 2; d < n; d++) if (n % d === 0) return d;
  return n;
}
let asked = 0;
for (;;) {
  let n = Number(prompt("Number " + ++asked + " (less than 1 to stop):"));
  if (n < 1) break;
  let line = n + " =";
  for (let rest = n; rest > 1; rest /= leastFactor(rest)) line += " " + leastFactor(rest);
  console.log(line);
}
console.log("You tried " + (asked - 1) + " numbers. Bye!");`;

const verdicts = (
  find: string,
  replacement: string,
  expected: Record<string, string>,
): Promise<void> => assertVerdicts("factors", edited(CODE, find, replacement), expected);

testWithPermissions(
  "Factors passes with a counter, pauses, a name and a question about going on",
  async () => {
    await assertVerdicts("factors", CODE, {});
    await verdicts("console.log(line);", 'console.log(line); if (!confirm("Again?")) break;', {});
    await verdicts(
      "console.log(line);",
      'alert("Ready"); console.log(line); prompt("Press Enter to go on");',
      {},
    );
    await verdicts(
      "let asked = 0;",
      'let asked = 0; console.log("Hi " + prompt("What is your name?"));',
      {},
    );
    await verdicts("let asked = 0;", 'let asked = 0; prompt("Paina rivinvaihtoa");', {});
  },
);

testWithPermissions("Factors leaves a question that it cannot answer to a person", async () => {
  await verdicts(
    "console.log(line);",
    'console.log(line); if (!/^joo$/.test(prompt("Jatketaanko?"))) break;',
    {
      "repeats": "review",
      "goes-on-after-one": "review",
    },
  );
});

testWithPermissions("leastFactor is told the smallest input that it gets wrong", async () => {
  await verdicts("if (n < 2) return 0;", "if (n < 2) return 999;", {
    "least-factor-below-two":
      "failed: leastFactor(1) returned 999, expected 0. For a number less than 2",
  });
  await verdicts("  return n;", "  return Math.min(n, 1999);", {
    "least-factor-of-prime":
      "failed: leastFactor(2003) returned 1999, expected 2003. 2003 is prime",
  });
  const alone = edited(
    CODE,
    'rest /= leastFactor(rest)) line += " " + leastFactor(rest)',
    'rest /= leastFactor(rest) || 2) line += " " + (leastFactor(rest) || 2)',
  );
  await assertVerdicts("factors", edited(alone, "n < 2", "n <= 2"), {
    "least-factor-of-prime": "failed: leastFactor(2) returned 0, expected 2.",
  });
});

testWithPermissions("Factors must go on after 1, and stop at 0 or less", async () => {
  await verdicts("n < 1)", "n <= 1)", {
    "goes-on-after-one": 'failed: After "1" was typed, the program ended. It should ask again',
  });
  await verdicts("if (n < 1) break;", "if (n < 0) break; while (n === 0) console.log(2);", {
    stops: 'failed: After "0" was typed, the program was stopped: it printed far too much',
  });
  await verdicts("n < 1)", "n === 0)", {
    stops: 'failed: After "-1" was typed, the program waited for input',
  });
});

testWithPermissions("Factors fails when factors are left over from an earlier number", async () => {
  const code = edited(
    edited(CODE, 'let line = n + " =";', ""),
    "let asked = 0;",
    'let asked = 0, line = "";',
  );
  await assertVerdicts("factors", code, {
    repeats: "something is left over from an earlier value",
  });
});

testWithPermissions(
  "Factors may word its answer like its title, and end it with its question",
  async () => {
    const titled = `console.log("Prime factors");\n${edited(CODE, 'n + " ="', '"Prime factors:"')}`;
    await assertVerdicts("factors", titled, {});
    const unbroken = edited(
      CODE,
      "console.log(line);",
      'Deno.stdout.writeSync(new TextEncoder().encode(line + " "));',
    );
    await assertVerdicts(
      "factors",
      edited(unbroken, '"Number " + ++asked + " (less than 1 to stop):"', '"0 quits:"'),
      {},
    );
  },
);
