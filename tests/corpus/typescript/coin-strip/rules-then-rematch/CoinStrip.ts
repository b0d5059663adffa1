// Sample submission, written for CS1 Labs.
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

/**
 * The Silver Dollar Game. Each square holds a coin number, or 0 when empty.
 */
export class CoinStrip implements TwoPlayerGame {
    private squares: number[] = [];
    private coinCount: number = 3;
    private player: number = 0;

    /** Starts from a finished board and pushes empty squares into it. */
    public constructor() {
        while (this.coinCount < 8 && Math.random() < 0.5) {
            this.coinCount++;
        }
        for (let coin = 1; coin <= this.coinCount; coin++) {
            this.squares.push(coin);
        }
        for (let i = 0; i < this.coinCount + 3; i++) {
            this.squares.splice(Math.floor(Math.random() * this.squares.length), 0, 0);
        }
    }

    public getPlayer(): number {
        return this.player;
    }

    /** Moves a coin. The winner stays the current player. */
    public takeTurn(coinNumber: number, spaces: number): void {
        if (coinNumber < 1 || coinNumber > this.coinCount) {
            throw new RangeError(`The coins are numbered 1 to ${this.coinCount}.`);
        }
        if (spaces < 1) {
            throw new RangeError("A coin has to move at least one space to the left.");
        }
        const from = this.squares.indexOf(coinNumber);
        const to = from - spaces;
        if (to < 0) {
            throw new RangeError("That is past the end of the strip.");
        }
        if (this.squares.slice(to, from).some((square) => square !== 0)) {
            throw new RangeError("A coin may not land on or jump over another coin.");
        }
        this.squares[from] = 0;
        this.squares[to] = coinNumber;
        if (!this.isGameOver()) {
            this.player = 1 - this.player;
        }
    }

    public isGameOver(): boolean {
        return this.squares[this.coinCount - 1] === this.coinCount;
    }

    public toString(): string {
        const border = "+---".repeat(this.squares.length) + "+";
        const cells = this.squares.map((coin) => (coin === 0 ? "   " : `(${coin})`));
        return `${border}\n|${cells.join("|")}|\n${border}`;
    }
}

/** Reads a line, and leaves quietly if the input has ended. */
function read(question: string): string {
    return (prompt(question) ?? Deno.exit(0)).trim();
}

/** Plays one game between the two named players. */
function playGame(names: string[]): void {
    const game = new CoinStrip();
    console.log(game.toString());
    while (!game.isGameOver()) {
        const words = read(`${names[game.getPlayer()]}, please enter your move:`).split(/\s+/);
        try {
            if (words.length !== 2 || !words.every((word) => /^-?\d+$/.test(word))) {
                throw new SyntaxError("A move is a coin number followed by a number of spaces.");
            }
            game.takeTurn(Number(words[0]), Number(words[1]));
            console.log(game.toString());
        } catch (problem) {
            console.error("Sorry! " + (problem as Error).message);
        }
    }
    console.log(`Congratulations, ${names[game.getPlayer()]}! You have won.`);
}

function main(): void {
    console.log("Welcome to the Silver Dollar Game!");
    if (confirm("Would you like to read the rules?")) {
        console.log("Take turns sliding one coin to the left, without jumping or sharing.");
        console.log("Type the coin and the distance on one line. Whoever moves last wins.");
        alert("Ready?");
    }
    const names = [
        read("What is the first player's name?") || "Player 1",
        read("What is the second player's name?") || "Player 2",
    ];
    do {
        playGame(names);
    } while (confirm("Would you like a rematch?"));
    console.log("Thank you for playing.");
}

main();
