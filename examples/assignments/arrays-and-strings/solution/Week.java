import java.util.ArrayList;
import java.util.List;

public class Week {
    /** The largest of the values. There is at least one. */
    public static int largest(int[] values) {
        int best = values[0];
        for (int value : values) {
            if (value > best) {
                best = value;
            }
        }
        return best;
    }

    /** Reverses the array itself, and makes no new one. */
    public static void reverse(int[] values) {
        for (int left = 0; left < values.length / 2; left++) {
            swap(values, left, values.length - 1 - left);
        }
    }

    private static void swap(int[] values, int first, int second) {
        int kept = values[first];
        values[first] = values[second];
        values[second] = kept;
    }

    /** The marks of 50 or more, in the order in which they come. */
    public static List<Integer> passing(int[] marks) {
        List<Integer> passes = new ArrayList<>();
        for (int mark : marks) {
            if (mark >= 50) {
                passes.add(mark);
            }
        }
        return passes;
    }

    /** The sum of each row of the grid. */
    public static int[] rowSums(int[][] grid) {
        int[] sums = new int[grid.length];
        for (int row = 0; row < grid.length; row++) {
            for (int cell : grid[row]) {
                sums[row] += cell;
            }
        }
        return sums;
    }

    /** How many of the letters are a, e, i, o or u, in either case. */
    public static int countVowels(String text) {
        int count = 0;
        for (char letter : text.toLowerCase().toCharArray()) {
            if ("aeiou".indexOf(letter) >= 0) {
                count++;
            }
        }
        return count;
    }

    /** Whether the word reads the same in both directions. The empty word does. */
    public static boolean isPalindrome(String word) {
        for (int left = 0; left < word.length() / 2; left++) {
            if (word.charAt(left) != word.charAt(word.length() - 1 - left)) {
                return false;
            }
        }
        return true;
    }

    /** Prints a line for each count, with that many stars and nothing between them. */
    public static void printBars(int[] counts) {
        for (int count : counts) {
            System.out.println("*".repeat(count));
        }
    }
}
