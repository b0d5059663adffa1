public interface TwoPlayerGame {
  public int getResource(int coin);
  public boolean isValidMove(int coin, int spaces);
  public boolean setResource(int coin, int spaces);
  public int getPlayer();
  public void setPlayer(int player);
  public boolean isGameOver();
  public void displayBoard();
}
