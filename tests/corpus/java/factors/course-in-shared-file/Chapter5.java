// Sample submission, written for CS1 Labs.
// Exercise 5.9: my methods for several questions, and the factors program.
class MethodExercises
{
   // length of the vector (x, y, z)
   public static double norm (double x, double y, double z)
   {
      return Math.sqrt(x*x + y*y + z*z);
   }

   // is n the square of an integer?
   public static boolean isSquare (int n)
   {
      long root = Math.round(Math.sqrt(n));
      return root * root == n;
   }

   // the digit that is position places from the right
   public static int digit (int n, int position)
   {
      for (int i = 0; i < position; i++)
         n = n / 10;
      return Math.abs(n % 10);
   }

   // Question 10: smallest prime factor of n, or zero if n is 1 or less
   public static int leastFactor (int n)
   {
      if (n <= 1)
         return 0;
      for (int trial = 2; trial <= n / trial; trial++)
         if (n % trial == 0)
            return trial;
      return n;
   }

   public static void main (String[] args)
   {
      System.out.println("Enter a number to factor (less than one to stop)");
      int value = In.getInt();
      while (value >= 1)
      {
         if (value == 1)
            System.out.println("1 has no prime factors");
         else
         {
            System.out.print("The prime factors of " + value + " are ");
            while (value > 1)
            {
               int factor = leastFactor(value);
               value = value / factor;
               System.out.print(factor);
               if (value > 1)
                  System.out.print(", ");
            }
            System.out.println();
         }
         System.out.println("Enter a number to factor (less than one to stop)");
         value = In.getInt();
      }
   }
}
