import java.util.*;
public class Sticks {
    static LinkedHashMap<String,Integer> piles = new LinkedHashMap<>();
    static void display() { piles.forEach((k, v) -> System.out.printf("%-7s%d  %s%n", k, v, "I".repeat(v))); }
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int one = 0, two = 0;
        while (true) {
            for (String c : "red green blue yellow".split(" ")) piles.put(c, (int) (4 + Math.random() * 5));
            display();
            int t = 1;
            while (Collections.frequency(piles.values(), 0) < 4) {
                System.out.print("Player " + t + ", how many sticks do you want? ");
                String n = sc.next();
                System.out.print("From which colour pile? ");
                String c = sc.next().toLowerCase();
                if (!piles.containsKey(c)) System.out.println("We dont have that colour.");
                else if (!n.matches("[1-8]") || Integer.parseInt(n) > piles.get(c)) System.out.println("You cant have that amount.");
                else { piles.put(c, piles.get(c) - Integer.parseInt(n)); display(); t = t % 2 + 1; }
            }
            System.out.println("Hats off to Player " + t + ", the winner!");
            if (t == 1) one++; else two++;
            System.out.println("(standings " + one + "-" + two + ")");
            System.out.print("Type again or quit: ");
            if (!sc.next().equalsIgnoreCase("again")) break;
        }
        System.out.println("Games won by Player 1: " + one + "\nGames won by Player 2: " + two);
    }
}
