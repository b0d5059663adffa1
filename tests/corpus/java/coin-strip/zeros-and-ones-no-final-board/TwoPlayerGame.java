// Sample submission, written for CS1 Labs.
/* The starter interface for the coin game. */
public interface TwoPlayerGame {
	public void setUp();

	public void printBoard();

	/* Returns false, changing nothing, if the move is illegal. */
	public boolean tryMove(int piece, int steps);

	public boolean isGameOver();
}
