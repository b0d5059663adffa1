// Sample submission, written for CS1 Labs.
/** A game played with numbered pieces. */
public interface TwoPlayerGame {
   /** How many pieces there are. */
   int pieceCount();

   /** The longest move a piece can make right now. */
   int maxMove(int piece);

   /** Moves a piece. */
   void advance(int piece, int spaces);

   /** Whether the game is done. */
   boolean isGameOver();
}
