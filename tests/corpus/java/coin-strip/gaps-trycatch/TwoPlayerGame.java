// methods shared by two player games
public interface TwoPlayerGame {
	boolean isGameOver();
	boolean isValidMove(int cn, int ns);
	void makeMove(int cn, int ns);
}
