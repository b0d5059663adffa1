// Sample submission, written for CS1 Labs.
// Number facts. The class is not called Number because that name was taken.

class NumberFacts
{
	// prints without going to the next line
	static print(text: string): void
	{
		Deno.stdout.writeSync(new TextEncoder().encode(text));
	}

	static main(): void
	{
		const n = NumberFacts.getInput();
		NumberFacts.findPrimes(n);
		if (NumberFacts.isSquare(n) == true)
		{
			console.log(n + " is a square.");
		}
		else
		{
			console.log(n + " is not a square.");
		}
		console.log(n + " has " + NumberFacts.numDigits(n) + " digits.");
	}

	// gets a number that is 2 or more
	static getInput(): number
	{
		let n = parseInt(prompt("Enter a number >= 2:")!);
		while (isNaN(n) || n < 2)
		{
			console.log("Too small!");
			n = parseInt(prompt("Enter a number >= 2:")!);
		}
		return n;
	}

	// a prime has exactly two divisors so count them
	static isPrime(n: number): boolean
	{
		let divisors = 0;
		for (let i = 1; i <= n && divisors < 3; i++)
		{
			if (n % i == 0)
			{
				divisors++;
			}
		}
		return divisors == 2;
	}

	// prints all the primes on one line
	static findPrimes(n: number): void
	{
		NumberFacts.print("Primes between 2 and n: ");
		for (let i = 2; i <= n; i++)
		{
			if (NumberFacts.isPrime(i))
			{
				NumberFacts.print(i + " ");
			}
		}
		NumberFacts.print("\n");
	}

	// tries every x until x*x gets to n
	static isSquare(n: number): boolean
	{
		let x = 0;
		while (x * x < n)
		{
			x++;
		}
		return x * x == n;
	}

	// divides by 10 like the hint says
	static numDigits(n: number): number
	{
		let digits = 0;
		do
		{
			n = Math.floor(n / 10);
			digits++;
		} while (n > 0);
		return digits;
	}
}

NumberFacts.main();
