// Sample submission, written for CS1 Labs.
import { Coin } from "./Coin.ts";
import type { Move, TwoPlayerGame } from "./TwoPlayerGame.ts";

const SQUARES = 12;

export default class CoinStrip implements TwoPlayerGame {
	private coins: Coin[] = [];

	/** Deals coins until there are enough and the game is playable. */
	public setUp(): void {
		do {
			this.coins = [];
			for (let square = 0; square < SQUARES; square++) {
				if (Math.random() < 0.35) {
					this.coins.push(new Coin(this.coins.length + 1, square));
				}
			}
		} while (this.coins.length < 3 || this.coins.length > 8 || this.isGameOver());
	}

	private coinAt(square: number): Coin | undefined {
		return this.coins.find((coin) => coin.square === square);
	}

	/** Every square on the way has to exist and be empty. */
	public allows(move: Move): boolean {
		const coin = this.coins.find((candidate) => candidate.id === move.coin);
		if (!coin || move.spaces < 1) return false;
		for (let step = 1; step <= move.spaces; step++) {
			if (coin.square - step < 0 || this.coinAt(coin.square - step)) return false;
		}
		return true;
	}

	public play(move: Move): void {
		this.coins[move.coin - 1].square -= move.spaces;
	}

	public isGameOver(): boolean {
		return !this.coins.some((coin) => this.allows({ coin: coin.id, spaces: 1 }));
	}

	public toString(): string {
		let text = "";
		for (let square = 0; square < SQUARES; square++) {
			const coin = this.coinAt(square);
			text += coin ? `[C${coin.id}]` : "[  ]";
		}
		return `${text}  (${this.coins.length} coins)`;
	}
}

/** Turns a line into a move, or null if it is not two integers. */
function parseMove(line: string): Move | null {
	const found = /^(-?\d+)\s+(-?\d+)$/.exec(line.trim());
	return found && { coin: parseInt(found[1]), spaces: parseInt(found[2]) };
}

function main(): void {
	console.log(`THE SILVER DOLLAR GAME
Rules:
  1. Coins only move left, by 1 or more squares.
  2. Coins may not share a square or jump each other.
  3. The last player to move is the winner.
To move coin C2 one square, type 2 1`);
	alert("Ready to begin?");

	const game = new CoinStrip();
	game.setUp();
	let moves = 0;
	let player = "";
	while (!game.isGameOver()) {
		player = moves % 2 === 0 ? "Player One" : "Player Two";
		console.log(`\n--- Turn ${moves + 1}: ${player} ---`);
		console.log(game.toString());

		let line = prompt("Enter move:");
		while (true) {
			if (line === null) return;
			const move = parseMove(line);
			if (move && game.allows(move)) {
				game.play(move);
				break;
			}
			line = prompt("Invalid, please re-enter:");
		}
		moves++;
	}
	console.log("\n" + game.toString());
	console.log(`No moves remain. ${player} has won after ${moves} moves.`);
}

if (import.meta.main) main();
