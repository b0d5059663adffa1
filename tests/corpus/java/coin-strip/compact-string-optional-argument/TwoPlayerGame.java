// Sample submission, written for CS1 Labs.
/** The smallest possible two player game. */
public interface TwoPlayerGame {
    /** Makes the move if it is legal, and returns whether it did. */
    public boolean move(int which, int count);

    /** Returns whether the game is finished. */
    public boolean isGameOver();
}
