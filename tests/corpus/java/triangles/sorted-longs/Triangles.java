// Sample submission, written for CS1 Labs.
import java.util.Arrays;
import java.util.Scanner;

// Classifies triangles by their sides and by their angles.
public class Triangles {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (true) {
            System.out.println("Provide three side lengths - 0 0 0 to terminate.");
            long[] sides = {input.nextLong(), input.nextLong(), input.nextLong()};
            if (sides[0] == 0 && sides[1] == 0 && sides[2] == 0) {
                break;
            }
            System.out.printf("%d %d %d ", sides[0], sides[1], sides[2]);

            Arrays.sort(sides); // now the longest side is last
            if (sides[0] <= 0 || sides[0] + sides[1] <= sides[2]) {
                System.out.println("Triangle cannot be formed.");
            } else {
                System.out.printf("Triangle possible: %s and %s.%n", bySides(sides), byAngles(sides));
            }
        }
        System.out.println("Program was terminated by user.");
    }

    // The sides must already be sorted.
    private static String bySides(long[] sides) {
        if (sides[0] == sides[2]) {
            return "equilateral";
        } else if (sides[0] == sides[1] || sides[1] == sides[2]) {
            return "isosceles";
        }
        return "scalene";
    }

    // Uses Pythagoras on the sorted sides.
    private static String byAngles(long[] sides) {
        long legs = sides[0] * sides[0] + sides[1] * sides[1];
        long longest = sides[2] * sides[2];
        if (longest == legs) {
            return "right";
        } else if (longest > legs) {
            return "obtuse";
        }
        return "acute";
    }
}
