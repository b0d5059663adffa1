// Sample submission, written for CS1 Labs.
import { inputLines } from "./input.ts";
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

export class CoinStrip implements TwoPlayerGame {
    /** The square of each coin. Squares and coins both count from 1. */
    private readonly squareOf: number[];
    private readonly size: number;

    constructor() {
        const coinCount = 3 + Math.floor(Math.random() * 4);
        this.size = 10 + Math.floor(Math.random() * 6);
        do {
            // start with a full strip and take coins away at random
            this.squareOf = Array.from({ length: this.size }, (_, i) => i + 1);
            while (this.squareOf.length > coinCount) {
                this.squareOf.splice(Math.floor(Math.random() * this.squareOf.length), 1);
            }
        } while (this.isGameOver());
    }

    public room(coin: number): number {
        if (!Number.isInteger(coin) || coin < 1 || coin > this.squareOf.length) return 0;
        return this.squareOf[coin - 1] - (this.squareOf[coin - 2] ?? 0) - 1;
    }

    public slide(coin: number, distance: number): void {
        this.squareOf[coin - 1] -= distance;
    }

    public isGameOver(): boolean {
        return this.squareOf.at(-1) === this.squareOf.length;
    }

    /** Prints the strip and then a line about each coin. */
    public print(): void {
        let header = "Square:";
        let row = "Coins: ";
        for (let square = 1; square <= this.size; square++) {
            header += String(square).padStart(3);
            row += this.squareOf.includes(square) ? "  $" : "  .";
        }
        console.log(`\n${header}\n${row}`);
        this.squareOf.forEach((square, index) => {
            const room = this.room(index + 1);
            const hint = room > 0 ? `can move up to ${room}` : "stuck";
            console.log(`  coin ${index + 1} is on square ${square} (${hint})`);
        });
    }
}

export async function main(): Promise<void> {
    const strip = new CoinStrip();
    let [current, other] = ["Red", "Blue"];
    const request = () => console.log(`${current} to play. Give <coin> <distance>, or q to quit.`);

    strip.print();
    request();
    for await (const line of inputLines()) {
        if (line.trim() === "q") return;
        const numbers = line.trim().split(/\s+/).map(Number);
        const [coin, distance] = numbers;
        if (numbers.length !== 2 || !numbers.every(Number.isInteger)) {
            console.log("I did not understand that.");
        } else if (distance < 1 || distance > strip.room(coin)) {
            console.log(`Coin ${coin} cannot move ${distance}.`);
        } else {
            strip.slide(coin, distance);
            console.log(`${current} slid coin ${coin} left by ${distance}.`);
            strip.print();
            if (strip.isGameOver()) {
                console.log(`${other} has no move, so ${current} wins.`);
                return;
            }
            [current, other] = [other, current];
        }
        request();
    }
}

if (import.meta.main) await main();
