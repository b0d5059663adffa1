// Sample submission, written for CS1 Labs.
// Methods that the game class must have.
export interface TwoPlayerGame
{
    isGameOver(): boolean;
    isLegal(coinNumber: number, numSpaces: number): boolean;
    takeTurn(coinNumber: number, numSpaces: number): void;
    getPlayer(): number;
}
