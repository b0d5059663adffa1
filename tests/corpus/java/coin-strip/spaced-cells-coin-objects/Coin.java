// Sample submission, written for CS1 Labs.
/** One coin, which knows the square it is on. */
public class Coin {
   private int square;

   public Coin(int square) {
      this.square = square;
   }

   public int getSquare() {
      return square;
   }

   /** Slides the coin towards the start of the strip. */
   public void moveLeft(int spaces) {
      square -= spaces;
   }
}
