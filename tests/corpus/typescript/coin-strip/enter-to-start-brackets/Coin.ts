// Sample submission, written for CS1 Labs.
/** One coin. It knows its number and where it is. */
export class Coin {
	public readonly id: number;
	public square: number;

	constructor(id: number, square: number) {
		this.id = id;
		this.square = square;
	}
}
