// Sample submission, written for CS1 Labs.
/**
 * The game of nim, using TextIO from class.
 */
public class Nim {

  static final int MAX_PICK = 3; // most beans allowed in one turn

  /**
   * Lets one player pick up beans.
   * @return the number of beans picked up
   */
  static int turn(String playerName, int remaining) {
    TextIO.putln("There are " + remaining + " beans left.");
    int choice;
    boolean valid;
    do {
      TextIO.put(playerName + ", pick up how many? ");
      choice = TextIO.getlnInt();
      valid = choice > 0 && choice <= MAX_PICK && choice <= remaining;
      if (!valid)
        TextIO.putln("Sorry, you must take 1, 2 or 3 beans, and no more than there are.");
    } while (!valid);
    return choice;
  }

  public static void main(String[] args) {
    String[] names = new String[2];
    for (int i = 0; i < 2; i++) {
      TextIO.put("Name of player " + (i + 1) + ": ");
      names[i] = TextIO.getln();
    }

    int remaining;
    do {
      TextIO.put("Number of beans to start with: ");
      remaining = TextIO.getlnInt();
    } while (remaining < 1);

    int turnsTaken = 0; // even means it is the first player's go
    while (remaining > 0) {
      remaining -= turn(names[turnsTaken % 2], remaining);
      turnsTaken++;
    }
    TextIO.putln("The winner is " + names[(turnsTaken - 1) % 2] + ". Well done!");
  } // end main

} // end class Nim
