// A sample submission, written for CS1 Labs.

import java.util.Arrays;
import java.util.Scanner;

/** Classifies triangles by their sides and by their angles. */
public class Triangles {
    /** What kind of triangle three lengths make, if any. */
    private static String classify(long[] sides) {
        Arrays.sort(sides);
        if (sides[0] <= 0 || sides[0] + sides[1] <= sides[2]) {
            return "Triangle cannot be formed.";
        }
        String bySides = "scalene";
        if (sides[0] == sides[2]) {
            bySides = "equilateral";
        } else if (sides[0] == sides[1] || sides[1] == sides[2]) {
            bySides = "isosceles";
        }
        // By Pythagoras, this is 0 for a right angle.
        long excess = sides[2] * sides[2] - sides[0] * sides[0] - sides[1] * sides[1];
        String byAngles = excess == 0 ? "right" : excess > 0 ? "obtuse" : "acute";
        return "Triangle possible: " + bySides + " and " + byAngles + ".";
    }

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        while (true) {
            System.out.print("Enter three lengths, or 0 0 0 to stop: ");
            long[] sides = {keyboard.nextInt(), keyboard.nextInt(), keyboard.nextInt()};
            System.out.print(sides[0] + " " + sides[1] + " " + sides[2] + " ");
            if (sides[0] == 0 && sides[1] == 0 && sides[2] == 0) {
                System.out.println("Program was terminated by user.");
                return;
            }
            System.out.println(classify(sides));
        }
    }
}
