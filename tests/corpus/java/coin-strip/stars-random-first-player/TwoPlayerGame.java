// Sample submission, written for CS1 Labs.
package coinstrip;

/** A game that knows whose turn it is. */
public interface TwoPlayerGame {
    /** The player to move, 1 or 2. */
    int currentPlayer();

    /** Gives the turn to the other player. */
    void switchPlayer();

    /** Plays a move if it is legal and says whether it was. */
    boolean play(int item, int amount);

    /** True once somebody has won. */
    boolean isGameOver();
}
