// Sample submission, written for CS1 Labs.
package lab07;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.Random;

// Nim as an object, with a one player and a two player mode.
public class Nim2 {
  private BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
  private Random generator = new Random();

  public static void main(String[] args) throws IOException {
    new Nim2().play();
  }

  // Shows a question and gives back the answer.
  private String ask(String question) throws IOException {
    System.out.print(question);
    return reader.readLine().trim();
  }

  // Runs a whole game.
  public void play() throws IOException {
    int humans;
    do {
      humans = Integer.parseInt(ask("How many players (1 or 2)? "));
    } while (humans < 1 || humans > 2);

    String[] names = {"", "The computer"};
    for (int i = 0; i < humans; i++) {
      names[i] = ask("Enter a name for player " + (i + 1) + ": ");
    }
    int beans;
    do {
      beans = Integer.parseInt(ask("How many beans are in the pile? "));
    } while (beans < 1);

    int player = 1;
    while (beans > 0) {
      player = 1 - player;
      int amount;
      if (player == 1 && humans == 1) {
        amount = computerTurn(beans);
      } else {
        amount = turn(names[player], beans);
      }
      System.out.println(names[player] + " took " + amount + " bean(s).");
      beans -= amount;
    }
    System.out.println(names[player] + " got the last bean and wins. Congratulations!");
  }

  // A human's move.
  public int turn(String name, int beans) throws IOException {
    System.out.println("Beans left: " + beans);
    int amount = Integer.parseInt(ask(name + ", your pick: "));
    while (amount <= 0 || amount >= 4 || amount > beans) {
      System.out.println("Not allowed! Take 1 to 3 beans, and only beans that are there.");
      amount = Integer.parseInt(ask(name + ", your pick: "));
    }
    return amount;
  }

  // The computer's move.
  public int computerTurn(int beans) {
    return 1 + generator.nextInt(Math.min(beans, 3));
  }
}
