// Sample submission, written for CS1 Labs.
/* A game for two that can be played more than once. */
export interface TwoPlayerGame {
    newGame(): void;
    isValidMove(coin: number, spaces: number): boolean;
    makeMove(coin: number, spaces: number): void;
    isGameOver(): boolean;
}
