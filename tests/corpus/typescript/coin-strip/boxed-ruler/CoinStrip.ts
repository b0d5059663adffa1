// Sample submission, written for CS1 Labs.
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

/** The Silver Dollar Game. Stores the square each coin is on. */
export class CoinStrip implements TwoPlayerGame {
    private positions: number[] = [];
    private length: number;

    /** Makes a board of 3 to 6 coins that is not already won. */
    constructor() {
        const count = 3 + Math.floor(Math.random() * 4);
        this.length = count * 2 + 3;
        do {
            const chosen = new Set<number>();
            while (chosen.size < count) {
                chosen.add(Math.floor(Math.random() * this.length));
            }
            this.positions = [...chosen].sort((a, b) => a - b);
        } while (this.isGameOver());
    }

    /** Coins are numbered from 1, starting at the left. */
    public isValidMove(coin: number, spaces: number): boolean {
        if (!Number.isInteger(coin) || !Number.isInteger(spaces)) return false;
        if (coin < 1 || coin > this.positions.length || spaces < 1) return false;
        const blocker = coin === 1 ? -1 : this.positions[coin - 2];
        return this.positions[coin - 1] - spaces > blocker;
    }

    public makeMove(coin: number, spaces: number): void {
        this.positions[coin - 1] -= spaces;
    }

    public isGameOver(): boolean {
        return this.positions.every((square, index) => square === index);
    }

    /** Draws the boxes with the square numbers underneath. */
    public displayBoard(): void {
        const border = "+" + "---+".repeat(this.length);
        let cells = "|";
        let ruler = "";
        for (let square = 0; square < this.length; square++) {
            const index = this.positions.indexOf(square);
            cells += index < 0 ? "   |" : ` ${index + 1} |`;
            ruler += String(square).padStart(3) + " ";
        }
        console.log([border, cells, border, ruler].join("\n"));
    }
}

function main(): void {
    const game = new CoinStrip();
    let player = 1;
    console.log("Welcome to the Silver Dollar Game!");
    console.log("Type a coin number and how many spaces to move it left, like: 3 2");
    game.displayBoard();

    while (!game.isGameOver()) {
        const line = prompt(`Player ${player}, enter move:`);
        if (line === null) return;
        const parts = line.trim().split(/\s+/).map(Number);
        if (parts.length !== 2 || !game.isValidMove(parts[0], parts[1])) {
            console.log("Illegal move. Try again.");
            continue;
        }
        game.makeMove(parts[0], parts[1]);
        game.displayBoard();
        if (game.isGameOver()) {
            console.log(`Player ${player} wins!`);
        }
        player = 3 - player;
    }
}

if (import.meta.main) {
    main();
}
