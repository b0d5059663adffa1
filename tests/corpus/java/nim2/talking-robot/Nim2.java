// Sample submission, written for CS1 Labs.
import java.util.Random;
import java.util.Scanner;

/** nim against a friend or against Beanbot (the computer) */
public class Nim2 {

  private static Scanner sc = new Scanner(System.in);
  private static Random rng = new Random();

  /** keeps rolling until it gets a number thats allowed */
  public static int computerTurn(int left) {
    int roll = rng.nextInt(3) + 1;
    while (roll > left) {
      roll = rng.nextInt(3) + 1;
    }
    return roll;
  }

  /** gets an int and skips over any words */
  public static int getInt(Scanner s) {
    while (!s.hasNextInt()) {
      s.next();
      System.out.print("numbers only please > ");
    }
    int value = s.nextInt();
    s.nextLine();
    return value;
  }

  /** one turn for a person */
  public static int turn(String who, int left) {
    System.out.println(left + " left in the jar");
    int wanted = 0;
    boolean okay = false;
    do {
      System.out.print(who + ", take how many > ");
      wanted = getInt(sc);
      if (wanted > 3 || wanted < 1) {
        System.out.println("you can only take one, two or three");
      } else if (wanted > left) {
        System.out.println("the jar doesnt have that many");
      } else {
        okay = true;
      }
    } while (!okay);
    return wanted;
  }

  public static void main(String[] args) {
    int players;
    do {
      System.out.print("how many people are playing (1 or 2) > ");
      players = getInt(sc);
    } while (players < 1 || players > 2);

    System.out.print("player 1 whats your name > ");
    String p1 = sc.nextLine();
    String p2 = "Beanbot";
    if (players == 2) {
      System.out.print("player 2 whats your name > ");
      p2 = sc.nextLine();
    } else {
      System.out.println("you are playing the computer, its name is Beanbot");
    }
    System.out.print("how many beans go in the jar > ");
    int jar = getInt(sc);

    boolean p1Turn = true;
    String lastMover = p1;
    while (jar > 0) {
      System.out.println(". . . . . . . . . .");
      int took;
      if (p1Turn) {
        took = turn(p1, jar);
        lastMover = p1;
      } else if (players == 2) {
        took = turn(p2, jar);
        lastMover = p2;
      } else {
        System.out.println(jar + " left in the jar");
        System.out.println("beep boop thinking...");
        took = computerTurn(jar);
        System.out.println("Beanbot took " + took);
        lastMover = "Beanbot";
      }
      jar = jar - took;
      p1Turn = !p1Turn;
    }
    System.out.println("the jar is empty!");
    System.out.println("congrats " + lastMover + " you are the champion :)");
  }
}
