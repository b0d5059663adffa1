// Sample submission, written for CS1 Labs.

// Smallest prime factor of n; zero if n is 1 or less.
export const leastFactor = (n: number): number => {
	const limit = Math.sqrt(n);
	for (let divisor = 2; divisor <= limit; divisor++) {
		if (n % divisor === 0) {
			return divisor;
		}
	}
	return n > 1 ? n : 0;
};
