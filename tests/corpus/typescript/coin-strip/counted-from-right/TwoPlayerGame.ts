// Sample submission, written for CS1 Labs.
// What any two player game has to be able to do.
export interface TwoPlayerGame {
    isGameOver(): boolean;
    isValidMove(coin: number, distance: number): boolean;
    makeMove(coin: number, distance: number): void;
    getPlayer(): number;
}
