public interface TwoPlayerGame {
    public boolean isGameOver();
}
