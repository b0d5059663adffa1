/** A game that two players play in turn. Hand this file in unchanged. */
public interface TwoPlayerGame {
    /** Return this coin's square, counting from 0. */
    int getResource(int coin);

    /** Return whether the coin may move this far left. */
    boolean isValidMove(int coin, int spaces);

    /** Make the move if it is legal; return whether it was. */
    boolean setResource(int coin, int spaces);

    /** Return the player whose turn it is. */
    int getPlayer();

    /** Give the turn to this player. */
    void setPlayer(int player);

    /** Return whether no legal move is left. */
    boolean isGameOver();

    /** Print the strip, so that a player can choose a move. */
    void displayBoard();
}
