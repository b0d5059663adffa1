import { isSquare } from "../../mod.ts";
import { introduce, section, show, showCalls } from "../show.ts";

introduce("Exercise 5.9, question 6: isSquare", "Say whether n is the square of an integer.");

section("The method");
showCalls(isSquare, [[0], [1], [49], [50], [-49]]);

section("Why a whole-looking root is not enough");
const n = 94906265 ** 2 - 1;
show(`Math.sqrt(${n})`, Math.sqrt(n));
showCalls(isSquare, [[n], [n + 1]]);
