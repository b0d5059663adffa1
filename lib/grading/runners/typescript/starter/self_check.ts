// Part of the starter: leave it as it is. The grader does not read it.
// The self-check. Run it in this folder with: deno test

const EXAMPLES: Example[] = [];

interface Example {
  file: string;
  call: string;
  args: unknown[];
  typed?: string[];
  waits?: boolean;
  returns?: unknown[];
  leaves?: unknown[];
  prints?: string[];
  within?: number;
  load(): Promise<object>;
}

/** Stops the code being checked, when it asks for too much input or exits. */
class Stop extends Error {}

const show = (value: unknown): string => Deno.inspect(value, { breakLength: Infinity });

function isSame(got: unknown, wanted: unknown, within = 0): boolean {
  if (Array.isArray(wanted)) {
    return Array.isArray(got) && got.length === wanted.length &&
      wanted.every((item, at) => isSame(got[at], item, within));
  }
  if (typeof wanted !== "number" || !["number", "bigint"].includes(typeof got)) {
    return got === wanted;
  }
  return Math.abs(Number(got) - wanted) <= within + 1e-9 * Math.abs(wanted % 1 ? wanted : 1);
}

/** Whether the words and numbers of `wanted` come in `output` in order. Rounding is allowed. */
function holds(output: string, wanted: string, within = 0): boolean {
  const pieces = (text: string): string[] =>
    text.toLowerCase().replace(/(?<=\d),(?=\d{3}\b)/g, "").match(/-?\d+(\.\d+)?|\p{L}+|\S/gu) ?? [];
  const left = pieces(wanted);
  for (const piece of pieces(output)) {
    const places = piece.split(".")[1]?.length ?? 0;
    const slack = Math.max(within, 0.5 / 10 ** places);
    if (piece === left[0] || isSame(Number(piece), Number(left[0]), slack)) left.shift();
  }
  return left.length === 0;
}

/** Calls an exported function, or a method of the exported class. */
function invoke(module: object, { file, call }: Example, args: unknown[]): unknown {
  if (`${call}_` in module) call += "_";
  const has = (owner: object): boolean => typeof Reflect.get(owner, call) === "function";
  const Class = Object.values(module).find((value) => value?.prototype && has(value.prototype));
  const owner = has(module) ? module : Class && new Class();
  if (!owner) throw new Error(`${file} must export ${call}`);
  return owner[call](...args);
}

/** Runs an example with a keyboard and a screen of its own. */
async function run(example: Example) {
  const args = structuredClone(example.args);
  const unread = [...example.typed ?? []];
  const seen = { args, unread, output: "", screen: "", value: undefined as unknown, stop: "" };
  const print = (text: string): void => {
    seen.output += text;
    seen.screen += text;
    if (seen.output.length > 100_000) throw new Error("it prints without end");
  };
  const ask = (question = ""): string => {
    print(`${question} `);
    if (unread.length === 0) throw new Stop("asks");
    seen.screen += `${unread[0]}\n`;
    return unread.shift()!;
  };
  const [{ log, error }, { exit }, { writeSync }] = [console, Deno, Deno.stdout];
  Object.defineProperty(globalThis, "prompt", { get: () => ask, set() {}, configurable: true });
  console.log = console.error = (...items) =>
    print(items.map((item) => typeof item === "string" ? item : show(item)).join(" ") + "\n");
  Deno.stdout.writeSync = (bytes) => (print(new TextDecoder().decode(bytes)), bytes.length);
  Object.assign(Deno, {
    exit() {
      throw new Stop("exits");
    },
  });
  try {
    const module = await example.load();
    // A program with no guard around its main has run already.
    if (example.call !== "main" || seen.output === "") {
      seen.value = await invoke(module, example, args);
    }
  } catch (thrown) {
    seen.stop = thrown instanceof Stop ? thrown.message : String(thrown);
  } finally {
    Object.assign(console, { log, error });
    Object.assign(Deno, { exit });
    Object.assign(Deno.stdout, { writeSync });
  }
  return seen;
}

/** What is wrong with a run, if anything. */
function faultOf(example: Example, seen: Awaited<ReturnType<typeof run>>): string | undefined {
  const { waits, returns, leaves, prints, within } = example;
  const { stop, output, unread, value, args } = seen;
  if (`${stop}${output}`.includes("is not written yet")) return "is not written yet";
  if (stop === "asks" && !waits) return "asked for more input than it was given";
  if (!["", "asks", "exits"].includes(stop)) return `stopped with ${stop}`;
  if (unread.length > 0) return `ended before it had read ${show(unread[0])}`;
  if (returns && !returns.some((wanted) => isSame(value, wanted, within))) {
    return `returned ${show(value)}, expected ${returns.map(show).join(" or ")}`;
  }
  if (leaves && !isSame(args, leaves, within)) {
    return `left its arguments as ${show(args)}, expected ${show(leaves)}`;
  }
  if (prints && output.trim() === "") return "printed nothing";
  const missing = prints?.find((wanted) => !holds(output, wanted, within));
  return missing && `did not print ${missing}`;
}

for (const [name, examples] of Map.groupBy(EXAMPLES, ({ file, call }) => `${file}: ${call}`)) {
  Deno.test(name, async () => {
    for (const example of examples) {
      const seen = await run(example);
      const fault = faultOf(example, seen);
      if (!fault) continue;
      const screen = seen.screen.trimEnd().slice(-1000).replace(/^(?=.)/gm, "    | ");
      const story = `${example.call}(${example.args.map(show).join(", ")}) ${fault}.\n${screen}`;
      throw Object.assign(new Error(story.trimEnd()), { stack: "Error\n " });
    }
  });
}
