/** All that a program knows of the outside world. */

/** Where a program prints and asks: a console, a notebook or a script. */
export interface Terminal {
  /** Prints text as it is, adding no newline. */
  write(text: string): void;
  /** Prints a question and returns the line typed, or null when input has ended. */
  ask(question: string): string | null;
}
