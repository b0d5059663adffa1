// Sample submission, written for CS1 Labs.
/** A move, as typed by a player. */
export type Move = { coin: number; spaces: number };

/** The operations of a turn based game. */
export interface TwoPlayerGame {
	setUp(): void;
	allows(move: Move): boolean;
	play(move: Move): void;
	isGameOver(): boolean;
}
