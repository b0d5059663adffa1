public interface TwoPlayerGame {
    /** null when the move is fine, otherwise the reason it is not */
    String problemWith(int coin, int steps);
    void slide(int coin, int steps);
    boolean isGameOver();
}
