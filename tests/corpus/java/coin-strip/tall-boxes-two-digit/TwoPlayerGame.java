// Sample submission, written for CS1 Labs.
/** A game in which two players take turns moving a resource. */
public interface TwoPlayerGame {
    /** Says whether the rules allow the move. */
    public boolean isValidMove(int resource, int amount);

    /** Makes a move that is known to be valid. */
    public void makeMove(int resource, int amount);

    /** Prints the state of the game. */
    public void displayBoard();

    /** Says whether the game has ended. */
    public boolean isGameOver();
}
