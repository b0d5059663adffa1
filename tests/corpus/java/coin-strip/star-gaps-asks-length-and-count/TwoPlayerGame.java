// Sample submission, written for CS1 Labs.
/**
 * Rules shared by our two player games.
 */
public interface TwoPlayerGame {

    /** Starts a game on a board of the given size. */
    void newGame(int size, int pieces);

    /** Tests a move. */
    boolean validMove(int piece, int distance);

    /** Updates the board. */
    void movePiece(int piece, int distance);

    /** Tests for a win. */
    boolean isGameOver();
}
