/** What sets a named kind of input apart from the rest, so that its fault can be known elsewhere. */

import type { Argument } from "../runners/runner.ts";
import type { CheckSpec, Input } from "./exercises.ts";
import { allows } from "./input_values.ts";
import type { Drawn } from "./inputs.ts";

type Test = (value: Argument) => boolean;

/** Ways to be like a kind: to be of it, and looser ones, as -50 is like -9..-1. */
function likenesses(kind: Input): Test[] {
  const isOfKind: Test = (value) => allows(kind, value);
  if (kind.kind === "choice") return [isOfKind];
  if (kind.kind === "number") {
    const beyond = (test: (value: number) => boolean): Test => (value) =>
      typeof value === "number" && test(value);
    return [
      isOfKind,
      ...kind.max <= 0 ? [beyond((value) => value < 0 || value === kind.max)] : [],
      ...kind.min > 1 ? [beyond((value) => value >= kind.min)] : [],
    ];
  }
  const partsOf = (value: Argument): Argument[] =>
    typeof value === "string" ? [...value] : Array.isArray(value) ? value : [];
  const holding = (characters: string): Test => (letter) => characters.includes(letter as string);
  const items = kind.kind === "list" ? likenesses(kind.item) : [
    holding(kind.characters),
    ...[/\P{Ll}/gu, /\P{L}/gu].map((odd) => holding(kind.characters.match(odd)?.join("") ?? "")),
  ];
  const [least, most] = kind.length;
  return [
    isOfKind,
    (value) => least <= partsOf(value).length && partsOf(value).length <= most,
    ...items.flatMap((item): Test[] => [
      (value) => partsOf(value).length > 0 && partsOf(value).every(item),
      (value) => partsOf(value).some(item),
    ]),
  ];
}

export interface Trait {
  id: string;
  test(drawn: Drawn): boolean;
}

/** A named check's traits. The first is to be one of the check's own inputs. */
export function traitsOf({ id, inputs, examples }: CheckSpec): Trait[] {
  const entries = Object.entries(inputs);
  const isExample = (drawn: Drawn): boolean =>
    examples.some((example) =>
      Object.keys(example).every((name) =>
        JSON.stringify(example[name]) === JSON.stringify(drawn[name])
      )
    );
  const tests = [
    (drawn: Drawn): boolean =>
      isExample(drawn) ||
      entries.length > 0 && entries.every(([name, input]) => allows(input, drawn[name])),
    ...entries.flatMap(([name, input]) =>
      likenesses(input).map((test) => (drawn: Drawn): boolean => test(drawn[name]))
    ),
  ];
  return tests.map((test, index) => ({ id: `${id} ${index}`, test }));
}
