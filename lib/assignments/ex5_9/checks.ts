/** What `assignment.yaml` cannot say. */

import { convertToGradeChecks } from "./convert_to_grade.ts";
import { dayNumberChecks } from "./day_number.ts";
import { digitChecks } from "./digit.ts";
import { factorsChecks } from "./factors.ts";
import { isSquareChecks } from "./is_square.ts";
import { normChecks } from "./norm.ts";
import { pascalChecks } from "./pascal.ts";
import { printTriangleChecks } from "./print_triangle.ts";
import { trianglesChecks } from "./triangles.ts";

export const checks = {
  "norm": normChecks,
  "is-square": isSquareChecks,
  "digit": digitChecks,
  "convert-to-grade": convertToGradeChecks,
  "print-triangle": printTriangleChecks,
  "factors": factorsChecks,
  "day-number": dayNumberChecks,
  "triangles": trianglesChecks,
  "pascal": pascalChecks,
};

/** What the names and the words of each program's file are likely to be. */
export const clues = {
  "factors": {
    name: /factor(?!ial)|^(?:[a-z]*(?:59|5)?)10[a-z]?$/,
    clues: [/least_?factor/i, /least_?factor[^]*least_?factor/i, /prime|factors/i],
  },
  "triangles": {
    name:
      /^(?!.*(?:pascal|print|draw|hollow|star)).*(?:triangles|classif|triangle(?:test|type|check|kind))|^(?:[a-z]*(?:59|5)?)12[a-z]?$/,
    clues: [
      /equ[ia]l[aá]t|gleichseit/i,
      /is[oóa]s?c[eè]l|gleichschenk/i,
      /scal[eè]n/i,
      /obtus|ottus|stumpf/i,
      /acut|agud|aigu|spitz/i,
      /triang|dreieck/i,
    ],
  },
  "pascal": {
    name: /pascal|^(?:[a-z]*(?:59|5)?)14[a-z]?$/,
    clues: [
      /pascal|factorial|choose|binomial/i,
      /\b20\b|twenty/i,
      /rows?\b/i,
      /pascal|%6|pad\w*\([^)]*6|\b6 ?-/i,
      /pascal|factorial|choose|binomial|\[\w+ ?- ?1\]/i,
    ],
  },
  "pile-nim": {
    name: /nim|stick|pile|(?:^|\D|59)13$/,
    clues: [/pile|heap/i, /stick|match/i, /random/i, /player/i],
  },
};
