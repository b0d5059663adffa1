import java.util.Scanner;

public class Triangles {
    static void classify(long a, long b, long c) {
        if (a + b <= c || a + c <= b || b + c <= a) {
            System.out.println("Those lengths cannot be joined into a triangle.");
            return;
        }
        String sides = "scalene";
        if (a == b && b == c) sides = "equilateral";
        else if (a == b || b == c || a == c) sides = "isosceles";

        // compare the longest side with the other two
        long big = Math.max(a, Math.max(b, c));
        long others = a * a + b * b - big * big + c * c;
        String angle = "acute";
        if (big * big == others) angle = "right";
        else if (big * big > others) angle = "obtuse";
        System.out.println("  By sides:  " + sides);
        System.out.println("  By angles: " + angle);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Triangle checker (make all the sides zero to exit)");
        while (true) {
            System.out.print("Side a: ");
            int a = in.nextInt();
            System.out.print("Side b: ");
            int b = in.nextInt();
            System.out.print("Side c: ");
            int c = in.nextInt();
            if (a == 0 && b == 0 && c == 0) break;
            System.out.println("You entered " + a + ", " + b + " and " + c + ".");
            classify(a, b, c);
            System.out.println();
        }
    }
}
