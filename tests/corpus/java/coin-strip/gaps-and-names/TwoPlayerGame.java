// Sample submission, written for CS1 Labs.
/** What a two player game has to be able to do. */
public interface TwoPlayerGame {
   boolean canMove(int piece, int steps);

   void doMove(int piece, int steps);

   boolean isGameOver();
}
