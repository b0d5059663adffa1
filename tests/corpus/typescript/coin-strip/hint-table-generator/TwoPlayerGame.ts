// Sample submission, written for CS1 Labs.
/** A game for two players in which the last to move wins. */
export interface TwoPlayerGame {
    /** The furthest the given coin can go (0 if stuck or unknown). */
    room(coin: number): number;
    /** Slides a coin to the left. */
    slide(coin: number, distance: number): void;
    /** Whether the game has ended. */
    isGameOver(): boolean;
}
