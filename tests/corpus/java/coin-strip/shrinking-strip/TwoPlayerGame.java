// Sample submission, written for CS1 Labs.
/** What the lab asks a game to provide. */
public interface TwoPlayerGame {
  /** Checks a move. */
  boolean legalMove(int cn, int ns);

  /** Applies a move. */
  void applyMove(int cn, int ns);

  /** Checks for the end of the game. */
  boolean isGameOver();

  /** The board as text. */
  String toString();
}
