// Sample submission, written for CS1 Labs.

/** What the main loop needs from a game. */
export default interface TwoPlayerGame<Move> {
    /** Explains why a move is illegal, or gives null if it is fine. */
    objection(move: Move): string | null;
    play(move: Move): void;
    isGameOver(): boolean;
}
