// Sample submission, written for CS1 Labs.
// Lab 2. The strip is an array of booleans, true means there is a coin.
// You say which coin you want by the number of the square it is on.
import { TwoPlayerGame } from "./TwoPlayerGame.ts";

class CoinStrip implements TwoPlayerGame {
	private squares: boolean[] = [];
	private numCoins: number = 0;

	// flip a coin for every square, start over if the board is no good
	public constructor() {
		while (this.numCoins < 3 || this.isGameOver()) {
			this.numCoins = 0;
			for (let i = 0; i < 13; i++) {
				this.squares[i] = Math.random() < 0.35;
				if (this.squares[i]) {
					this.numCoins++;
				}
			}
		}
	}

	// every square on the way has to exist and be empty
	public isLegal(which: number, howFar: number): boolean {
		if (this.squares[which] !== true || !Number.isInteger(howFar) || howFar < 1) {
			return false;
		}
		for (let step = 1; step <= howFar; step++) {
			if (which - step < 0 || this.squares[which - step]) {
				return false;
			}
		}
		return true;
	}

	public move(which: number, howFar: number): void {
		this.squares[which] = false;
		this.squares[which - howFar] = true;
	}

	// the first empty square comes after all the coins
	public isGameOver(): boolean {
		return !this.squares.slice(0, this.numCoins).includes(false);
	}

	// coins on top and square numbers underneath
	public printBoard(): void {
		let top = "";
		let bottom = "";
		for (let i = 0; i < this.squares.length; i++) {
			top += this.squares[i] ? "[$] " : "[ ] ";
			bottom += (" " + i).padEnd(4);
		}
		console.log(top);
		console.log(bottom);
	}

	public static main(): void {
		console.log("To move, type the square number under a coin and how many spaces to move it left.");
		const game = new CoinStrip();
		let player = 1;
		game.printBoard();
		while (!game.isGameOver()) {
			console.log("It is player " + player + "'s turn.");
			const line = prompt("Enter move:");
			if (line == null) {
				return;
			}
			const parts = line.trim().split(/\s+/);
			if (parts.length == 2 && game.isLegal(Number(parts[0]), Number(parts[1]))) {
				game.move(Number(parts[0]), Number(parts[1]));
				game.printBoard();
				if (game.isGameOver()) {
					console.log("Player " + player + " made the last move and won the game.");
				}
				player = 3 - player;
			} else {
				console.log("You can't do that.");
			}
		}
	}
}

CoinStrip.main();
