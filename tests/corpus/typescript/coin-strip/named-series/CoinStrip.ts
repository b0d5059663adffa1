// Sample submission, written for CS1 Labs.
import { readSync } from "node:fs";
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

/* Silver Dollar Game with names, rematches and a running score. */
class CoinStrip implements TwoPlayerGame {
    private static readonly SIZE = 12;
    private positions: number[] = [];

    /* Picks 3 to 5 different squares, again if they are already packed left. */
    public newGame(): void {
        const count = Math.floor(Math.random() * 3) + 3;
        do {
            const chosen = new Set<number>();
            while (chosen.size < count) {
                chosen.add(Math.floor(Math.random() * CoinStrip.SIZE));
            }
            this.positions = [...chosen].sort((a, b) => a - b);
        } while (this.isGameOver());
    }

    public isValidMove(coin: number, spaces: number): boolean {
        if (coin < 1 || coin > this.positions.length) {
            return false;
        }
        const firstFree = coin == 1 ? 0 : this.positions[coin - 2] + 1;
        return spaces > 0 && this.positions[coin - 1] - spaces >= firstFree;
    }

    public makeMove(coin: number, spaces: number): void {
        this.positions[coin - 1] -= spaces;
    }

    public isGameOver(): boolean {
        for (let i = 0; i < this.positions.length; i++) {
            if (this.positions[i] != i) {
                return false;
            }
        }
        return true;
    }

    public toString(): string {
        const cells = new Array(CoinStrip.SIZE).fill("_");
        this.positions.forEach((position) => cells[position] = "O");
        return "|" + cells.join("|") + "|   " + this.positions.length + " coins, numbered from 1 on the left";
    }
}

/* Shows a question and returns the line that was typed. */
function ask(question: string): string {
    console.log(question);
    const byte = new Uint8Array(1);
    let answer = "";
    while (readSync(0, byte, 0, 1, null) == 1) {
        if (byte[0] == 10) {
            return answer.trim();
        }
        answer += String.fromCharCode(byte[0]);
    }
    Deno.exit(0);
}

function main(): void {
    const names = [ask("Who is player 1?") || "Player 1", ask("Who is player 2?") || "Player 2"];
    const score = [0, 0];
    const game = new CoinStrip();
    do {
        game.newGame();
        console.log(game.toString());
        let turn = 0;
        while (!game.isGameOver()) {
            const move = ask("Your move, " + names[turn] + " (coin number, space, distance).").match(/^(\d+)\s+(\d+)$/);
            if (move == null || !game.isValidMove(Number(move[1]), Number(move[2]))) {
                console.log("Sorry " + names[turn] + ", the rules don't allow that.");
                continue;
            }
            game.makeMove(Number(move[1]), Number(move[2]));
            console.log(game.toString());
            turn = 1 - turn;
        }
        // the player whose turn it would be is stuck
        score[1 - turn]++;
        console.log(names[turn] + " loses, and " + names[1 - turn] + " gets the point.");
        console.log("Score: " + names[0] + " " + score[0] + ", " + names[1] + " " + score[1]);
    } while (ask("Rematch? y/n").toLowerCase().startsWith("y"));
}

main();
