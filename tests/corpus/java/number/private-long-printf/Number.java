// Sample submission, written for CS1 Labs.
package lab07;

import java.util.Scanner;

// Lab 7, problem 1. I used long so that big numbers fit.
public class Number
{
  // asks for n, with a complaint when it is too small
  private static long getInput()
  {
    Scanner scan = new Scanner(System.in);
    System.out.print("Enter a number >= 2: ");
    long value = scan.nextLong();
    while (value < 2)
    {
      System.out.print("Too small! Try again: ");
      value = scan.nextLong();
    }
    return value;
  }

  // 2 is the only even prime, so after that just try odd divisors
  private static boolean isPrime(long n)
  {
    if (n == 2)
      return true;
    if (n < 2 || n % 2 == 0)
      return false;
    for (long odd = 3; odd * odd <= n; odd += 2)
    {
      if (n % odd == 0)
        return false;
    }
    return true;
  }

  // lists the primes
  private static void findPrimes(long n)
  {
    System.out.printf("Primes between 2 and %d:", n);
    for (long candidate = 2; candidate <= n; candidate++)
    {
      if (isPrime(candidate))
        System.out.printf(" %d", candidate);
    }
    System.out.printf("%n");
  }

  // counts up until x*x reaches n
  private static boolean isSquare(long n)
  {
    long x = 0;
    while (x * x < n)
      x++;
    return x * x == n;
  }

  // each division by 10 takes one digit away
  private static long numDigits(long n)
  {
    long count = 0;
    do
    {
      count++;
      n /= 10;
    } while (n != 0);
    return count;
  }

  public static void main(String[] args)
  {
    long n = getInput();
    findPrimes(n);
    System.out.printf("%d is %s square.%n", n, isSquare(n) ? "a" : "not a");
    long digits = numDigits(n);
    System.out.printf("%d has %d %s.%n", n, digits, digits == 1 ? "digit" : "digits");
  }
}
