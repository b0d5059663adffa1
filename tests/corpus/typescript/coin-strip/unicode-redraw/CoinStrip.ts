// Sample submission, written for CS1 Labs.
// Full-screen Silver Dollar Game.
import type TwoPlayerGame from "./TwoPlayerGame.ts";
import { framed, gold, red, wipe } from "./screen.ts";

type Move = { coin: number; distance: number };

export default class CoinStrip implements TwoPlayerGame<Move> {
    private static readonly LENGTH = 16;
    private positions: number[] = [];

    /** Drops 3 to 6 coins on distinct squares until the board is playable. */
    constructor() {
        const count = 3 + Math.floor(Math.random() * 4);
        while (this.isGameOver()) {
            const taken = new Set<number>();
            while (taken.size < count) {
                taken.add(Math.floor(Math.random() * CoinStrip.LENGTH));
            }
            this.positions = [...taken].sort((a, b) => a - b);
        }
    }

    objection({ coin, distance }: Move): string | null {
        if (!Number.isInteger(coin) || !Number.isInteger(distance)) return "Two whole numbers, please.";
        const from = this.positions[coin - 1];
        if (from === undefined) return "No such coin.";
        if (distance < 1) return "Coins must go left by at least one square.";
        if (from - distance < 0) return "It would fall off the strip.";
        if (from - distance <= (this.positions[coin - 2] ?? -1)) return "Another coin is in the way.";
        return null;
    }

    play({ coin, distance }: Move): void {
        this.positions[coin - 1] -= distance;
    }

    isGameOver(): boolean {
        return this.positions.every((square, index) => square === index);
    }

    /** Redraws everything, with each coin's number under it. */
    draw(): void {
        const labels = Array.from({ length: CoinStrip.LENGTH }, (_, i) => this.positions.indexOf(i) + 1);
        wipe();
        console.log(gold("SILVER DOLLAR") + "  ·  the last move wins\n");
        console.log(framed(labels.map((label) => label ? gold("●") : " ")));
        console.log(labels.map((label) => `  ${label || " "} `).join(""));
    }
}

if (import.meta.main) {
    const strip = new CoinStrip();
    const players = ["Sun", "Moon"];
    let complaint: string | null = null;

    while (true) {
        strip.draw();
        if (strip.isGameOver()) {
            // the list was already flipped after the winning move
            console.log(`🏆 ${players[1]} takes the game!`);
            break;
        }
        if (complaint) console.log(red("✗ " + complaint));
        const line = prompt(`${players[0]} to play (coin distance) ❯`);
        if (line === null) break;

        const words = line.trim().split(/\s+/);
        const move = { coin: Number(words[0]), distance: words.length === 2 ? Number(words[1]) : NaN };
        complaint = strip.objection(move);
        if (!complaint) {
            strip.play(move);
            players.reverse();
        }
    }
}
