// Sample submission, written for CS1 Labs.
// interface for the lab
public interface TwoPlayerGame {
    public boolean isGameOver();

    public boolean checkMove(int a, int b);

    public void moveCoin(int a, int b);

    public void printBoard();
}
