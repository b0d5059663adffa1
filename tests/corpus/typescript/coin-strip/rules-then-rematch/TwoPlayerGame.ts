// Sample submission, written for CS1 Labs.

/**
 * A turn-based game for two players.
 */
export interface TwoPlayerGame {
    /** @returns 0 or 1 */
    getPlayer(): number;
    /** @throws RangeError if the move breaks a rule */
    takeTurn(coinNumber: number, spaces: number): void;
    isGameOver(): boolean;
}
