/** Exercises whose answers are lists, text or figures. */

import type { Samples } from "./samples.ts";

const UP_TO = `const n = num("n:"), all = Array.from({ length: n }, (_, i) => i + 1);`;
const FACTORS = `${UP_TO} const f = all.filter((k) => n % k == 0);`;
const WORD = `const w = ask("Word:"), r = [...w].reverse().join("");`;
const FIZZ =
  `${UP_TO} const f = all.map((k) => (k % 3 ? "" : "Fizz") + (k % 5 ? "" : "Buzz") || k);`;
const ROMAN = `let n = num("Number:"), r = ""; const was = n;
  for (const [s, v] of Object.entries({ C: 100, XC: 90, L: 50, XL: 40, X: 10, IX: 9, V: 5, IV: 4, I: 1 }))
    for (; n >= v; n -= v) r += s;`;

export const TEXTS: Record<string, Samples> = {
  Factors: {
    yaml: "inputs: { n: 1..200 }",
    solution: `${FACTORS} say("The factors of ", n, " are: ", f.join(", "));`,
    answers: ["Answer 1: a list of whole numbers"],
    right: {
      lines: `${FACTORS} for (const k of f) say(k); say(f.length, " in all");`,
      sentences: `${FACTORS} for (const k of f) say(k, " divides ", n);`,
      dotted: `${FACTORS} for (const k of f) say(".", k);`,
      tight: `${FACTORS} say(n, ": [", f.join(), "]");`,
    },
    faulty: {
      withoutItself: `${FACTORS} say("Factors of ", n, ": ", f.slice(0, -1).join(" "));`,
      oneMore: `${FACTORS} say([0, ...f].join(" "));`,
      everything: `${FACTORS} say(all.join(" "));`,
    },
  },
  Table: {
    yaml: "inputs: { n: 2..30 }",
    solution: `const n = num("n:"); for (let k = 1; k <= 10; k++) say(n, " x ", k, " = ", n * k);`,
    answers: ["Answer 1: a list of whole numbers"],
    right: {
      columns:
        `const n = num(); say("Table of ", n); for (let k = 1; k <= 10; k++) say(k, "\\t", n * k);`,
    },
    faulty: {
      short: `const n = num(); for (let k = 1; k < 10; k++) say(n, " x ", k, " = ", n * k);`,
      endlessAtTop: `const n = num(); for (let k = 1; k <= 10 || n == 30; k++) say(n * k);`,
    },
    review: {
      tooLongToRun:
        `const n = num(); for (let k = 1; k <= 10; k++) say(".".repeat(n ** 3), "\\n", n * k);`,
      tooLongToRead:
        `const n = num(); for (let k = 1; k <= 10; k++) say(".".repeat(n * 80), "\\n", n * k);`,
    },
  },
  Reverse: {
    yaml: `inputs: { word: { text: "a-zA-Z ", length: 1..10 } }`,
    solution:
      `${WORD} say(w, " backwards is ", r); say(w == r ? "It is a palindrome" : "It is not a palindrome");`,
    answers: ["Answer 1: text", "Answer 2: one of"],
    right: {
      bare: `${WORD} say(r); say(w == r);`,
      oneLine:
        `${WORD} say('"', r, '" is ', w == r ? "" : "not ", "a palindrome, as you typed ", w);`,
    },
    faulty: {
      dropsALetter: `${WORD} say("Reversed: ", r.slice(0, -1)); say(w == r);`,
      lowerCase: `${WORD} say("Reversed: ", r.toLowerCase()); say(w == r);`,
      endsOnly: `${WORD} say(r); say(w[0] == r[0] ? "palindrome" : "not a palindrome");`,
      echo: `say(ask());`,
    },
  },
  Roman: {
    yaml: "inputs: { n: 1..300 }",
    solution: `${ROMAN} say(was, " in Roman numerals is ", r);`,
    answers: ["Answer 1: text"],
    right: { lowerCase: `${ROMAN} say("Roman: ", r.toLowerCase(), ".");` },
    faulty: { forty: `${ROMAN.replace("XL: 40, ", "")} say(r);` },
  },
  Pyramid: {
    yaml: "inputs: { rows: 1..9 }",
    solution: `${UP_TO} for (const k of all) say(" ".repeat(n - k), "*".repeat(2 * k - 1));`,
    answers: ["Answer 1: a figure"],
    right: {
      framed:
        `${UP_TO} say("Here:\\n====="); for (const k of all) say(" ".repeat(n - k + 1), "*".repeat(2 * k - 1), " ");`,
    },
    faulty: {
      flush: `${UP_TO} for (const k of all) say("*".repeat(2 * k - 1));`,
      oneMore:
        `${UP_TO} for (const k of [...all, n + 1]) say(" ".repeat(n + 1 - k), "*".repeat(2 * k - 1));`,
    },
    review: {
      hashes: `${UP_TO} for (const k of all) say(" ".repeat(n - k), "#".repeat(2 * k - 1));`,
    },
  },
  FizzBuzz: {
    yaml: "inputs: { n: 1..50 }",
    solution: `${FIZZ} say(f.join("\\n"));`,
    answers: ["Answer 1: lines of text"],
    right: { oneLine: `${FIZZ} say("Counting to ", n, " now"); say(f.join(", ").toLowerCase());` },
    faulty: {
      fifteen: `${FIZZ} say(f.join("\\n").replaceAll("FizzBuzz", "Fizz"));`,
      short: `${FIZZ} say(f.slice(0, -1).join("\\n"));`,
    },
  },
};
