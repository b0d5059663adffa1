import { assertEquals } from "@std/assert";
import { testWithPermissions } from "../../support/needs.ts";
import { assertVerdicts, checksOf, edited } from "./verdicts.ts";

const FACTORS = `function leastFactor(n) {
  for (let d = 2; d <= n; d++) if (n % d === 0) return d;
  return 0;
}
const factors = (n) => n < 2 ? [] : [leastFactor(n), ...factors(n / leastFactor(n))];
for (;;) {
  const n = Number(prompt("Luku:"));
  if (n < 1) break;
  console.log("Tekijat: " + factors(n).join(" "));
}`;

const NUMBER = `function getInput() {
  let n = Number(prompt("n:"));
  while (n < 2) n = Number(prompt("Too small:"));
  return n;
}
function isPrime(n) {
  for (let d = 2; d * d <= n; d++) if (n % d === 0) return false;
  return n > 1;
}
function findPrimes(n) {
  console.log("Primes: " + Array.from({ length: n + 1 }, (_, k) => k).filter(isPrime).join(" "));
}
const isSquare = (n) => Math.sqrt(n) % 1 === 0;
const numDigits = (n) => String(n).length;
const n = getInput();
findPrimes(n);
console.log(n + (isSquare(n) ? " is a square" : " is not a square"));
console.log("Digits: " + numDigits(n));`;

const factors = (find: string, put: string, expected: Record<string, string>): Promise<void> =>
  assertVerdicts("factors", edited(FACTORS, find, put), expected);

const number = (find: string, put: string, expected: Record<string, string>): Promise<void> =>
  assertVerdicts("number", edited(NUMBER, find, put), expected);

testWithPermissions("a menu, a name and a pause are got past in any words", async () => {
  await factors("for (;;) {", 'for (;;) { while (prompt("a) ohje  b) laske") !== "b");', {});
  await factors("for (;;) {", 'prompt("Nimi?"); console.log(+prompt("Ika?") + 1); for (;;) {', {});
  await factors("break;", '{ if (prompt("Varma?") === "joo") break; else continue; }', {});
  await factors(
    '"Luku:"',
    '["Luku?", "Anna", "Seuraava", "Ja?"][Math.floor(Math.random() * 4)]',
    {},
  );
  await number("findPrimes(n);", 'prompt("Valmis"); findPrimes(n); prompt("Lisaa");', {});
});

testWithPermissions("a question that nothing gets past fails no check", async () => {
  const code = edited(FACTORS, "for (;;) {", 'while (!/^x7$/.test(prompt("Koodi:"))); for (;;) {');
  const failed = (await checksOf("factors", code)).filter(({ status }) => status === "failed");
  assertEquals(failed, []);
});

testWithPermissions("a trace is not the answer, and hides no fault in it", async () => {
  const traced = edited(FACTORS, "d++) if", 'd++) if (console.error("trying " + d), true) if');
  await assertVerdicts("factors", traced, {});
  await assertVerdicts("factors", edited(traced, "factors(n).join", "[1, ...factors(n)].join"), {
    "prints-factors": "but 1 was listed as well.",
    "repeated-factors": "failed",
  });
});

testWithPermissions("a history of the values is not left over from them", async () => {
  await factors(
    '.join(" "));',
    '.join(" "));\nconsole.log("So far: " + (globalThis.all = [globalThis.all, n]).flat(99).join(" "));',
    {},
  );
});

testWithPermissions("a right answer that is then contradicted fails", async () => {
  await number('" is a square" :', '" is a square\\n" + n + " is not a square" :', {
    "says-square": 'failed: The program says both "4 is a square" and "4 is not a square"',
  });
  await number("+ numDigits(n));", '+ numDigits(n) + "\\n" + (numDigits(n) - 1) + " digits");', {
    "says-digits": "failed",
  });
});

testWithPermissions("a breakdown after right answers costs one check", async () => {
  await number("+ numDigits(n));", "+ numDigits(n)); null.close();", {
    "says-digits": "It should end once it has answered.",
  });
  await factors('.join(" "));', '.join(" ")); if (n === 1024) null.close();', {
    repeats: 'failed: After "1024" was typed, the program crashed',
  });
});

testWithPermissions("a refused 2 is called so, once, at the line of getInput", async () => {
  const checks = await checksOf("number", edited(NUMBER, "(n < 2)", "(n <= 2)"));
  const [failed, ...others] = checks.filter(({ status }) => status !== "passed");
  assertEquals(others, []);
  assertEquals(
    failed.message.split(".")[0],
    "getInput() refused 2 and asked again, but 2 is allowed",
  );
  assertEquals(failed.findings.map(({ line }) => line), [1]);
});

testWithPermissions("a wrong result points at its function, and costs no other check", async () => {
  const checks = await checksOf(
    "number",
    edited(NUMBER, "return n > 1;", "return n > 1 && n !== 7;"),
  );
  const byId = new Map(checks.map((check) => [check.id, check]));
  assertEquals(byId.get("is-prime")!.findings.map(({ line }) => line), [6]);
  assertEquals(byId.get("is-prime-below-two")!.status, "passed");
});
