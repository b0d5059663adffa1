/** What every turn-based game for two must offer. */
public interface TwoPlayerGame {
    boolean isGameOver();
    void makeMove(int piece, int amount);
    void displayBoard();
}
