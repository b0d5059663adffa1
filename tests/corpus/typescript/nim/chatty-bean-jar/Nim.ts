// Bean nim for two people

// One turn. Returns how many beans got picked up.
function turn(name: string, beansLeft: number): number {
  console.log(`\nThe jar holds ${beansLeft} ${beansLeft === 1 ? "bean" : "beans"}.`);
  let grab = Number(prompt(`Your grab, ${name}:`));
  while (![1, 2, 3].includes(grab) || grab > beansLeft) {
    console.log("Hey, no cheating! Grab one, two or three, and only what's in the jar.");
    grab = Number(prompt(`Once more, ${name}:`));
  }
  return grab;
}

function main() {
  const first = prompt("Who's going first?") ?? "";
  const second = prompt("And who's going second?") ?? "";
  let beans = 0;
  while (!Number.isInteger(beans) || beans < 1) {
    beans = Number(prompt("How many beans go in the jar?"));
  }
  while (beans > 0) {
    beans -= turn(first, beans);
    if (beans <= 0) {
      console.log(`Hooray for ${first}, our bean champion!`);
    } else {
      beans -= turn(second, beans);
      if (beans <= 0) console.log(`Hooray for ${second}, our bean champion!`);
    }
  }
}

main();
