import java.util.Scanner;

public class CopyFile {
    private static final Scanner INPUT = new Scanner(System.in);

    public static void main(String[] args) {
        // TODO: copy one file to another.
        System.out.println("CopyFile is not written yet.");
    }
}
