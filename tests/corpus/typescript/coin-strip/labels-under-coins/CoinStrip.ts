// Sample submission, written for CS1 Labs.
import type { TwoPlayerGame } from "./TwoPlayerGame.ts";

class CoinStrip implements TwoPlayerGame
{
    private static readonly SIZE: number = 14;
    private board: boolean[];   // true where there is a coin
    private numCoins: number;
    private player: number;

    public constructor()
    {
        this.board = new Array(CoinStrip.SIZE).fill(false);
        this.numCoins = Math.floor(Math.random() * 4) + 3;
        this.player = 1;

        // square 0 is left empty so the game can't start out won
        let placed = 0;
        while (placed < this.numCoins)
        {
            const spot = Math.floor(Math.random() * (CoinStrip.SIZE - 1)) + 1;
            if (!this.board[spot])
            {
                this.board[spot] = true;
                placed++;
            }
        }
    }

    // Returns the square of a coin, or -1 if there is no such coin.
    private find(coinNumber: number): number
    {
        let seen = 0;
        for (let i = 0; i < this.board.length; i++)
        {
            if (this.board[i] && ++seen == coinNumber)
            {
                return i;
            }
        }
        return -1;
    }

    public isGameOver(): boolean
    {
        return this.find(this.numCoins) == this.numCoins - 1;
    }

    public isLegal(coinNumber: number, numSpaces: number): boolean
    {
        const start = this.find(coinNumber);
        if (start == -1 || numSpaces < 1 || numSpaces > start)
        {
            return false;
        }
        return !this.board.slice(start - numSpaces, start).includes(true);
    }

    public takeTurn(coinNumber: number, numSpaces: number): void
    {
        const start = this.find(coinNumber);
        this.board[start] = false;
        this.board[start - numSpaces] = true;
        if (!this.isGameOver())
        {
            this.player = this.player % 2 + 1;
        }
    }

    public getPlayer(): number
    {
        return this.player;
    }

    // The strip, with each coin's number on the line below it.
    public toString(): string
    {
        let strip = "|";
        let labels = " ";
        let count = 0;
        for (const hasCoin of this.board)
        {
            strip += hasCoin ? "o|" : "_|";
            labels += hasCoin ? ++count + " " : "  ";
        }
        return strip + "\n" + labels + "\n";
    }

    public static main(): void
    {
        const game = new CoinStrip();
        print(game.toString());
        while (!game.isGameOver())
        {
            print("It is player " + game.getPlayer() + "'s turn.\nEnter move: ");
            const line = nextLine();
            if (line == null)
            {
                return;
            }
            try
            {
                const tokens = line.trim().split(/\s+/).map(Number);
                if (tokens.length != 2 || !tokens.every(Number.isInteger))
                {
                    throw new Error("Input must be two integers.");
                }
                if (!game.isLegal(tokens[0], tokens[1]))
                {
                    throw new Error("That move is not legal.");
                }
                game.takeTurn(tokens[0], tokens[1]);
                print(game.toString());
            }
            catch (mistake)
            {
                print((mistake as Error).message + "\n");
            }
        }
        print("Game over. The winner is player " + game.getPlayer() + ".\n");
    }
}

// Like System.out.print
function print(text: string): void
{
    Deno.stdout.writeSync(new TextEncoder().encode(text));
}

// Like Scanner.nextLine, but gives null at the end of the input
function nextLine(): string | null
{
    const buffer = new Uint8Array(1);
    let line = "";
    while (Deno.stdin.readSync(buffer) != null)
    {
        if (buffer[0] == 10)
        {
            return line;
        }
        line += String.fromCharCode(buffer[0]);
    }
    return line == "" ? null : line;
}

CoinStrip.main();
