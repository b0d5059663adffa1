// Sample submission, written for CS1 Labs.
import { createInterface } from "node:readline";
import process from "node:process";
import { type TwoPlayerGame } from "./TwoPlayerGame.ts";

// The coins queue up towards a wall on the left. Coin 1 is at the back (right).
export class CoinStrip implements TwoPlayerGame {
    private places: number[] = []; // places[0] is the square of coin 1
    private length: number;
    private player = 1;

    constructor() {
        const coins = Math.floor(Math.random() * 3) + 3;
        let square = Math.floor(Math.random() * 3) + 1; // never against the wall
        for (let i = 0; i < coins; i++) {
            this.places.unshift(square);
            square += Math.floor(Math.random() * 3) + 1;
        }
        this.length = square;
    }

    public getPlayer(): number {
        return this.player;
    }

    // over when the back coin is as far forward as it could ever be
    public isGameOver(): boolean {
        return this.places[0] === this.places.length - 1;
    }

    // a coin has to stop before the next coin or the wall
    public isValidMove(coin: number, distance: number): boolean {
        if (coin < 1 || coin > this.places.length || distance < 1) return false;
        const obstacle = coin === this.places.length ? -1 : this.places[coin];
        return this.places[coin - 1] - distance > obstacle;
    }

    public makeMove(coin: number, distance: number): void {
        this.places[coin - 1] -= distance;
        if (!this.isGameOver()) this.player = 3 - this.player;
    }

    public toString(): string {
        let picture = "WALL|";
        for (let square = 0; square < this.length; square++) {
            const index = this.places.indexOf(square);
            picture += index >= 0 ? `(${index + 1})` : " . ";
        }
        return picture;
    }
}

async function main() {
    const strip = new CoinStrip();
    const keyboard = createInterface({ input: process.stdin });
    console.log("Slide coins toward the wall. Type the coin and the distance, e.g. 1 2. Last move wins.");
    process.stdout.write(`${strip}\nP${strip.getPlayer()}> `);
    for await (const line of keyboard) {
        const match = line.match(/^\s*(\d+)\s+(\d+)\s*$/);
        if (match && strip.isValidMove(+match[1], +match[2])) {
            strip.makeMove(+match[1], +match[2]);
        } else {
            console.log("Nothing moved, it is still your go.");
        }
        console.log(`${strip}`);
        if (strip.isGameOver()) {
            console.log(`GG! P${strip.getPlayer()} beats P${3 - strip.getPlayer()}.`);
            break;
        }
        process.stdout.write(`P${strip.getPlayer()}> `);
    }
    keyboard.close();
}

await main();
