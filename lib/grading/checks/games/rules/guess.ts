/** Guess the number. */

import { type Rules, span } from "./rules.ts";

interface Position {
  secret: number;
  guess?: number;
}

export function guessTheNumber(min: number, max: number, mayLimit: boolean): Rules<Position> {
  return {
    parts: { guess: "amount" },
    start: ([secret]) => ({ secret }),
    moves: () => span(min, max).map((guess) => [guess]),
    next: ({ secret }, [guess]) => ({ secret, guess }),
    turn: () => 0,
    result: ({ secret, guess }) => guess === secret ? 0 : null,
    why: ({ secret }) => `the secret number is ${secret}`,
    visible: ({ secret, guess = secret }) => ({
      hint: guess === secret ? null : guess < secret ? "higher" : "lower",
    }),
    illegal: {},
    // Each closes in on the secret, as a program may insist. The last is as long as halving can be,
    // or longer than any limit where none is allowed.
    games({ secret }) {
      const long = span(mayLimit ? 2 : 1, mayLimit ? Math.ceil(Math.log2(max - min + 1)) : 30)
        .reverse()
        .map((far) => secret + (far % 2 ? far : -far));
      const misses = [[], [secret - 1], [secret + 1], [min, max], [max, min], long];
      return misses.map((some) =>
        [...some.filter((n) => n !== secret && n >= min && n <= max), secret].map((n) => [n])
      );
    },
  };
}
