import { introduceAnswer, section, show } from "../show.ts";

introduceAnswer("Exercise 5.9, question 3: the scope of a parameter", "parameter-scope");

function countDown(steps: number): void {
  if (steps > 0) {
    countDown(steps - 1);
    show("in a nested block, after an inner call, steps", steps);
  }
}

section("In running code: countDown(3), where each call has its own steps");
countDown(3);
try {
  // @ts-expect-error The compiler refuses this too: steps is not in scope here.
  console.log(steps);
} catch (error) {
  console.log(`outside the method → ${error}`);
}
