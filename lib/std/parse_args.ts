/**
 * Stands in for the part of `@std/cli/parse-args` that we use. It imports nothing, because every
 * program loads it as it starts.
 */

type Names<Name extends string> = Name | readonly Name[];

interface ParseOptions<Text extends string, Flag extends string, Many extends string, Defaults> {
  /** Options that take text. `"_"` keeps the positionals as text too. */
  string?: Names<Text>;
  /** Options that take no value. */
  boolean?: Names<Flag>;
  /** Options that may be repeated. */
  collect?: Names<Many>;
  alias?: Record<string, Names<string>>;
  default?: Defaults;
  /** Called for each undeclared option, and with no key for each positional. False drops it. */
  unknown?: (arg: string, key?: string, value?: unknown) => unknown;
}

type Args<Text extends string, Flag extends string, Many extends string, Defaults> =
  & {
    [K in Exclude<Text, Many | "_">]: K extends keyof Defaults ? string | Defaults[K]
      : string | undefined;
  }
  & { [K in Exclude<Flag, Many>]: boolean }
  & { [K in Many]: K extends Text ? string[] : unknown[] }
  & { _: (string | number)[]; [key: string]: unknown };

const NUMBER = /^(?:0x[0-9a-f]+|[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)$/i;

const list = (names: Names<string> = []): readonly string[] =>
  typeof names === "string" ? [names] : names;

/** Reads command-line arguments. Positionals come back in `_`. */
export function parseArgs<
  Text extends string = never,
  Flag extends string = never,
  Many extends string = never,
  Defaults extends Record<string, unknown> = Record<never, never>,
>(
  args: readonly string[],
  options: ParseOptions<Text, Flag, Many, Defaults> = {},
): Args<Text, Flag, Many, Defaults> {
  const groups = Object.entries(options.alias ?? {}).map(([key, more]) => [key, ...list(more)]);
  const spellings = (key: string): string[] => groups.find((group) => group.includes(key)) ?? [key];
  const [texts, flags, many] = [options.string, options.boolean, options.collect].map((names) =>
    new Set(list(names).flatMap(spellings))
  );
  const values = new Map<string, unknown>();
  const positionals: (string | number)[] = [];
  const convert = (key: string, text: string): string | number =>
    !texts.has(key) && NUMBER.test(text) ? Number(text) : text;

  function set(arg: string, key: string, given: string | boolean): void {
    const known = texts.has(key) || flags.has(key) || spellings(key).length > 1;
    if (!known && options.unknown?.(arg, key, given) === false) return;
    const value = typeof given === "string" ? convert(key, given) : given;
    const stored = many.has(key) ? [...values.get(key) as unknown[] ?? [], value] : value;
    for (const name of spellings(key)) values.set(name, stored);
  }

  const queue = [...args];
  const bare = (key: string): string | boolean => texts.has(key) ? "" : true;
  /** The value of an option that stands alone: the next argument, if it can take that. */
  function takeValue(key: string): string | boolean {
    if (queue.length === 0 || /^-./.test(queue[0])) return bare(key);
    if (!flags.has(key)) return queue.shift()!;
    return /^(true|false)$/.test(queue[0]) ? queue.shift() === "true" : true;
  }

  for (let arg = queue.shift(); arg !== undefined; arg = queue.shift()) {
    const [, dashes, name, value] = /^(--?)([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (arg === "--") {
      positionals.push(...queue.splice(0));
    } else if (name === undefined) {
      if (options.unknown?.(arg) !== false) positionals.push(convert("_", arg));
    } else {
      const keys = dashes === "--" ? [name] : [...name];
      const last = keys.pop()!;
      for (const key of keys) set(arg, key, bare(key));
      if (value === undefined) set(arg, last, takeValue(last));
      else set(arg, last, flags.has(last) ? value !== "false" : value);
    }
  }

  const fallbacks = [
    ...Object.entries(options.default ?? {}),
    ...[...many].filter((key) => texts.has(key) || flags.has(key)).map((key) => [key, []] as const),
    ...[...flags].map((key) => [key, false] as const),
  ];
  for (const [key, value] of fallbacks) {
    for (const name of spellings(key)) if (!values.has(name)) values.set(name, value);
  }
  return { ...Object.fromEntries(values), _: positionals } as Args<Text, Flag, Many, Defaults>;
}
