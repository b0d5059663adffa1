/** A submission as its host is given it: the first line on the host's input. */

/** What an import names: one of the bundle's modules, a `node:` module, or what is not to be had. */
export type Origin = { module: number } | { builtin: string } | { missing: string };

export interface Link {
  specifier: string;
  origin: Origin;
  line: number;
  /** An `import()` or a `require()`, which loads nothing until it is called. */
  dynamic: boolean;
  /** `imported` is `*` for the whole module. A binding is `needed` if it is used as a value. */
  bindings: { imported: string; local: string; needed: boolean }[];
  /** What the importer exports in turn. Both are `*` for `export * from`. */
  reexports: { imported: string; exported: string }[];
}

/** A function that can be asked for. Its index is the one that the library code offers it under. */
export interface Entry {
  name: string;
  line: number;
  /** The index of the top-level statement that holds it. */
  statement: number;
  /** The index of the function that it is declared in, which must start before it exists. */
  within: number | null;
  /** Set when it is in a notebook cell that does not parse. */
  problem?: Problem;
}

export interface Problem {
  line: number;
  message: string;
}

/**
 * `program` and `library` are TypeScript with the source's own line numbers: one function that
 * takes the module's `Hooks` as `$$` and the `Ticker` as `$$t`. Imports are free variables.
 */
export interface Module {
  path: string;
  /** `std` is one of our stand-ins, whose lines are not the student's. */
  role: "file" | "notebook" | "std";
  program: string;
  library: string;
  links: Link[];
  entries: Entry[];
  /** Why it does not parse. */
  problem?: Problem;
}

export interface Bundle {
  modules: Module[];
  /** The files that the code may read: paths, and contents in base64. */
  data: [string, string][];
  /** Whether an import can change after it is bound: there is an `export let`, or a cycle. */
  live: boolean;
  /** Whether the code leaves every built-in as it was, so that its runs can share a realm. */
  tidy: boolean;
  /** Whether it has a generator, which an exception thrown through it would finish for good. */
  generators: boolean;
}

/** What rewritten code calls as it runs: `--$$t.n < 0 && $$t.check(module, line, isLoop)`. */
export interface Ticker {
  n: number;
  check(module: number, line: number, isLoop: number): void;
}

/** Calls a function that was offered, on the object that holds it. */
export type Invoke = (holder: unknown, args: unknown[]) => unknown;

/** What rewritten code is given in place of the module system. The last four serve a library. */
export interface Hooks {
  meta: object;
  exports(getters: object): void;
  import(specifier: string): Promise<unknown>;
  /** Registers a top-level statement, and how to keep the values that it declares. */
  step(index: number, run: () => Promise<unknown>, keep?: (values: unknown) => void): void;
  /** Registers a way to read the top-level variables. */
  variables(read: () => Record<string, unknown>): void;
  /** Registers a function. `construct` makes an instance when the holder is its class. */
  offer<T>(entry: number, invoke: Invoke, holder?: T, construct?: () => unknown): T | undefined;
  /** An interface on standard input, for a function that takes one. */
  readline(): unknown;
}
