import { assertEquals } from "@std/assert";
import { isUsualShape, outlineFault, readFigure } from "../../../lib/assignments/ex5_9/figure.ts";

const figure = (rows: string): number[][] => readFigure(rows.replaceAll("/", "\n"));

Deno.test("outlineFault accepts a hollow triangle, and isUsualShape knows two kinds", () => {
  const shapes: [string, boolean][] = [
    ["*/**/* */*  */*****", true],
    ["Here it is:/   *  /  * */ *   */*******/", true],
    ["   */  * */ *   */* * * *", true],
    ["   */  **/ * */****", false],
    ["****/* */**/*", false],
    ["*/* */*   */* * * *", false],
    ["*/**/* */**/*", false],
  ];
  for (const [rows, isUsual] of shapes) {
    assertEquals(
      [outlineFault(figure(rows)), isUsualShape(figure(rows))],
      [undefined, isUsual],
      rows,
    );
  }
});

Deno.test("outlineFault says what is wrong with any other figure", () => {
  const faults = [
    ["", "nothing"],
    ["*/**/***/****", "characters inside the triangle"],
    ["  */ ***/*****", "characters inside the triangle"],
    ["*/**/* */*  */*   *", "a side with a gap in it"],
    ["*/*/* */****", "a side with a gap in it"],
    ["***/* */***", "a shape that does not have three straight sides"],
    ["*/* */*  */****", "a shape that does not have three straight sides"],
  ];
  for (const [rows, fault] of faults) assertEquals(outlineFault(figure(rows)), fault, rows);
});
