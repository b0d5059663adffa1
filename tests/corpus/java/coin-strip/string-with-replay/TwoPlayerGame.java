// Sample submission, written for CS1 Labs.
/** A game for two people. */
public interface TwoPlayerGame {
  /** Checks a move. */
  public boolean isValidMove(int item, int amount);

  /** Applies a move. */
  public void update(int item, int amount);

  /** Checks for the end of the game. */
  public boolean isGameOver();
}
