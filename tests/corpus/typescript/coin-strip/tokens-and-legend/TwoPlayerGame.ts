// Sample submission, written for CS1 Labs.
// interface for the coin game
export interface TwoPlayerGame {
   isValidMove(cn: number, ns: number): boolean;
   makeMove(cn: number, ns: number): void;
   displayBoard(): void;
   isGameOver(): boolean;
}
