// Sample submission, written for CS1 Labs.
// things every two player game needs
public interface TwoPlayerGame {
  public boolean isLegal(int piece, int amount);

  public void move(int piece, int amount);

  public boolean isGameOver();
}
