// Sample submission, written for CS1 Labs.
// Given to us with the lab.
public interface TwoPlayerGame {
  // Returns what is wrong with a move, or null if it is legal.
  public String checkMove(int where, int howFar);

  public void doMove(int where, int howFar);

  public void print();

  public boolean isGameOver();
}
