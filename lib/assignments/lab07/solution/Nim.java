/** Nim for two players: take 1 to 3 beans a turn, and whoever takes the last one wins. */
public class Nim {
    /** One player's turn: asks until the pick is legal, and returns it. */
    public static int turn(String name, int left) {
        String question = name + ", how many beans to pick up?";
        int beans = Keyboard.askInt(question + " (" + left + " left)  ");
        while (beans < 1 || beans > 3 || beans > left) {
            if (beans < 1 || beans > 3) {
                System.out.println("number of beans must be 1, 2, or 3");
            } else {
                System.out.println("can't pick up more beans than are left");
            }
            beans = Keyboard.askInt(question + "  ");
        }
        return beans;
    }

    /** Asks for the name of player 1 or 2 until it is not blank. */
    public static String askName(int player) {
        String name = Keyboard.askLine("Player " + player + ", enter your name: ");
        while (name.isEmpty()) {
            System.out.println("A name cannot be blank.");
            name = Keyboard.askLine("Player " + player + ", enter your name: ");
        }
        return name;
    }

    /** Asks how many beans the game starts with. */
    public static int askBeans() {
        int beans = Keyboard.askInt("How many beans to start?  ");
        while (beans < 1) {
            System.out.println("there must be at least 1 bean");
            beans = Keyboard.askInt("How many beans to start?  ");
        }
        return beans;
    }

    /** Plays one game. */
    public static void main(String[] args) {
        String[] names = {askName(1), askName(2)};
        int left = askBeans();
        for (int player = 0; left > 0; player = 1 - player) {
            left -= turn(names[player], left);
            if (left == 0) {
                System.out.println(names[player] + ", you win!");
            }
        }
    }
}
