import java.io.*;
import java.util.*;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.*;

/**
 * Does a little of all that students' programs commonly do. The hosts are run on it once, and the
 * JDK's classes that they load are archived.
 */
public class Training implements Comparable<Training> {
  enum Side {
    LEFT,
    RIGHT
  }

  interface Game {
    int SIZE = 3;

    boolean isOver();
  }

  static Scanner keyboard = new Scanner(System.in);
  private final List<Integer> numbers = new ArrayList<>();
  private Random random;

  public Training() {
    for (int i = 0; i < Game.SIZE; i++) numbers.add(ThreadLocalRandom.current().nextInt(1, 9));
  }

  @Override
  public int compareTo(Training other) {
    return numbers.size() - other.numbers.size();
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    System.out.print("Name? ");
    String name = keyboard.nextLine().trim().toLowerCase();
    int count = keyboard.hasNextInt() ? keyboard.nextInt() : 0;
    double size = keyboard.nextDouble();
    try {
      keyboard.nextInt();
    } catch (InputMismatchException | NumberFormatException e) {
      System.err.println(keyboard.next() + e.getMessage());
      e.printStackTrace();
    } finally {
      Thread.sleep(1);
    }
    String line = new BufferedReader(new InputStreamReader(System.in)).readLine();
    System.out.printf("%-6s%,3d %.2f %c %b%n", name, count, size, '*', line.matches("-?\\d+"));
    System.out.println(Arrays.toString(line.split("\\s+")) + Math.random() + " ".repeat(2));
    do {
      switch (Side.values()[count % 2]) {
        case LEFT:
          count--;
          break;
        default:
          count -= Integer.parseInt(line);
      }
    } while (count > 0);
    System.out.println(
        switch (name) {
          case "ada" -> new StringBuilder(name).reverse();
          default -> String.join(", ", name, line);
        });
    keyboard.close();
    System.exit(0);
  }

  private String tryCollections(long n) {
    Collections.shuffle(numbers);
    Collections.sort(numbers);
    Map<Integer, String> names = new TreeMap<>(new HashMap<>());
    int[] copy = new int[] {random.nextInt(5), new Random().nextInt(5), (int) Math.sqrt(n)};
    Arrays.sort(copy);
    for (int number : new Vector<>(new LinkedList<>(new TreeSet<>(numbers)))) names.put(number, "");
    Game game = () -> IntStream.range(0, 3).allMatch(i -> copy[i] == i);
    return game.isOver() + numbers.stream().map(String::valueOf).collect(Collectors.joining());
  }

  static int tryCrash(int n) {
    return new int[n][n].length / (n - n);
  }

  static void tryLoop(int n) {
    while (n > 0) n = n % 7 + 1;
  }
}
