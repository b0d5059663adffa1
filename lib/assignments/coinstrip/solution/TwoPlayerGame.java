// A sample submission, written for CS1 Labs.

/** A game in which two players take turns to change numbered resources. */
public interface TwoPlayerGame {
    int getResource(int coin);

    boolean isValidMove(int coin, int spaces);

    boolean setResource(int coin, int spaces);

    int getPlayer();

    void setPlayer(int player);

    boolean isGameOver();

    void displayBoard();
}
