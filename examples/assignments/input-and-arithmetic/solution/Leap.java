import java.util.Scanner;

/** Says whether a year is a leap year. */
public class Leap {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Year: ");
        int year = in.nextInt();
        if (year % 4 == 0 && year % 100 != 0 || year % 400 == 0) {
            System.out.println(year + " is a leap year.");
        } else {
            System.out.println(year + " is not a leap year.");
        }
    }
}
