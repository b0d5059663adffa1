// Sample submission, written for CS1 Labs.
/* The methods for a game with two players. */
public interface TwoPlayerGame
{
	public boolean tryMove(int which, int howFar);

	public void switchPlayer();

	public boolean isGameOver();
}
