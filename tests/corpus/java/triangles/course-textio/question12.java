// Sample submission, written for CS1 Labs.
// question 12 - what kind of triangle is it?
public class question12
{
  // every side has to be shorter than the other two together
  static boolean isTriangle(long a, long b, long c)
  {
    return a > 0 && b > 0 && c > 0 && a + b > c && a + c > b && b + c > a;
  }

  // classify by sides
  static String sideType(long a, long b, long c)
  {
    if (a == b && b == c)
      return "Equilateral";
    if (a != b && b != c && a != c)
      return "Scalene";
    return "Isoceles";
  }

  // classify by angles, trying each side as the hypotenuse
  static String angleType(long a, long b, long c)
  {
    long aa = a * a, bb = b * b, cc = c * c;
    if (aa + bb == cc || aa + cc == bb || bb + cc == aa)
      return "Right";
    if (aa + bb < cc || aa + cc < bb || bb + cc < aa)
      return "Obtuse";
    return "Acute";
  }

  public static void main(String[] args)
  {
    boolean done = false;
    while (!done)
    {
      TextIO.put("Enter three integers (0 0 0 to quit): ");
      int a = TextIO.getInt();
      int b = TextIO.getInt();
      int c = TextIO.getlnInt();
      TextIO.putln("You entered " + a + ", " + b + ", " + c);
      if (a == 0 && b == 0 && c == 0)
        done = true;
      else if (isTriangle(a, b, c))
      {
        TextIO.putln("Sides: " + sideType(a, b, c));
        TextIO.putln("Angles: " + angleType(a, b, c));
      }
      else
        TextIO.putln("That is not a triangle.");
    }
    TextIO.putln("Bye");
  }
}
