// Sample submission, written for CS1 Labs.
// The methods every two player game has to have.
export interface TwoPlayerGame {
	isLegal(which: number, howFar: number): boolean;
	move(which: number, howFar: number): void;
	isGameOver(): boolean;
	printBoard(): void;
}
