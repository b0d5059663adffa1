/** Exercises whose answer is one of a few labels. */

import type { Samples } from "./samples.ts";

const LEAP = "(y % 4 === 0 && y % 100 !== 0 || y % 400 === 0)";
const leap = (yes: string, no: string, test = LEAP): string =>
  `const y = num("Year?"); say(${test} ? \`${yes}\` : \`${no}\`);`;
const LETTER = `(s >= 90 ? "A" : s >= 80 ? "B" : s >= 70 ? "C" : s >= 60 ? "D" : "F")`;
const ASK_AGAIN = `let s = num("Score:"); while (s < 0 || s > 100) s = num("Invalid! Again:");`;
const SIDES = `const a = num("a"), b = num("b"), c = num("c");`;
const kind = (all: string, two: string, none: string, isTwo = "a == b || b == c || a == c") =>
  `say(a == b && b == c ? "${all}" : ${isTwo} ? "${two}" : "${none}");`;

export const LABELS: Record<string, Samples> = {
  Leap: {
    yaml: "inputs: { year: 1600..2400 }",
    solution: leap("${y} is a leap year.", "${y} is not a leap year."),
    answers: ['Answer 1: one of "is not a leap year", "is a leap year"'],
    right: {
      yesOrNo: leap("Yes", "No"),
      boolean: `const y = num(); say("Is ", y, " a leap year? ", ${LEAP});`,
      common: leap("Leap year!", "Common year"),
      banner: `say("Find out if it is a leap year, like 2020"); ${leap("LEAP", "It isn't leap")}`,
      coded: leap("1", "0"),
      tallied: leap("Leap years: 1, common years: 0", "Leap years: 0, common years: 1"),
      spanish: leap("Es bisiesto", "No es bisiesto"),
      reasons: leap("Leap year, since it is not a century or is a 400th", "Non-leap year"),
      nextLeap: leap(
        "A leap year with 366 days",
        "Not a leap year. The next leap year is ${y + 4 - y % 4}",
      ),
      steps:
        `const y = num(); say("Divisible by 4?\\n", y % 4 ? "no" : "yes", "\\nLeap?\\n", ${LEAP} ? "yes" : "no");`,
      yearAfter: leap(
        "Leap. The year after is not a leap year",
        "Common. The year after is ${y % 4 == 3 ? '' : 'not '}a leap year",
      ),
      nameFirst: `const n = ask("Who are you?"); say("Hi ", n); ${leap("leap", "not leap")}`,
      menu: `for (;;) { if (num("1. Quit\\n2. Test a year\\nChoice:") !== 2) break; ${
        leap("leap", "not leap")
      } }`,
      pause: `ask("Press Enter to begin"); ${leap("leap", "not leap")} ask("Press Enter");`,
      again: `do { ${leap("leap", "not leap")} } while (ask("More? (y/n)") === "y");`,
    },
    faulty: {
      noCenturies: leap("leap year", "not a leap year", "y % 4 === 0"),
      no400: leap("leap year", "not a leap year", "y % 4 === 0 && y % 100 !== 0"),
      opposite: leap("is not a leap year", "is a leap year"),
      oppositeTally: leap("Leap years: 0, common years: 1", "Leap years: 1, common years: 0"),
      oppositeBare: leap("false", "true"),
      spanish: leap("bisiesto", "comun", "y % 4 === 0"),
      both: `num("Year?"); say("leap year"); say("not a leap year");`,
      noElse: `const y = num(); if (!${LEAP}) say("not a leap year"); say("is a leap year");`,
      takesItBack: `${leap("leap year", "not a leap year")} if (y % 100 == 0) say("leap year");`,
      secondThought: `${leap("Leap year!", "Common year")} if (y % 7 == 0) say("Not a leap year");`,
      halfSilent: `const y = num(); if (y % 4) say("not leap"); else if (${LEAP}) say("leap");`,
      echo: `say(ask());`,
      silent: `ask();`,
      neverAsks: `say("2000 is a leap year");`,
    },
    review: {
      unknownWords: leap("bisiesto", "comun"),
      coded: leap("366", "365"),
      oneUnknownWord: leap("It is a leap year", "It is an odd year"),
    },
  },
  Grade: {
    yaml: "inputs: { score: 0..100 }\ninvalid: { score: [-1, 101] }",
    solution: `${ASK_AGAIN} say("Your grade is ", ${LETTER});`,
    answers: ['Answer 1: one of "Your grade is F", '],
    right: {
      bare: `${ASK_AGAIN} say(${LETTER});`,
      chatty: `say("A: 90+, B: 80+, C: 70+, D: 60+, else F"); ${ASK_AGAIN}
        say("A score of ", s, " is a ", ${LETTER}, s % 10 > 6 ? "+" : ""); if (s > 89) say("A fine job");`,
      echoes:
        `let s; for (;;) { s = num("Score:"); say("You typed ", s); if (s >= 0 && s <= 100) break; say("Sorry, no"); }
        say(s < 60 ? "Sorry, " : "", ${LETTER});`,
      capitals: `${ASK_AGAIN} say("YOU GOT A ", ${LETTER});`,
      sameQuestion:
        `let s; do s = num("Score:"); while (s < 0 || s > 100); say("Grade: ", ${LETTER});`,
      startsOver:
        `for (;;) { const s = num("Score:"); say(s < 0 || s > 100 ? "No good" : ${LETTER}); }`,
    },
    faulty: {
      boundary: `${ASK_AGAIN} say(${LETTER.replace(">= 80", "> 80")});`,
      oneLetter: `${ASK_AGAIN} say("Score ", s.toFixed(1), ": F, points ", s > 85 ? 4 : 3);`,
      sixthLetter: `${ASK_AGAIN} say("Grade: ", s >= 50 && s < 60 ? "E" : ${LETTER});`,
      refuses100: `${ASK_AGAIN} say(s == 100 ? "Invalid score" : ${LETTER});`,
      swapped: `${ASK_AGAIN} say(${LETTER.replace('"C"', '"D"').replace('60 ? "D"', '60 ? "C"')});`,
      fallsThrough:
        `${ASK_AGAIN} for (const [l, m] of [["A", 90], ["B", 80], ["C", 70], ["D", 60]] as const)
        if (s >= m) say(l); if (s < 60) say("F");`,
      acceptsAll: `const s = num(); say(${LETTER});`,
      acceptsAndLoops: `for (;;) { const s = num("Score:"); say(${LETTER}); }`,
      asksOnce: `${ASK_AGAIN.replace("while", "if")} say(${LETTER});`,
      quits: `const s = num(); say(s < 0 || s > 100 ? "Invalid" : ${LETTER});`,
    },
  },
  Sign: {
    yaml: "inputs: { n: -50..50 }",
    solution: `const n = num("Number:"); say(n > 0 ? "positive" : n < 0 ? "negative" : "zero");
      say(n % 2 ? "odd" : "even");`,
    answers: ["Answer 1: one of", "Answer 2: one of"],
    right: {
      oneLine:
        `const n = num(); say("The no is an ", n % 2 ? "odd " : "even ", n > 0 ? "positive" : n < 0 ? "negative" : "zero", " no");`,
      negated:
        `const n = num(); say("Even: ", n % 2 == 0); say(n > 0 ? "Positive" : n < 0 ? "Negative" : "Neither");`,
    },
    faulty: {
      negativeOdd:
        `const n = num(); say(n > 0 ? "positive" : n < 0 ? "negative" : "zero", " and ", n % 2 == 1 ? "odd" : "even");`,
      zero: `const n = num(); say(n >= 0 ? "positive" : "negative", ", ", n % 2 ? "odd" : "even");`,
    },
  },
  Triangle: {
    yaml: "inputs: { a: 10..19, b: 10..19, c: 10..19 }",
    solution: SIDES + kind("Equilateral", "Isosceles", "Scalene"),
    answers: ["Answer 1: one of"],
    right: {
      misspelt: SIDES + kind("an equalateral one", "an isoceles one", "a scalene one"),
      oneLine: `const [a, b, c] = ask("Sides:").split(" ").map(Number);` +
        kind("equilateral", "isosceles", "scalene"),
    },
    faulty: {
      missesAPair: SIDES + kind("Equilateral", "Isosceles", "Scalene", "a == b || b == c"),
    },
  },
  Vowel: {
    yaml: 'inputs: { letter: { text: "a-z", length: 1 } }',
    solution:
      `const c = ask("Letter:"); say(c, /[aeiou]/.test(c) ? " is a vowel" : " is a consonant");`,
    right: { denied: `say(/[aeiou]/.test(ask()) ? "Vowel" : "Not a vowel");` },
    faulty: {},
    review: { strips: `say("Vowels gone: ", ask("Text:").replace(/[aeiou]/, ""));` },
  },
  Parity: {
    yaml: "inputs: { numbers: { list: 1..99, length: 1..6, until: 0 } }",
    solution: `for (let n; (n = num("Next:")) !== 0;) say(n, " is ", n % 2 ? "odd" : "even");`,
    answers: ["Answer 1: for each item, one of"],
    right: {
      counts:
        `for (let n, i = 1; (n = num("#" + i++)) !== 0;) say(n % 2 ? "Odd!" : "Even!"); say("Bye");`,
    },
    faulty: { opposite: `for (let n; (n = num()) !== 0;) say(n % 2 ? "even" : "odd");` },
  },
};
