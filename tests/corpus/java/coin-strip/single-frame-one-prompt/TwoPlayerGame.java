// Sample submission, written for CS1 Labs.
/**
 * Two players take turns changing the values of some resources.
 */
public interface TwoPlayerGame {
    /** @return the current value of a resource */
    public int getResource(int resource);

    /** Gives a resource a new value. */
    public void setResource(int resource, int updatedValue);

    /** @return true if the resource may be given this value */
    public boolean isValidMove(int resource, int updatedValue);

    /** Prints the game. */
    public void displayBoard();

    /** @return true if the game is over */
    public boolean isGameOver();
}
