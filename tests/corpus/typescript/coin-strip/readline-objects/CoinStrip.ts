import * as readline from "node:readline";
import process from "node:process";
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

class Coin {
    public square: number;
    constructor(square: number) {
        this.square = square;
    }
}

export class CoinStrip implements TwoPlayerGame {
    private coins: Coin[] = [];
    private width: number;
    public current: string = "One";

    constructor() {
        let square = 0; // square 0 starts empty so there is always a move
        for (let n = roll(3, 5); n > 0; n--) {
            square += roll(1, 3);
            this.coins.push(new Coin(square));
        }
        this.width = square + 1;
    }

    private room(index: number): number {
        const before = index === 0 ? -1 : this.coins[index - 1].square;
        return this.coins[index].square - before - 1;
    }

    public tryMove(index: number, spaces: number): boolean {
        if (index < 0 || index >= this.coins.length) return false;
        if (spaces <= 0 || spaces > this.room(index)) return false;
        this.coins[index].square -= spaces;
        return true;
    }

    public isGameOver(): boolean {
        for (let i = 0; i < this.coins.length; i++) {
            if (this.room(i) > 0) return false;
        }
        return true;
    }

    public print(): void {
        let row = "";
        for (let s = 0; s < this.width; s++) {
            const i = this.coins.findIndex((c) => c.square === s);
            row += i < 0 ? " - " : "(" + i + ")";
        }
        console.log("\n" + row + "\n");
    }
}

function roll(low: number, high: number): number {
    return low + Math.floor(Math.random() * (high - low + 1));
}

async function main() {
    const strip = new CoinStrip();
    const rl = readline.createInterface({ input: process.stdin });
    const nudge = () => process.stdout.write("Player " + strip.current + " - enter coin number and spaces: ");
    strip.print();
    nudge();
    for await (const line of rl) {
        const nums = line.trim().split(/\s+/).map(Number);
        if (nums.length !== 2 || !nums.every(Number.isInteger)) {
            console.log("Bad input, two integers are needed.");
        } else if (!strip.tryMove(nums[0], nums[1])) {
            console.log("Invalid move.");
        } else {
            strip.print();
            if (strip.isGameOver()) {
                console.log("Winner: Player " + strip.current);
                break;
            }
            strip.current = strip.current === "One" ? "Two" : "One";
        }
        nudge();
    }
    rl.close();
}

await main();
