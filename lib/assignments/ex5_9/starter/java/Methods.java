public class Methods {
    public static double norm(double x, double y, double z) {
        // TODO: return the length of the vector (x, y, z).
        throw new UnsupportedOperationException("norm is not written yet");
    }

    public static boolean isSquare(int n) {
        // TODO: return whether n is an integer squared.
        throw new UnsupportedOperationException("isSquare is not written yet");
    }

    public static int digit(int n, int position) {
        // TODO: return the digit of n that is this many places from the right.
        throw new UnsupportedOperationException("digit is not written yet");
    }

    public static char convertToGrade(int mark) {
        // TODO: return the letter for this mark.
        throw new UnsupportedOperationException("convertToGrade is not written yet");
    }

    public static void printTriangle(char c, int n) {
        // TODO: print a hollow triangle of n rows, outlined with c.
        throw new UnsupportedOperationException("printTriangle is not written yet");
    }

    public static int dayNumber(int year, int month, int day) {
        // TODO: return which day of its year this is; for no such date, warn and return 0.
        throw new UnsupportedOperationException("dayNumber is not written yet");
    }
}
