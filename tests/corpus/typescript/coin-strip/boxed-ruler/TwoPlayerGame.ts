// Sample submission, written for CS1 Labs.
/** What any two player game has to be able to do. */
export interface TwoPlayerGame {
    isValidMove(coin: number, spaces: number): boolean;
    makeMove(coin: number, spaces: number): void;
    isGameOver(): boolean;
    displayBoard(): void;
}
