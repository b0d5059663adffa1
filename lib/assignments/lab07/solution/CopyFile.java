import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Copies a file, byte for byte. It never replaces one. */
public class CopyFile {
    /** Copies a file, and returns its size. */
    public static long copyFile(Path source, Path target) throws IOException {
        if (!Files.isRegularFile(source)) {
            throw new IOException(source + " is not a file");
        }
        return Files.size(Files.copy(source, target));
    }

    /** Asks for the names that it was not given. */
    public static void main(String[] args) {
        String source = args.length > 0 ? args[0] : Keyboard.askLine("File to copy: ");
        String target = args.length > 1 ? args[1] : Keyboard.askLine("Copy it to: ");
        try {
            long size = copyFile(Path.of(source), Path.of(target));
            System.out.println("Copied " + size + " bytes from " + source + " to " + target + ".");
        } catch (FileAlreadyExistsException error) {
            System.err.println("Cannot copy: " + target + " already exists.");
            System.exit(1);
        } catch (IOException | InvalidPathException error) {
            System.err.println("Cannot copy: " + error.getMessage() + ".");
            System.exit(1);
        }
    }
}
