// Sample submission, written for CS1 Labs.
// Exercise 5.9 #10
// Breaks numbers down into there prime factors.
import java.util.ArrayList;
import java.util.Scanner;

public class PrimeFactors
{
  // smallest prime factor of n, or zero if n is not more than 1
  public static int leastFactor (int n)
  {
    if (n <= 1)
      return 0;
    for (int trial = 2; trial <= n / trial; trial++)
    {
      if (n % trial == 0)
        return trial;
    }
    return n; // nothing went in so its prime
  }

  public static void main (String[] args)
  {
    Scanner keys = new Scanner(System.in);
    System.out.println("PRIME FACTOR FINDER");
    System.out.println("give me a number (less than 1 quits)");
    int number = keys.nextInt();
    while (number >= 1)
    {
      // collect the factors first
      ArrayList<Integer> factors = new ArrayList<Integer>();
      int rest = number;
      while (rest > 1)
      {
        int factor = leastFactor(rest);
        factors.add(factor);
        rest = rest / factor;
      }

      // now print them
      if (factors.size() == 0)
      {
        System.out.println("1 doesnt have any prime factors");
      }
      else
      {
        System.out.print("prime factors: " + number + " = ");
        for (int i = 0; i < factors.size(); i++)
        {
          System.out.print(factors.get(i));
          if (i != factors.size() - 1)
            System.out.print(" x ");
        }
        System.out.println();
      }
      System.out.println("_______________________");
      System.out.println("give me another number");
      number = keys.nextInt();
    }
    System.out.println("bye bye");
  }
}
