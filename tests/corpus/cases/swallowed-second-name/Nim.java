import java.util.*;

public class Nim {
  static Scanner sc = new Scanner(System.in);

  static int turn(String name, int left) {
    System.out.println("Beans on the table: " + left);
    while (true) {
      System.out.print("Your go, " + name + ". Take how many? ");
      int take = sc.nextInt();
      if (take >= 1 && take <= Math.min(3, left)) return take;
      System.out.println("One, two or three, and no more than are there.");
    }
  }

  public static void main(String[] args) throws Exception {
    System.out.print("Enter the first player's name: ");
    String one = sc.next();
    System.out.println("Enter the second player's name: ");
    String two = sc.nextLine();
    System.out.print("Starting number of beans: ");
    int beans = sc.nextInt();
    boolean first = false;
    while (beans > 0) {
      first = !first;
      beans -= turn(first ? one : two, beans);
    }
    System.out.println("The winner is " + (first ? one : two) + "!");
  }
}
