import java.util.Scanner;

public class CoinStrip implements TwoPlayerGame {
    private static final Scanner INPUT = new Scanner(System.in);

    @Override
    public int getResource(int coin) {
        // TODO: return this coin's square, counting from 0.
        throw new UnsupportedOperationException("getResource is not written yet");
    }

    @Override
    public boolean isValidMove(int coin, int spaces) {
        // TODO: return whether the coin may move this far left.
        throw new UnsupportedOperationException("isValidMove is not written yet");
    }

    @Override
    public boolean setResource(int coin, int spaces) {
        // TODO: make the move if it is legal; return whether it was.
        throw new UnsupportedOperationException("setResource is not written yet");
    }

    @Override
    public int getPlayer() {
        // TODO: return the player whose turn it is.
        throw new UnsupportedOperationException("getPlayer is not written yet");
    }

    @Override
    public void setPlayer(int player) {
        // TODO: give the turn to this player.
        throw new UnsupportedOperationException("setPlayer is not written yet");
    }

    @Override
    public boolean isGameOver() {
        // TODO: return whether no legal move is left.
        throw new UnsupportedOperationException("isGameOver is not written yet");
    }

    @Override
    public void displayBoard() {
        // TODO: print the strip, so that a player can choose a move.
        throw new UnsupportedOperationException("displayBoard is not written yet");
    }

    public static void main(String[] args) {
        // TODO: set up a random board, and take moves from two players until one wins.
        System.out.println("CoinStrip is not written yet.");
    }
}
