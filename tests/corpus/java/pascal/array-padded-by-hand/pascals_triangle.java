// Sample submission, written for CS1 Labs.
package methods.homework;

import java.io.*;

// Each entry is the sum of the two above it.
public class pascals_triangle
{
   static final int MAX_ROWS = 20;

   public static void main(String[] args) throws IOException
   {
      BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
      while (true)
      {
         System.out.print("Number of rows, or zero to quit: ");
         int size = Integer.parseInt(br.readLine().trim());
         if (size == 0)
         {
            System.out.println("Thanks for using my program!");
            return;
         }
         else if (size < 0)
            System.out.println("A triangle can't have a negative number of rows.");
         else if (size > MAX_ROWS)
            System.out.println("That is too many rows to fit.");
         else
            draw(size);
      }
   }

   // prints some blanks
   private static void spaces(int count)
   {
      for (int i = 0; i < count; i++)
         System.out.print(" ");
   }

   // fills in the table a row at a time and prints it
   private static void draw(int size)
   {
      int[][] table = new int[size][size];
      System.out.println();
      for (int row = 0; row < size; row++)
      {
         table[row][0] = 1;
         spaces(3 * (size - 1 - row));
         System.out.print(1);
         for (int col = 1; col <= row; col++)
         {
            table[row][col] = table[row - 1][col - 1] + table[row - 1][col];
            String text = String.valueOf(table[row][col]);
            spaces(6 - text.length());
            System.out.print(text);
         }
         System.out.println();
      }
      System.out.println();
   }
}
