// Sample submission, written for CS1 Labs.
// Interface for a board game with two players.
public interface TwoPlayerGame
{
   void draw();                          // show the board
   boolean canMove(int from, int by);    // check a move
   void slide(int from, int by);         // make a move
   boolean isGameOver();                 // check for the end
}
