// Sample submission, written for CS1 Labs.
import java.util.Scanner;

/* Three lengths that might make a triangle. */
class Triangle {
	private long small, middle, large;

	Triangle(int x, int y, int z) {
		small = Math.min(x, Math.min(y, z));
		large = Math.max(x, Math.max(y, z));
		middle = (long) x + y + z - small - large;
	}

	/* The two short sides have to reach past the long one. */
	boolean exists() {
		return small > 0 && small + middle > large;
	}

	/* Gives both classes, like "a right scalene". */
	String describe() {
		String words;
		long difference = large * large - middle * middle - small * small;
		if (difference > 0) {
			words = "an obtuse";
		} else if (difference < 0) {
			words = "an acute";
		} else {
			words = "a right";
		}

		if (small == large) {
			words += " equilateral";
		} else if (middle == small || middle == large) {
			words += " isosceles";
		} else {
			words += " scalene";
		}
		return words;
	}
}

/* Reads the sets of numbers, one prompt for each side. */
class TriangleTester {
	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		System.out.println("Enter 0 for all three sides to finish.");
		while (true) {
			System.out.print("First side: ");
			int first = kb.nextInt();
			System.out.print("Second side: ");
			int second = kb.nextInt();
			System.out.print("Third side: ");
			int third = kb.nextInt();
			if (first == 0 && second == 0 && third == 0) {
				System.exit(0);
			}

			System.out.print("The lengths " + first + ", " + second + " and " + third);
			Triangle shape = new Triangle(first, second, third);
			if (shape.exists()) {
				System.out.println(" make " + shape.describe() + " triangle.");
			} else {
				System.out.println(" do not make a triangle.");
			}
		}
	}
}
