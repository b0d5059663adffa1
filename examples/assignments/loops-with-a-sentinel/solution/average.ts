/** Prints the average of the marks that are typed before -1. */

let total = 0;
let count = 0;
let mark = Number(prompt("Mark (-1 to stop):"));
while (mark !== -1) {
  if (mark < 0 || mark > 100) {
    console.log("A mark must be from 0 to 100.");
  } else {
    total += mark;
    count++;
  }
  mark = Number(prompt("Mark (-1 to stop):"));
}
console.log(`The average is ${(total / count).toFixed(2)}`);
