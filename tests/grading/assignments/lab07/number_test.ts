import { testWithJava, testWithPermissions } from "../../../support/needs.ts";
import { assertVerdicts, edited } from "../verdicts.ts";

const CODE = `function getInput() {
  let n = Number(prompt("n (2 or more):"));
  while (n < 2) n = Number(prompt(n + " is less than 2. Again:"));
  return n;
}
function isPrime(n) {
  let divisors = 0;
  for (let d = 1; d <= n; d++) if (n % d === 0) divisors++;
  return divisors === 2;
}
function findPrimes(n) {
  const primes = [];
  for (let k = 2; k <= n; k++) if (isPrime(k)) primes.push(k);
  console.log("There are " + primes.length + " primes from 2 to " + n + ": " + primes.join(", "));
}
const isSquare = (n) => Math.sqrt(n) % 1 === 0;
const numDigits = (n) => String(n).length;
function main() {
  const n = getInput();
  findPrimes(n);
  console.log("Square? " + isSquare(n) + ". Digits: " + numDigits(n));
}
main();`;

const verdicts = (
  find: string,
  replacement: string,
  expected: Record<string, string>,
): Promise<void> => assertVerdicts("number", edited(CODE, find, replacement), expected);

testWithPermissions(
  "Number passes in its own words, with pauses, and when it offers another go",
  async () => {
    await assertVerdicts("number", CODE, {});
    await verdicts("  findPrimes(n);", '  findPrimes(n); prompt("Press Enter to see more");', {});
    await verdicts("\nmain();", '\ndo main(); while (confirm("Another?"));', {});
    await verdicts("\nmain();", "\nfor (;;) main();", {});
  },
);

testWithPermissions("Number fails for a value below 2 that gets through", async () => {
  await verdicts("while (n < 2)", "if (n < 2)", {
    "get-input-asks-again": 'failed: After "0" was typed, getInput() returned 0.',
    "asks-again": 'failed: After "0" was typed, the program ended.',
  });
  await assertVerdicts(
    "number",
    edited(edited(CODE, "\nmain();", "\nfor (;;) main();"), "(n < 2)", "(n < 1)"),
    {
      "get-input-asks-again": "failed",
      "asks-again": "failed: The program went ahead with 1.",
    },
  );
});

testWithPermissions("Number loses only the checks that a fault touches", async () => {
  await verdicts("k <= n", "k < n", {
    "find-primes-includes-n":
      "failed: findPrimes(11) is wrong. The list of primes up to 11 lacks 11 itself",
    "includes-n": "lacks 11 itself",
  });
  await verdicts("divisors === 2", "divisors <= 2", {
    "is-prime-below-two": "failed: isPrime(1) returned true, expected false.",
  });
  await verdicts('"Square? " + isSquare(n)', '"Square? " + !isSquare(n)', {
    "says-square": "failed: The program has it the wrong way round",
  });
  await verdicts('" + numDigits(n)', '" + numDigits(n - 1)', {
    "says-digits": "but 10 has 2 digits",
  });
  await verdicts('prompt("n (2 or more):")', 'prompt("")', { prompts: "failed" });
});

testWithJava("getInput is judged through the program when main makes its Scanner", async () => {
  const code = `import java.util.Scanner;
  public class Number {
    static Scanner in;
    static int getInput() {
      int n;
      do { System.out.print("n: "); n = in.nextInt(); } while (n < 2);
      return n;
    }
    static boolean isPrime(int n) { return java.math.BigInteger.valueOf(n).isProbablePrime(30); }
    static void findPrimes(int n) { for (int k = 2; k <= n; k++) if (isPrime(k)) System.out.printf("%,d ", k); }
    static boolean isSquare(int n) { return Math.sqrt(n) % 1 == 0; }
    static int numDigits(int n) { return (int) Math.log10(n) + 1; }
    public static void main(String[] args) {
      in = new Scanner(System.in);
      int n = getInput();
      findPrimes(n);
      System.out.printf("%,d %s a square and has %d digits", n, isSquare(n) ? "is" : "isn't", numDigits(n));
    }
  }`;
  await assertVerdicts("number", { "Number.java": code }, {});
  await assertVerdicts("number", { "Number.java": edited(code, "n < 2", "n < 1") }, {
    "get-input-asks-again": "failed",
    "asks-again": "failed",
  });
});
