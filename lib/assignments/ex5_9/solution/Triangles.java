import java.util.Arrays;
import java.util.Scanner;

/** Classifies triangles by their sides and by their angles. */
public class Triangles {
    private static final Scanner INPUT = new Scanner(System.in);

    /** Three equal sides, two, or none. The sides are in order, the shortest first. */
    private static String bySides(long[] sides) {
        if (sides[0] == sides[2]) {
            return "equilateral";
        }
        return sides[0] == sides[1] || sides[1] == sides[2] ? "isosceles" : "scalene";
    }

    /** Pythagoras: the largest angle faces the longest side, which is the last. */
    private static String byAngles(long[] sides) {
        long excess = sides[2] * sides[2] - (sides[0] * sides[0] + sides[1] * sides[1]);
        if (excess == 0) {
            return "right";
        }
        return excess > 0 ? "obtuse" : "acute";
    }

    /** What kind of triangle three lengths make, if any. */
    public static String classify(int a, int b, int c) {
        long[] sides = {a, b, c}; // As longs, so that their squares cannot overflow.
        Arrays.sort(sides);
        if (sides[0] + sides[1] <= sides[2]) {
            return "Triangle cannot be formed.";
        }
        return "Triangle possible: " + bySides(sides) + " and " + byAngles(sides) + ".";
    }

    /** The next whole number, on this line or a later one. The program ends if input has. */
    private static int readSide() {
        while (!INPUT.hasNextInt()) {
            if (!INPUT.hasNext()) {
                System.err.println("Input ended with no answer.");
                System.exit(1);
            }
            System.out.print(INPUT.next() + " is not a whole number. Enter that side again: ");
        }
        return INPUT.nextInt();
    }

    /** Goes on until it is given 0 0 0. */
    public static void main(String[] args) {
        while (true) {
            System.out.print("Enter three sides (0 0 0 to stop): ");
            int a = readSide();
            int b = readSide();
            int c = readSide();
            if (a == 0 && b == 0 && c == 0) {
                break;
            }
            System.out.println(a + " " + b + " " + c + " " + classify(a, b, c));
        }
        System.out.println("0 0 0 Program was terminated by user.");
    }
}
