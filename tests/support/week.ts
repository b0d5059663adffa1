/** A teacher's own assignment, with a solution in each language. */

export const WEEK = `version: 1
title: "Week 3: loops and arrays"
exercises:
  largest:
    points: 10
    function: largest
    inputs: { values: { list: 0..100, length: 1..20 } }
    checks:
      negatives:
        inputs: { values: { list: -7779..-7771, length: 1..5 } }
        hint: Do not start from 0.
        hidden: true
  leap:
    title: Leap years
    points: 10
    program: Leap
    inputs: { year: 1600..2400 }
    examples: [{ year: 1900 }, { year: 2000 }]
  average:
    points: 10
    program: Average
    inputs: { marks: { list: 1..100, length: 1..8, until: -1 } }
`;

export const IN_JAVA = {
  "Lists.java": `public class Lists {
    public static int largest(int[] values) {
        int best = values[0];
        for (int value : values) best = Math.max(best, value);
        return best;
    }
}
`,
  "Leap.java": `import java.util.Scanner;

public class Leap {
    public static void main(String[] args) {
        System.out.print("Year: ");
        int year = new Scanner(System.in).nextInt();
        boolean isLeap = year % 4 == 0 && year % 100 != 0 || year % 400 == 0;
        System.out.println(year + (isLeap ? " is a leap year." : " is not a leap year."));
    }
}
`,
  "Average.java": `import java.util.Scanner;

public class Average {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        double total = 0;
        int count = 0;
        System.out.print("Mark: ");
        for (int mark = input.nextInt(); mark != -1; mark = input.nextInt()) {
            total += mark;
            count++;
            System.out.print("Mark: ");
        }
        System.out.printf("Average: %.2f%n", total / count);
    }
}
`,
};

export const IN_TYPESCRIPT = {
  "Lists.ts": `export function largest(values: number[]): number {
  let best = values[0];
  for (const value of values) best = Math.max(best, value);
  return best;
}
`,
  "Leap.ts": `const year = Number(prompt("Which year?"));
const isLeap = year % 400 === 0 || year % 4 === 0 && year % 100 !== 0;
console.log(isLeap ? "That is a leap year" : "That is not a leap year");
`,
  "Average.ts": `const marks: number[] = [];
for (let mark = Number(prompt("Next?")); mark !== -1; mark = Number(prompt("Next?"))) {
  marks.push(mark);
}
console.log("The mean is", marks.reduce((total, mark) => total + mark) / marks.length);
`,
};

/** The files, moved into a folder. */
export function under(folder: string, files: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]),
  );
}
