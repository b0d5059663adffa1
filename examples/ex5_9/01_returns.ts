import { introduceAnswer, section, show } from "../show.ts";

introduceAnswer("Exercise 5.9, question 1: returning a value", "returns");

function twice(n: number): number {
  return 2 * n;
}

function announce(n: number): void {
  console.log(`announce prints ${n}`);
}

section("In running code");
show("twice(4) + 1", twice(4) + 1);
announce(9);
show("the value of announce(9)", announce(9));
