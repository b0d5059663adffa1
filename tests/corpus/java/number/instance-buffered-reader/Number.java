// Sample submission, written for CS1 Labs.
import java.io.*;

/* Number facts: primes, squares and digits. */
public class Number {
	private BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));

	/* Gets a number that is 2 or more from the user. */
	int getInput() throws IOException {
		while (true) {
			System.out.println("Please enter a number >= 2:");
			int typed = Integer.parseInt(reader.readLine().trim());
			if (typed >= 2) {
				return typed;
			}
			System.out.println("That number is too small.");
		}
	}

	/* Looks for a factor; a prime doesn't have one. */
	boolean isPrime(int num) {
		boolean prime = num > 1;
		int factor = 2;
		while (prime && factor <= num / factor) {
			if (num % factor == 0) {
				prime = false;
			}
			factor++;
		}
		return prime;
	}

	/* Prints the primes with commas between them. */
	void findPrimes(int num) {
		System.out.print("Primes between 2 and n: ");
		for (int i = 2; i <= num; i++) {
			if (isPrime(i)) {
				if (i > 2) {
					System.out.print(", ");
				}
				System.out.print(i);
			}
		}
		System.out.println();
	}

	/* A square has a root with nothing after the decimal point. */
	boolean isSquare(int num) {
		return Math.sqrt(num) % 1 == 0;
	}

	/* The number of digits is the length of the number as text. */
	int numDigits(int num) {
		String text = "" + num;
		return text.length();
	}

	public static void main(String[] args) throws IOException {
		Number facts = new Number();
		int num = facts.getInput();
		facts.findPrimes(num);
		if (facts.isSquare(num) == true) {
			System.out.println(num + " is a perfect square");
		}
		else {
			System.out.println(num + " is not a perfect square");
		}
		System.out.println(num + " has " + facts.numDigits(num) + " digit(s)");
	}
}
