/** Guess the number. */

import { type Rules, span } from "./rules.ts";

interface Position {
  secret: number;
  guess?: number;
}

export function guessTheNumber(min: number, max: number): Rules<Position> {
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
    // Each first guess near the secret, and a game of each length, since any may be the limit. They
    // close in on the secret, as a program may insist.
    games({ secret }) {
      const near = span(1, 30).flatMap((far) => [secret - far, secret + far]);
      const long = near.filter((n) => n >= min && n <= max).slice(0, 30).reverse();
      const longer = long.map((_, at) => long.slice(at)).reverse();
      const misses = [[], ...near.map((n) => [n]), [min, max], [max, min], ...longer.slice(1)];
      return misses.filter((some) => some.every((n) => n !== secret && n >= min && n <= max))
        .map((some) => [...some, secret].map((n) => [n]));
    },
  };
}
