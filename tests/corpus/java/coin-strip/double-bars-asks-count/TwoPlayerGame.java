// Sample submission, written for CS1 Labs.
/*
 * A game that is played one turn at a time.
 */
public interface TwoPlayerGame
{
	/* Shows the players the board. */
	public void showBoard();

	/* Gets a legal move from the player and makes it. */
	public void takeTurn(int player);

	/* True when there are no moves left. */
	public boolean isGameOver();
}
