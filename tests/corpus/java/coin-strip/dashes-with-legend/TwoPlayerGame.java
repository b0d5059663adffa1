public interface TwoPlayerGame {
    public boolean isGameOver();
    public boolean isValidMove(int cn, int ns);
    public void makeMove(int cn, int ns);
}
