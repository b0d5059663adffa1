/** Exercises on which one rule of reading decides the verdict. */

import type { Samples } from "./samples.ts";

const TIME =
  `const t = num("Seconds:"), h = Math.floor(t / 3600), m = Math.floor(t / 60) % 60, s = t % 60;`;
const ROOTS =
  `const a = num("a:"), b = num("b:"), c = num("c:"), d = b * b - 4 * a * c, x = (-b + Math.sqrt(d)) / 2 / a, y = (-b - Math.sqrt(d)) / 2 / a;`;
const PLAY =
  `const a = ask("Player 1:"), b = ask("Player 2:"), w = a == b ? 0 : ["rockscissors", "scissorspaper", "paperrock"].includes(a + b) ? 1 : 2;`;
const GROWTH =
  `const p = num("Principal:"), r = num("Rate in percent:"), n = num("Years:"), f = Array.from({ length: n }, (_, i) => p * (1 + r / 100) ** (i + 1));`;
const SORTED =
  `const a = num("First:"), b = num("Second:"), c = num("Third:"), f = [a, b, c].sort((x, y) => x - y);`;
const DISCOUNT = `const a = num("Total:"), d = a >= 100 ? a * 0.1 : 0;`;
const PASSWORD =
  `const p = ask("Password:"), a = p.length >= 6, b = /\\d/.test(p), c = /[A-Z]/.test(p);`;
const PAIR = `const a = num("First number:"), b = num("Second number:");`;
const SIDES = `let a;
  do a = num("Width:");
  while (a <= 0);
  let b;
  do b = num("Height:");
  while (b <= 0);`;
const WORDS = `const m: string[] = [];
  for (let x;
  (x = ask("Word (done to stop):")) !== "done";) m.push(x);
  const l = m.reduce((a, b) => b.length > a.length ? b : a);`;
const COUNTS = `const m: number[] = [];
  for (let x;
  (x = num("Count:")) >= 0;) m.push(x);`;
const SPLIT = `const m: number[] = [];
  for (let x;
  (x = num("Next:")) !== 0;) m.push(x);
  const e = m.filter((x) => x % 2 == 0), o = m.filter((x) => x % 2), sum = (l: number[]) => l.reduce((a, b) => a + b, 0);`;
const GRADED =
  `const n = ask("Name:"), s = num("Score:"), g = s >= 90 ? "A" : s >= 80 ? "B" : s >= 70 ? "C" : s >= 60 ? "D" : "F";`;
const DATE =
  `const d = num("Day:"), m = num("Month:"), y = num("Year:"), ok = d <= new Date(y, m, 0).getDate();`;

export const RULES: Record<string, Samples> = {
  Time: {
    yaml: "inputs: { seconds: 0..20000 }",
    solution: `${TIME} say(t, " seconds is ", h, " hours, ", m, " minutes and ", s, " seconds");`,
    right: {
      clock: `${TIME} say(h, ":", String(m).padStart(2, "0"), ":", String(s).padStart(2, "0"));`,
      short: `${TIME} say(h, "h ", m, "m ", s, "s");`,
      zerosLeftOut:
        `${TIME} if (h) say(h, " hour(s)"); if (m) say(m, " minute(s)"); if (s) say(s, " second(s)");`,
      labelled: `${TIME} say("Hours: ", h, " Minutes: ", m, " Seconds: ", s);`,
    },
    faulty: {
      allMinutes: `${TIME} say(h, " hours ", Math.floor(t / 60), " minutes ", s, " seconds");`,
      swapped: `${TIME} say(h, " hours ", s, " minutes ", m, " seconds");`,
    },
  },
  Roots: {
    yaml: "inputs: { a: 1..5, b: -10..10, c: -10..10 }",
    solution:
      `${ROOTS} say(d < 0 ? "No real roots" : d == 0 ? "One root: " + x.toFixed(2) : "Two roots: " + x.toFixed(2) + " and " + y.toFixed(2));`,
    right: {
      lines:
        `${ROOTS} say("Discriminant ", d); if (d < 0) say("The roots are complex"); else if (d == 0) say("There is one root, x = ", x); else { say("There are two roots"); say("x1 = ", y); say("x2 = ", x); }`,
      terse:
        `${ROOTS} say(d < 0 ? "no solution" : d == 0 ? "x = " + x : "x = " + x + " or x = " + y);`,
    },
    faulty: {
      nan: `${ROOTS} say("Two roots: ", x, " and ", y);`,
      brackets:
        `${ROOTS} say(d < 0 ? "No real roots" : d == 0 ? "One root: " + x : "Two roots: " + x * a * a + " and " + y * a * a);`,
    },
  },
  Game: {
    yaml: "inputs: { first: [rock, paper, scissors], second: [rock, paper, scissors] }",
    solution: `${PLAY} say(w ? "Player " + w + " wins!" : "It's a tie");`,
    right: {
      why:
        `${PLAY} say(w == 1 ? a + " beats " + b + ". Player 1 is the winner" : w == 2 ? b + " beats " + a + ". Player 2 is the winner" : "Draw");`,
      words: `${PLAY} say(["Draw", "Player one wins", "Player two wins"][w]);`,
    },
    faulty: {
      opposite: `${PLAY} say(w ? "Player " + (3 - w) + " wins!" : "Tie");`,
      noTie: `${PLAY} say("Player ", w || 2, " wins");`,
    },
  },
  Interest: {
    yaml: "inputs: { principal: 100..5000, rate: 0.5..9.5, years: 1..10 }",
    solution:
      `${GROWTH} f.forEach((x, i) => say("Year ", i + 1, ": $", x.toFixed(2))); say("Interest earned: $", (f.at(-1)! - p).toFixed(2));`,
    right: {
      table:
        `${GROWTH} say("Year\\tBalance"); f.forEach((x, i) => say(i + 1, "\\t", x.toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 }))); say("Gain ", f.at(-1)! - p);`,
    },
    faulty: {
      simple: `${
        GROWTH.replace("(1 + r / 100) ** (i + 1)", "(1 + r / 100 * (i + 1))")
      } f.forEach((x, i) => say("Year ", i + 1, ": ", x)); say("Interest: ", f.at(-1)! - p);`,
      cutOff:
        `${GROWTH} f.forEach((x, i) => say("Year ", i + 1, ": ", Math.floor(x * 100) / 100)); say("Interest: ", f.at(-1)! - p);`,
    },
    review: {
      yearZero:
        `${GROWTH} [p, ...f].forEach((x, i) => say("Year ", i, ": ", x.toFixed(2))); say("Interest: ", f.at(-1)! - p);`,
    },
  },
  Sort: {
    yaml: "inputs: { a: -20..20, b: -20..20, c: -20..20 }",
    solution: `${SORTED} say("In order: ", f.join(" "));`,
    right: {
      signs: `${SORTED} say(f.join(" <= "));`,
      labelled: `${SORTED} say("Smallest ", f[0], "\\nMiddle ", f[1], "\\nLargest ", f[2]);`,
    },
    faulty: {
      descending: `${SORTED} say("In order: ", f.reverse().join(" "));`,
      asText: `${SORTED} say(f.sort().join(" "));`,
      echo: `${SORTED} say(a, " ", b, " ", c);`,
    },
  },
  Discount: {
    yaml: "inputs: { total: 1.00..300.00 }",
    solution: `${DISCOUNT} say("You pay ", (a - d).toFixed(2));`,
    right: {
      subtotal:
        `${DISCOUNT} say("Subtotal: ", a.toFixed(2)); if (d) say("Discount: ", d.toFixed(2), "\\nAfter discount: ", (a - d).toFixed(2));`,
      totalTwice: `${DISCOUNT} say("Total: ", a, "\\nDiscount: ", d, "\\nTotal: ", a - d);`,
      roundsEarly: `${DISCOUNT} say("Pay ", (a - Math.round(d * 100) / 100).toFixed(2));`,
    },
    faulty: {
      boundary: `${DISCOUNT.replace(">=", ">")} say("Subtotal ", a, "\\nPay ", a - d);`,
      none: `${DISCOUNT} say("Pay ", a);`,
    },
  },
  Password: {
    yaml: "inputs: { password: { text: a-zA-Z0-9, length: 1..10 } }",
    solution:
      `${PASSWORD} if (!a) say("Too short"); if (!b) say("Needs a digit"); if (!c) say("Needs an uppercase letter"); say(a && b && c ? "Valid password" : "Invalid password");`,
    right: {
      reworded:
        `${PASSWORD} if (!c) say("No uppercase letter"); if (!b) say("It has no digit"); if (!a) say("It is short: under 6"); say(p, a && b && c ? " is valid" : " is not valid");`,
    },
    faulty: {
      boundary: `${
        PASSWORD.replace(">= 6", "> 6")
      } if (!a) say("Too short"); if (!b) say("Needs a digit"); if (!c) say("Needs an uppercase letter"); say(a && b && c ? "Valid" : "Invalid");`,
    },
  },
  Compare: {
    yaml: "inputs: { a: -20..20, b: -20..20 }",
    solution:
      `${PAIR} say(a, a > b ? " is greater than " : a < b ? " is less than " : " is equal to ", b);`,
    right: {
      signs: `${PAIR} say(a, a > b ? " > " : a < b ? " < " : " == ", b);`,
      byFirst:
        `${PAIR} say(a > b ? "The first is larger" : a < b ? "The first is smaller" : "They are the same");`,
      flip:
        `${PAIR} say(a == b ? "Equal" : Math.max(a, b) + " is greater than " + Math.min(a, b));`,
      bySecond:
        `${PAIR} say(a > b ? "The first is greater" : a < b ? "The second is greater" : "Equal");`,
    },
    faulty: {
      noEqual: `${PAIR} say(a, a > b ? " is greater than " : " is less than ", b);`,
      opposite:
        `${PAIR} say(a, a < b ? " is greater than " : a > b ? " is less than " : " equals ", b);`,
    },
  },
  Rectangle: {
    yaml: "inputs: { width: 1..30, height: 1..30 }\ninvalid: { width: [0, -3], height: [0, -3] }",
    solution: `${SIDES} say("Area: ", a * b);`,
    right: {
      both:
        `let a, b; for (;;) { a = num("Width:"); b = num("Height:"); if (a > 0 && b > 0) break; say("Both must be over 0"); } say(a, " x ", b, " = ", a * b);`,
      late:
        `let a = num("Width:"), b = num("Height:"); while (a <= 0) a = num("Bad width. Again:"); while (b <= 0) b = num("Bad height. Again:"); say(a * b);`,
      line:
        `let a, b; do [a, b] = ask("Width and height:").split(" ").map(Number); while (!(a > 0 && b > 0)); say("Area ", a * b);`,
    },
    faulty: {
      takesZero: `${SIDES.replace("b <= 0", "b < 0")} say("Area: ", a * b);`,
      abs: `say("Area ", Math.abs(num("Width") * num("Height")));`,
    },
  },
  Longest: {
    yaml: "inputs: { words: { list: { text: a-z, length: 1..9 }, length: 1..6, until: done } }",
    solution: `${WORDS} say("The longest word is ", l);`,
    right: {
      listsThem:
        `${WORDS} say("Of ", m.join(", "), " the winner is '", l, "' with ", l.length, " letters");`,
    },
    faulty: {
      last: `${WORDS.replace("b.length > a", "b.length >= a")} say("Longest: ", l);`,
      list: `${
        WORDS.replace("b.length > a", "b.length < a")
      } say("You typed: ", m.join(" ")); say("Longest: ", l);`,
      done: `${WORDS} say("Longest: ", l.length < 4 ? "done" : l);`,
    },
  },
  Bars: {
    yaml: "inputs: { counts: { list: 0..12, length: 1..5, until: -1 } }",
    solution: `${COUNTS} for (const x of m) say(x, " ", "*".repeat(x));`,
    right: {
      headed: `${COUNTS} say("Chart"); for (const x of m) say(x, " ", "*".repeat(x));`,
      aligned: `${COUNTS} for (const x of m) say(String(x).padStart(2), ": ", "*".repeat(x));`,
    },
    faulty: { oneMore: `${COUNTS} for (const x of m) say(x, " ", "*".repeat(x + 1));` },
  },
  Evens: {
    yaml: "inputs: { numbers: { list: -20..20, length: 0..8, until: 0 } }",
    solution:
      `${SPLIT} say("Even count: ", e.length); say("Odd count: ", o.length); say("Sum of evens: ", sum(e)); say("Sum of odds: ", sum(o));`,
    right: {
      sentences:
        `${SPLIT} say(e.length, " even numbers, summing to ", sum(e)); say(o.length, " odd numbers, summing to ", sum(o));`,
      headings:
        `${SPLIT} say("Odd\\n Count: ", o.length, "\\n Sum: ", sum(o), "\\nEven\\n Count: ", e.length, "\\n Sum: ", sum(e));`,
    },
    faulty: {
      swapped:
        `${SPLIT} say("Even count: ", o.length); say("Odd count: ", e.length); say("Sum of evens: ", sum(o)); say("Sum of odds: ", sum(e));`,
      endCounted:
        `${SPLIT} say("Evens: ", e.length + 1); say("Odds: ", o.length); say("Sum of evens: ", sum(e)); say("Sum of odds: ", sum(o));`,
    },
  },
  Named: {
    yaml: "inputs: { name: { text: A-Za-z, length: 1..8 }, score: 0..100 }",
    solution: `${GRADED} say(n, ", your grade is ", g);`,
    right: {
      greets: `${GRADED} say("Hello ", n); say(s, " earns ", g);`,
      shouts: `${GRADED} say(n.toUpperCase(), ": ", g);`,
    },
    faulty: { boundary: `${GRADED.replace(">= 70", "> 70")} say(n, " gets ", g);` },
  },
  Date: {
    yaml: "inputs: { day: 1..31, month: 1..12, year: 1896..2004 }",
    solution: `${DATE} say(d, "/", m, "/", y, " is ", ok ? "valid" : "not valid");`,
    right: {
      monthFirst:
        `const m = num("Month:"), d = num("Day:"), y = num("Year:"); say(d <= new Date(y, m, 0).getDate() ? "Valid date" : "Invalid date");`,
    },
    faulty: {
      noLeapYears: `${DATE} say((m == 2 ? d <= 28 : ok) ? "Valid" : "Invalid");`,
      november: `${DATE} say(ok || m == 11 ? "Valid" : "Invalid");`,
      allLeapYears: `${DATE} say((m == 2 ? d <= 29 : ok) ? "Valid" : "Invalid");`,
    },
  },
};
