/** Every limit on a student's code, in either language. */

/** The memory of the process that runs the code, and of any that it starts. */
export const MEMORY_BYTES = 512 * 2 ** 20;

/** The characters that one step may print: between two questions, or in one call. */
export const STEP_OUTPUT_CHARS = 256 * 2 ** 10;

/** The characters that one conversation may print. */
export const RUN_OUTPUT_CHARS = 2 * 2 ** 20;

/** The characters that one batch of runs or calls may print. */
export const BATCH_OUTPUT_CHARS = 32 * 2 ** 20;

/** How much of a flood is kept, from its start. */
export const FLOOD_KEPT_CHARS = 4 * 2 ** 10;

/** The length of an error message or a returned text. The rest is cut off. */
export const MESSAGE_CHARS = 1000;

/** The items and characters, at every depth, of an array that a call returns or leaves. */
export const VALUE_ITEMS = 20_000;

/** How deep such arrays may be nested. */
export const VALUE_DEPTH = 8;

/** The length of one line from a host. */
export const REPLY_CHARS = 8 * 2 ** 20;

/** The size of one source file; of a notebook, only the code counts. */
export const SOURCE_CHARS = 512 * 2 ** 10;

/** The size of a notebook, outputs included. */
export const NOTEBOOK_BYTES = 32 * 2 ** 20;

/** The size of all the data files that a program may read. */
export const DATA_BYTES = 4 * 2 ** 20;

/** The size of all the jars and class files of a submission and its course. */
export const LIBRARY_BYTES = 24 * 2 ** 20;

/** The time allowed for a step, and for one after the exercise's code has run away. */
export const [STEP_MS, SHORT_STEP_MS] = [800, 50];

/**
 * An allowance of up to `STEP_MS` is counted in ticks, one for each turn of a loop and each call,
 * so that it comes out the same on any machine.
 */
export const TICKS_PER_MS = 100_000;

/** However few ticks a step is allowed, they may take this much processor time. */
export const LEAST_CPU_MS = 250;

/** Processor time on the real runtime, where no ticks are counted. */
export const PLAIN_LIMITS = {
  stepMs: 3000,
  /** More for each unit of the largest number that the step is given, up to `mostUnits`. */
  msPerUnit: 1e-5,
  mostUnits: 5e8,
  /** For all of an exercise's runs. */
  totalMs: 30_000,
};

/** The processor time that a host may take beyond a step's own, before it is killed. */
export const CPU_GRACE_MS = 250;

/** The same, for a TypeScript submission that has already had to be killed. */
export const SHORT_GRACE_MS = 100;

/** The processor time in which a host must start and load a submission. */
export const LAUNCH_CPU_MS = 20_000;

/** The time on the clock for one step. It is long, so that a busy machine changes no score. */
export const WALL_BACKSTOP_MS = 30_000;

/** How long one step may sleep. Sleeping is simulated, so it takes no real time. */
export const SLEEP_MS = 10 * 60_000;

/** The processor time for a top-level statement, when a file is loaded for its functions. */
export const TOP_LEVEL_CPU_MS = 500;

/** The memory that such a statement may take. */
export const TOP_LEVEL_BYTES = 160 * 2 ** 20;

/** What a `Stop` at each limit says, to follow "it was stopped: ". */
export const LIMIT_MESSAGES = {
  loop: "it ran for too long, probably in an endless loop",
  sleep: "it slept or waited for too long, without asking for input or ending",
  flood: "it printed far too much output, probably in an endless loop",
  memory: `it kept taking more memory (the limit is ${MEMORY_BYTES / 2 ** 20} MB)`,
} as const;
