/** Exercises whose answers are numbers. */

import type { Samples } from "./samples.ts";

const BODY = `const w = num("Weight in kg:"), h = num("Height in m:"), b = w / h / h;`;
const CLASS = `(b < 18.5 ? "underweight" : b < 25 ? "normal" : b < 30 ? "overweight" : "obese")`;
const coins = (cents: string): string =>
  `const a = num("Amount:"); let c = ${cents};
  const [q, d, n, p] = [25, 10, 5, 1].map((v) => { const k = Math.floor(c / v); c %= v; return k; });`;
const COINS = coins("Math.round(a * 100)");
const EVERY_COIN = `say("Quarters: ", q, "\\nDimes: ", d, "\\nNickels: ", n, "\\nPennies: ", p);`;
const SOME_COINS =
  `say([[q, "quarter", "quarters"], [d, "dime", "dimes"], [n, "nickel", "nickels"], [p, "penny", "pennies"]]
  .filter(([k]) => k).map(([k, one, many]) => k + " " + (k == 1 ? one : many)).join(JOINT));`;
const STATS =
  "const sum = m.reduce((a, b) => a + b, 0), avg = sum / m.length, top = Math.max(...m);";
const MARKS =
  `const m: number[] = []; for (let x; (x = num("Mark (-1 to stop):")) !== -1;) m.push(x); ${STATS}`;
const REPORT = `say("Average: ", avg.toFixed(2)); say("Highest: ", top);`;
const SALE = `const c = num("Cost:"), p = num("Price:") - c;`;
const BILL = `const bill = num("Bill:"), rate = num("Tip percent:"), tip = bill * rate / 100;`;

export const NUMBERS: Record<string, Samples> = {
  Bmi: {
    yaml: "inputs: { weight: 40.0..150.0, height: 1.40..2.10 }",
    solution: `${BODY} say("Your BMI is ", b.toFixed(2)); say("You are ", ${CLASS});`,
    answers: ['Answer 1: a decimal in "Your BMI is …"', "Answer 2: one of"],
    right: {
      unrounded:
        `${BODY} say("At ", w, " kg and ", h, " m, ", b, " is ", ${CLASS}.replace("normal", "healthy"));`,
      onePlace: `${BODY} say(${CLASS}); say(Math.round(b * 10) / 10); say("Normal: 18.5 - 24.9");`,
      heightFirst:
        `const h = num("Height?"), w = num("Weight?"), b = w / h / h; say(b, " ", ${CLASS});`,
      unprompted: `const h = num(), w = num(), b = w / h / h; say(b, " ", ${CLASS});`,
      comma: `${BODY} say("BMI ", b.toFixed(1).replace(".", ","), " ", ${CLASS});`,
    },
    faulty: {
      notSquared: `${BODY.replace("/ h / h", "/ h")} say("BMI ", b, " ", ${CLASS});`,
      whole: `${BODY} say("BMI ", Math.round(b), " ", ${CLASS});`,
      crossed:
        `const w = num("Height?"), h = num("Weight?"), b = w / h / h; say(b, " ", ${CLASS});`,
      exactBoundary: `${BODY} say("BMI ", b, " ", ${CLASS.replace("< 30", "<= 30")});`,
      boundary: `${BODY} say("BMI ", b, " ", ${CLASS.replace("25", "24.9")});`,
      cutOff: `${BODY} say("BMI ", Math.floor(b * 100) / 100, " ", ${CLASS});`,
    },
    review: {
      pounds:
        `const w = num("Weight in pounds:"), h = num("Height in inches:"), b = 703 * w / h / h; say("BMI ", b, " ", ${CLASS});`,
      oneMore: `${BODY} const age = num("Age:"); say("BMI ", b + age / 10 + 1, " ", ${CLASS});`,
      otherJob:
        `const l = num("Length of the room:"), d = num("Depth:"); say("Carpet needed: ", l * d);`,
    },
  },
  Change: {
    yaml: "inputs: { amount: 0.01..9.99 }",
    solution: COINS + SOME_COINS.replace("JOINT", '"\\n"'),
    answers: [1, 2, 3, 4].map((n) => `Answer ${n}: a whole number`),
    right: {
      zeros: COINS + EVERY_COIN,
      commas: COINS + SOME_COINS.replace("JOINT", '", "'),
      spaces: COINS + SOME_COINS.replace("JOINT", '" "'),
      backwards:
        `${COINS} say(p, " in pennies, ", n, " nickles, ", d, " dimes and ", q, " quaters: ", p + n + d + q, " coins");`,
    },
    faulty: {
      lostCent: coins("Math.trunc(a * 100)") + EVERY_COIN,
      swapped: COINS +
        EVERY_COIN.replace("Dimes", "X").replace("Nickels", "Dimes").replace("X", "Nickels"),
      noPennies: `${COINS} say(q, " quarters, ", d, " dimes, ", n, " nickels");`,
      dropsOnes: COINS + SOME_COINS.replace("JOINT", '"\\n"').replace("=> k)", "=> +k > 1)"),
    },
    review: {
      unnamedCents: coins("a") + EVERY_COIN,
      cents: coins("a").replace("Amount", "Cents") + EVERY_COIN,
      costFirst: `const cost = num("Cost:") || 0; ${
        coins("(a - cost) * 100 % 7 | 0")
      } ${EVERY_COIN}`,
    },
  },
  Average: {
    yaml: "inputs: { marks: { list: 1..100, length: 1..8, until: -1 } }",
    solution: MARKS + REPORT,
    answers: ['Answer 1: a decimal in "Average: …"', 'Answer 2: a whole number in "Highest: …"'],
    right: {
      facts:
        `${MARKS} say("You typed ", m.join(", ")); say("Max ", top, ", sum ", sum, ", mean ", avg, " of ", m.length);`,
      oneLine: `const m = ask("Marks:").split(" ").map(Number).slice(0, -1); ${STATS} ${REPORT}`,
      nameFirst: `ask("Which class?"); ${MARKS} ${REPORT}`,
      running:
        `const m: number[] = []; for (let x; (x = num("Mark " + (m.length + 1))) !== -1;) { m.push(x); ${STATS} ${REPORT} }`,
    },
    faulty: {
      sentinelCounted: MARKS.replace("/ m.length", "/ (m.length + 1)") + REPORT,
      sentinelAdded: MARKS.replace("a + b, 0", "a + b, -1") + REPORT,
      integerDivision: MARKS.replace("sum / m.length", "Math.floor(sum / m.length)") + REPORT,
      firstLost: `num("First mark:"); ${MARKS} ${REPORT}`,
      sortedOnly: `${MARKS} say(m.toSorted((a, b) => a - b).join(" ")); ${
        REPORT.replace("top", "m.at(-1)")
      }`,
      contradicts: `${MARKS} ${REPORT} say("Average: ", sum / 2);`,
      neverStops: `for (;;) num("Mark (-1 to stop):");`,
      echo: `for (let x; (x = prompt("")) !== null;) say(x);`,
    },
    review: {
      counted:
        `const m = Array.from({ length: num("How many marks?") }, () => num("Mark:")); ${STATS} ${REPORT}`,
      runsOn:
        `let t = 0, n = 0; for (let x; (x = num("Mark (999 ends):")) !== 999;) say("Average: ", (t += x) / ++n);`,
      otherEnd: MARKS.replaceAll("-1", "0") + REPORT,
    },
  },
  Tip: {
    yaml: "inputs: { bill: 1.00..2000.00, percent: [10, 15, 20, 25] }",
    solution: `${BILL} say("Tip: $", tip.toFixed(2), "\\nTotal: $", (bill + tip).toFixed(2));`,
    answers: ['Answer 1: a decimal in "Tip: $…"', 'Answer 2: a decimal in "Total: $…"'],
    right: {
      tiesUp:
        `${BILL} const money = (x: number) => (Math.round(x * 100 + 1e-6) / 100).toLocaleString("en");
        say("Pay ", money(bill + tip), " (", money(tip), " of it a ", rate, "% tip)");`,
    },
    faulty: {
      lostCent: `${BILL} say("Tip ", Math.floor(tip * 100) / 100, ", total ", bill + tip);`,
    },
  },
  Convert: {
    yaml: "inputs: { scale: [C, F], degrees: -100..300 }",
    solution: `const s = ask("C or F?"), t = num("Degrees:");
      say(s == "C" ? t + " Celsius is " + (t * 1.8 + 32).toFixed(1) + " Fahrenheit" : t + " Fahrenheit is " + ((t - 32) / 1.8).toFixed(1) + " Celsius");`,
    answers: ["Answer 1: a decimal"],
    right: {
      terse:
        `const t = num("Degrees"), s = ask("Scale"); say("Result:", s == "C" ? t * 1.8 + 32 : (t - 32) / 1.8);`,
    },
    review: {
      numbered:
        `const s = ask("1. From Celsius\\n2. From Fahrenheit\\nChoice:"), t = num("Degrees:");
        say(s == "1" ? t * 1.8 + 32 : (t - 32) / 1.8);`,
    },
    faulty: {
      brackets: `const s = ask(), t = num(); say(s == "C" ? t * 1.8 + 32 : t - 32 / 1.8);`,
      table:
        `ask(); num(); for (let t = -100; t <= 300; t += 10) say(t, " ", t * 1.8 + 32, " ", (t - 32) / 1.8);`,
    },
  },
  Profit: {
    yaml: "inputs: { cost: 1..99, price: 1..99 }",
    solution: `${SALE} say("Profit: ", p);`,
    right: {
      loss: `${SALE} say(p < 0 ? "A loss of " + -p : "A profit of " + p);`,
      table: `${SALE} for (let k = 1; k <= 5; k++) say("Profit on ", k, " sold: ", k * p);`,
    },
    faulty: { unsigned: `${SALE} say("Profit: ", Math.abs(p));` },
  },
  Greater: {
    yaml: "inputs: { a: -99..99, b: -99..99, c: -99..99 }",
    solution: `say("The greatest is ", Math.max(num("a:"), num("b:"), num("c:")));`,
    right: {},
    faulty: {},
    review: {
      untilZero: `say("Values:"); let top = 0;
        for (let x; (x = ask()) !== "0";) top = Math.max(top, +x); say("Greatest: ", top);`,
    },
  },
  Square: {
    yaml: "inputs: { side: 0.5..20.0 }",
    solution: `const s = num("Side:"); say("The area is ", (s * s).toFixed(2));`,
    right: { inCm: `const s = num("Side (cm):"); say("Area: ", s * s, " square cm");` },
    faulty: { inCm: `const s = num("Side (cm):"); say("Area: ", 2 * s + 0.25);` },
    review: {
      converts: `const s = num("Side in inches:"); say("Area: ", s * s / 144, " square feet");`,
    },
  },
  Largest: {
    yaml: "inputs: { values: { list: -99..99, length: 0..6, counted: true } }",
    solution: `const m = Array.from({ length: num("How many?") }, () => num("Value:"));
      say(m.length ? "The largest is " + Math.max(...m) : "There are no values");`,
    answers: ["Answer 1: a whole number", "Answer 2: one of"],
    right: {
      reworded:
        `const m = Array.from({ length: num() }, () => num()); say(m.length ? "Of " + m.join(" ") + " the top one: " + Math.max(...m) : "Empty");`,
    },
    faulty: {
      fromZero:
        `const m = Array.from({ length: num() }, () => num()); say(m.length ? Math.max(0, ...m) : "none");`,
      empty:
        `const m = Array.from({ length: num() }, () => num()); say("Largest: ", Math.max(...m));`,
      oneShort:
        `const m = Array.from({ length: num() - 1 }, () => num()); say(m.length ? Math.max(...m) : "none");`,
    },
    review: {
      alwaysThree:
        `const m: string[] = []; while (m.length < 3) m.push(...ask("Value:").split(" "));
        say("Their mean is ", (+m[0] + +m[1] + +m[2]) / 3);`,
    },
  },
};
