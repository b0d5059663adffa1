public interface TwoPlayerGame
{
  public void displayBoard();
  public boolean isValidMove(int n, int dist);
  public void makeMove(int n, int dist);
  public boolean isGameOver();
}
