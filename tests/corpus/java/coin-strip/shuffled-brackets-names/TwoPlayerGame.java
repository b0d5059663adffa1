// Sample submission, written for CS1 Labs.
// Methods that every two player game needs.
public interface TwoPlayerGame {
  // true if the move obeys the rules
  boolean isLegal(int piece, int distance);

  // carries out a legal move
  void move(int piece, int distance);

  // true if nobody can move
  boolean isGameOver();
}
