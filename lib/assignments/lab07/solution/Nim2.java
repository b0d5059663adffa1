/** Nim again, against another person or against a computer that picks at random. */
public class Nim2 {
    /** A person's turn is the same as in Nim. */
    public static int turn(String name, int left) {
        return Nim.turn(name, left);
    }

    /** The computer's turn: 1, 2 or 3 beans at random, but never more than are left. */
    public static int computerTurn(int left) {
        return 1 + (int) (Math.random() * Math.min(3, left));
    }

    /** Asks whether 1 or 2 people are playing. */
    private static int askPeople() {
        int people = Keyboard.askInt("How many players, 1 or 2?  ");
        while (people != 1 && people != 2) {
            System.out.println("enter 1 to play the computer, or 2 to play each other");
            people = Keyboard.askInt("How many players, 1 or 2?  ");
        }
        return people;
    }

    /** Plays one game. */
    public static void main(String[] args) {
        int people = askPeople();
        String[] names = {Nim.askName(1), people == 2 ? Nim.askName(2) : "The computer"};
        int left = Nim.askBeans();
        for (int player = 0; left > 0; player = 1 - player) {
            if (player < people) {
                left -= turn(names[player], left);
            } else {
                int beans = computerTurn(left);
                System.out.println("The computer picks up " + beans + ".");
                left -= beans;
            }
            if (left == 0) {
                System.out.println(names[player] + " wins!");
            }
        }
    }
}
