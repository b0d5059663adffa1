// Sample submission, written for CS1 Labs.
/** A game where two players take turns. */
public interface TwoPlayerGame {
    /** Returns true if the move follows the rules. */
    public boolean isValidMove(int resource, int amount);

    /** Carries out a valid move. */
    public void makeMove(int resource, int amount);

    /** Returns true if there are no moves left. */
    public boolean isGameOver();

    /** Prints the game. */
    public void displayBoard();
}
