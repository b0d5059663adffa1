import java.util.Scanner;

public class Triangles {
    private static final Scanner INPUT = new Scanner(System.in);

    public static void main(String[] args) {
        // TODO: classify each three sides typed, until 0 0 0.
        System.out.println("Triangles is not written yet.");
    }
}
