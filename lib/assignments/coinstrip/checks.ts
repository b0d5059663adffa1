/** What `assignment.yaml` cannot say. */

/** What the names and the words of each program's file are likely to be. */
export const clues = {
  "coin-strip": {
    name: /coin|strip|dollar|^main$|game/,
    // Any game has moves and chance, so those alone must not be enough.
    clues: [/coin/i, /coin|dollar|strip/i, /^(?=[^]*move)(?=[^]*random)/i],
  },
};
