import { norm } from "../../mod.ts";
import { introduceAnswer, section, show, showCalls } from "../show.ts";

introduceAnswer("Exercise 5.9, question 5: norm", "norm");

section("The method");
showCalls(norm, [[1, 2, 2], [2, -3, 6], [0.5, 0.5, 0.5]]);

section("With a = 1, b = 2 and c = 3: by norm, and then directly");
const [a, b, c] = [1, 2, 3];
const { sqrt } = Math;
show("p", [1 / norm(a, b, c), 1 / sqrt(a ** 2 + b ** 2 + c ** 2)]);
show("q", [norm(a * a, b * b, c * c), sqrt(a ** 4 + b ** 4 + c ** 4)]);
show("r", [norm(2 * a, 3 * b, 5 * c), sqrt(4 * a ** 2 + 9 * b ** 2 + 25 * c ** 2)]);
show("s", [
  norm(a, a, a) * norm(2 * b, 2 * b, 2 * b) * norm(3 * c, 3 * c, 3 * c),
  sqrt(3 * a ** 2) * sqrt(12 * b ** 2) * sqrt(27 * c ** 2),
]);
