/** Prints the longest of the words that are typed before "done". */

let longest = "";
let word = prompt("Word (done to stop):") ?? "done";
while (word !== "done") {
  if (word.length > longest.length) longest = word;
  word = prompt("Word (done to stop):") ?? "done";
}
console.log(`The longest word is ${longest}`);
