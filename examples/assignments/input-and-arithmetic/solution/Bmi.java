import java.util.Scanner;

/** Works out a body mass index, and its category. */
public class Bmi {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Weight in kilograms: ");
        double weight = in.nextDouble();
        System.out.print("Height in metres: ");
        double height = in.nextDouble();
        double bmi = weight / (height * height);
        System.out.printf("Your BMI is %.2f%n", bmi);
        if (bmi < 18.5) {
            System.out.println("Underweight");
        } else if (bmi < 25) {
            System.out.println("Normal");
        } else if (bmi < 30) {
            System.out.println("Overweight");
        } else {
            System.out.println("Obese");
        }
    }
}
