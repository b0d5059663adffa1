import java.util.Arrays;
import java.util.Scanner;

public class Triangles {
    static String bySides(long[] s) {
        if (s[0] == s[2]) return "equilateral";
        if (s[0] == s[1] || s[1] == s[2]) return "isosceles";
        return "scalene";
    }

    static String byAngle(long[] s) {
        long diff = s[0] * s[0] + s[1] * s[1] - s[2] * s[2];
        return diff == 0 ? "right" : diff > 0 ? "acute" : "obtuse";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.print("Three side lengths (all zero to stop): ");
            long[] s = {in.nextInt(), in.nextInt(), in.nextInt()};
            if (s[0] == 0 && s[1] == 0 && s[2] == 0) break;
            System.out.print(s[0] + ", " + s[1] + ", " + s[2] + " -> ");
            Arrays.sort(s);
            if (s[0] <= 0 || s[0] + s[1] <= s[2]) {
                System.out.println("these cannot make a triangle");
            } else {
                System.out.println(bySides(s) + " and " + byAngle(s));
            }
        }
        System.out.println("Finished.");
    }
}
