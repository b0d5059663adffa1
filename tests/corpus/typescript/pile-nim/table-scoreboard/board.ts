// Sample submission, written for CS1 Labs.

/** Four piles of sticks, numbered from 1. */
export class Board {
	#piles = Array.from({ length: 4 }, () => 4 + Math.trunc(Math.random() * 5));

	get empty(): boolean {
		return this.#piles.every((size) => size === 0);
	}

	/** Sticks in a pile; a pile that does not exist has none. */
	size(pile: number): number {
		return this.#piles[pile - 1] ?? 0;
	}

	remove(pile: number, sticks: number): void {
		this.#piles[pile - 1] -= sticks;
	}

	/** console.table draws the lines for us. */
	show(): void {
		console.table(Object.fromEntries(this.#piles.map((sticks, i) => [`Pile ${i + 1}`, { sticks }])));
	}
}
