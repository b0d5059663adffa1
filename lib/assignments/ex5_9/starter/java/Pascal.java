import java.util.Scanner;

public class Pascal {
    private static final Scanner INPUT = new Scanner(System.in);

    public static void main(String[] args) {
        // TODO: print Pascal's triangle at each size typed, until 0.
        System.out.println("Pascal is not written yet.");
    }
}
