// Sample submission, written for CS1 Labs.
/* Question 12. Reads three sides and says what kind of triangle they make. */
import java.util.Scanner;

public class TriangleSorter {

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        boolean done = false;
        while (!done) {
            System.out.print("Three side lenghts please (0 0 0 to stop): ");
            int a = in.nextInt();
            int b = in.nextInt();
            int c = in.nextInt();
            if (a == 0 && b == 0 && c == 0) {
                done = true;
            } else {
                System.out.println();
                System.out.println("You entered a=" + a + ", b=" + b + ", c=" + c);
                report(a, b, c);
                System.out.println("=-=-=-=-=-=-=-=-=-=-=-=-=");
            }
        }
        System.out.println("Thank you for using my program.");
    }

    // prints the results for one set of sides
    public static void report(long a, long b, long c) {
        long temp;
        // swap so that c is the biggest
        if (a > c) {
            temp = a;
            a = c;
            c = temp;
        }
        if (b > c) {
            temp = b;
            b = c;
            c = temp;
        }

        if (a <= 0 || b <= 0 || a + b <= c) {
            System.out.println("Sorry, you can't build a triangle out of those.");
            return;
        }

        System.out.print("  By sides  : ");
        if (a == b && b == c) {
            System.out.println("EQUILATERAL");
        } else if (a == b || b == c || a == c) {
            System.out.println("ISOSCELES");
        } else {
            System.out.println("SCALENE");
        }

        // pythagoras
        System.out.print("  By angles : ");
        if (a * a + b * b == c * c) {
            System.out.println("RIGHT");
        } else if (a * a + b * b < c * c) {
            System.out.println("OBTUSE");
        } else {
            System.out.println("ACUTE");
        }
    }
}
