// Sample submission, written for CS1 Labs.
// ex 14 - prints pascals triangle, up to 20 rows
import java.util.Scanner;
import java.util.Vector;

public class PascalsTriangle {

	// makes the next row by adding up the neighbours in the old one
	static Vector<Integer> nextRow(Vector<Integer> above) {
		Vector<Integer> row = new Vector<Integer>();
		row.add(1);
		for (int i = 1; i < above.size(); i++) {
			row.add(above.get(i - 1) + above.get(i));
		}
		row.add(1);
		return row;
	}

	// prints some spaces
	static void spaces(int howMany) {
		for (int i = 0; i < howMany; i++) {
			System.out.print(" ");
		}
	}

	// prints the whole thing
	static void draw(int rows) {
		Vector<Integer> row = new Vector<Integer>();
		row.add(1);
		for (int r = 0; r < rows; r++) {
			spaces(3 * (rows - 1 - r));
			System.out.print(1);
			for (int k = 1; k < row.size(); k++) {
				int entry = row.get(k);
				// bigger numbers need less spaces
				if (entry < 10) {
					spaces(5);
				} else if (entry < 100) {
					spaces(4);
				} else if (entry < 1000) {
					spaces(3);
				} else if (entry < 10000) {
					spaces(2);
				} else {
					spaces(1);
				}
				System.out.print(entry);
			}
			System.out.println();
			row = nextRow(row);
		}
	}

	public static void main(String[] args) {
		Scanner keyboard = new Scanner(System.in);
		int rows;
		do {
			System.out.print("rows? (1-20, 0 ends) ");
			rows = keyboard.nextInt();
			if (rows < 0) {
				System.out.println("how would i print negative rows");
			} else if (rows > 20) {
				System.out.println(rows + " is to many, it wont fit");
			} else if (rows != 0) {
				System.out.println("heres your triangle with " + rows + " rows:");
				System.out.println();
				draw(rows);
				System.out.println();
			}
		} while (rows != 0);
		System.out.println("all done");
	}
}
