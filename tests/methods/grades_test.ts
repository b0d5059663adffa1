import { assertEquals } from "@std/assert";
import { convertToGrade, gradeOnScale } from "../../mod.ts";
import { range } from "./property.ts";

const marks = range(-5, 105);
const letters = "XXXXX" + "F".repeat(50) + "D".repeat(10) + "C".repeat(10) + "B".repeat(10) +
  "A".repeat(21) + "XXXXX";

Deno.test("convertToGrade gives every mark its letter", () => {
  assertEquals(marks.map(convertToGrade).join(""), letters);
});

Deno.test("gradeOnScale takes the letters in any order", () => {
  const scale = { C: 60, F: 0, A: 80, D: 50, B: 70 };
  assertEquals(marks.map((mark) => gradeOnScale(mark, scale)).join(""), letters);
});

Deno.test("gradeOnScale gives X below the lowest letter", () => {
  assertEquals([39, 40].map((mark) => gradeOnScale(mark, { Pass: 40 })), ["X", "Pass"]);
});
