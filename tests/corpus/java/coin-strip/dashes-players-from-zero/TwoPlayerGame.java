// Sample submission, written for CS1 Labs.
/** A turn-based game for player 0 and player 1. */
public interface TwoPlayerGame
{
    /** @return the player whose turn it is */
    public int getPlayer();

    /** @return whether the move is allowed */
    public boolean isValidMove(int resource, int amount);

    /** Makes the move and passes the turn. */
    public void takeATurn(int resource, int amount);

    /** @return whether the game has ended */
    public boolean isGameOver();
}
