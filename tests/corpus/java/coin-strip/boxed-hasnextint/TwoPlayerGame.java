/** What a game for two people has to be able to do. */
public interface TwoPlayerGame {
    boolean isValidMove(int coin, int spaces);
    void makeMove(int coin, int spaces);
    boolean isGameOver();
}
