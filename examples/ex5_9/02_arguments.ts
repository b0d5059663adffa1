import { introduceAnswer, section, show } from "../show.ts";

introduceAnswer("Exercise 5.9, question 2: arguments and parameters", "arguments");

function addOne(n: number): void {
  n = n + 1;
  show("inside addOne(age), the parameter n", n);
}

function addOneToFirst(list: number[]): void {
  list[0] = list[0] + 1;
}

section("In running code");
const age = 20;
show("age", age);
addOne(age);
show("afterwards, age", age);

const ages = [20, 30];
show("ages", ages);
addOneToFirst(ages);
show("after addOneToFirst(ages), ages", ages);
