/** Prints the smallest and the largest of the numbers that are typed before 0. */

let number = Number(prompt("Number (0 to stop):"));
let smallest = number;
let largest = number;
while (number !== 0) {
  smallest = Math.min(smallest, number);
  largest = Math.max(largest, number);
  number = Number(prompt("Number (0 to stop):"));
}
console.log(`Smallest: ${smallest}`);
console.log(`Largest: ${largest}`);
