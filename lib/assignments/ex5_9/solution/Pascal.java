/** Prints as many rows of Pascal's triangle as the user asks for. */
public class Pascal {
    private static final int MOST_ROWS = 20;

    /** A row begins and ends with 1, and each other entry is the sum of the two above it. */
    private static int[] rowBelow(int[] above) {
        int[] row = new int[above.length + 1];
        row[0] = 1;
        row[above.length] = 1;
        for (int place = 1; place < above.length; place++) {
            row[place] = above[place - 1] + above[place];
        }
        return row;
    }

    /** Each entry takes six columns, and each row starts three further left. */
    private static void printPascal(int count) {
        for (int[] row = {1}; row.length <= count; row = rowBelow(row)) {
            System.out.print(" ".repeat(3 * (count - row.length)) + "1");
            for (int place = 1; place < row.length; place++) {
                System.out.printf("%6d", row[place]);
            }
            System.out.println();
        }
    }

    /** Goes on until it is asked for 0 rows. */
    public static void main(String[] args) {
        int count = Keyboard.askInt("How many rows? (0 to stop) ");
        while (count != 0) {
            if (count < 0 || count > MOST_ROWS) {
                System.out.println("The number of rows must be from 0 to " + MOST_ROWS + ".");
            } else {
                System.out.println();
                printPascal(count);
            }
            count = Keyboard.askInt("How many rows? (0 to stop) ");
        }
    }
}
