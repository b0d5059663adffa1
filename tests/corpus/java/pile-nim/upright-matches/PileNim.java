import java.util.*;
public class PileNim {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] won = new int[3];
    char again;
    do {
      int[] h = new Random().ints(4, 4, 9).toArray();
      int p = 1;
      while (h[0] + h[1] + h[2] + h[3] > 0) {
        for (int r = 8; r > 0; r--) {
          String s = "";
          for (int v : h) s += v >= r ? "  !" : "   ";
          if (!s.isBlank()) System.out.println(s);
        }
        System.out.println("  A  B  C  D");
        System.out.print("Player " + p + " pile letter: ");
        int i = "ABCD".indexOf(in.next().toUpperCase().charAt(0));
        System.out.print("number of matches: ");
        int n = in.nextInt();
        if (i < 0 || n < 1 || n > h[i]) { System.out.println("No can do"); continue; }
        h[i] -= n;
        p = 3 - p;
      }
      System.out.println("All gone! Congratulations Player " + p + "!");
      won[p]++;
      System.out.print("Rematch [Y/N] ");
      again = in.next().toUpperCase().charAt(0);
    } while (again == 'Y');
    System.out.println("          games won\nPlayer 1      " + won[1] + "\nPlayer 2      " + won[2]);
  }
}
