// Sample submission, written for CS1 Labs.
// Interface for turn based games
public interface TwoPlayerGame {
    public int getPlayer();

    public boolean isValidMove(int resource, int amount);

    public void takeATurn(int resource, int amount);

    public boolean isGameOver();

    public void displayBoard();
}
