/** The model answers: one source for the examples, `docs/answers.md` and `labs review`. */

import type { ModelAnswer } from "./answer.ts";
import { designAnswer } from "./design.ts";
import { argumentsAnswer, normAnswer, parameterScopeAnswer, returnsAnswer } from "./methods.ts";
import { nimStrategyAnswer } from "./nim_strategy.ts";
import { scopeAnswer } from "./scope.ts";

const ANSWERS = new Map<string, ModelAnswer>([
  ["nim-strategy", nimStrategyAnswer],
  ["design", designAnswer],
  ["returns", returnsAnswer],
  ["arguments", argumentsAnswer],
  ["parameter-scope", parameterScopeAnswer],
  ["scope", scopeAnswer],
  ["norm", normAnswer],
]);

/** The written question of the exercise with this id, and our answer, if it has one. */
export function modelAnswer(id: string): ModelAnswer | undefined {
  return ANSWERS.get(id);
}
