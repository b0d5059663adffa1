// Sample submission, written for CS1 Labs.
// The interface for lab 2.
export interface TwoPlayerGame {
	isGameOver(): boolean;
	isLegal(coin: number, spaces: number): boolean;
	move(coin: number, spaces: number): void;
}
