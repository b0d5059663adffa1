// A sample submission, written for CS1 Labs.

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;

/** Copies one file to another. */
public class CopyFile {
    public static void main(String[] args) throws IOException {
        Scanner keyboard = new Scanner(System.in);
        System.out.print("File to copy: ");
        Path source = Path.of(keyboard.nextLine());
        System.out.print("Name of the copy: ");
        Path target = Path.of(keyboard.nextLine());
        Files.copy(source, target);
        System.out.println("Copied " + source + " to " + target + ".");
    }
}
