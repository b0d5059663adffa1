/** The methods of questions 5 to 9 and 11. */
public class Methods {
    /** The length of the vector (x, y, z). */
    public static double norm(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }

    /** Whether n is some whole number times itself. */
    public static boolean isSquare(int n) {
        long root = Math.round(Math.sqrt(n));
        return n >= 0 && root * root == n;
    }

    /** The digit that is position places from the right. */
    public static int digit(int n, int position) {
        int rest = n;
        for (int place = 0; place < position && rest != 0; place++) {
            rest /= 10;
        }
        return Math.abs(rest % 10);
    }

    /** The letter for a mark, or X for a mark that cannot be. */
    public static char convertToGrade(int mark) {
        if (mark < 0 || mark > 100) {
            return 'X';
        } else if (mark >= 80) {
            return 'A';
        } else if (mark >= 70) {
            return 'B';
        } else if (mark >= 60) {
            return 'C';
        } else if (mark >= 50) {
            return 'D';
        }
        return 'F';
    }

    /** Prints a hollow triangle of n rows. */
    public static void printTriangle(char c, int n) {
        for (int row = 1; row <= n; row++) {
            for (int column = 1; column <= row; column++) {
                boolean onEdge = column == 1 || column == row || row == n;
                System.out.print(onEdge ? c : ' ');
            }
            System.out.println();
        }
    }

    /** The length of a month, by the Gregorian calendar. */
    private static int numberOfDays(int year, int month) {
        if (month == 2) {
            boolean isLeap = (year % 4 == 0 && year % 100 != 0) || year % 400 == 0;
            return isLeap ? 29 : 28;
        }
        return month == 4 || month == 6 || month == 9 || month == 11 ? 30 : 31;
    }

    /** Which day of the year a date is, or 0 if there is no such date. */
    public static int dayNumber(int year, int month, int day) {
        if (year < 0 || month < 1 || month > 12 || day < 1 || day > numberOfDays(year, month)) {
            System.out.println("Warning: that is not a valid date.");
            return 0;
        }
        int total = day;
        for (int earlier = 1; earlier < month; earlier++) {
            total += numberOfDays(year, earlier);
        }
        return total;
    }
}
