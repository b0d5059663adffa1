/** Compiles each module once, and traces a stack back to the student's lines. */

import { SourceMap, stripTypeScriptTypes } from "node:module";
import vm from "node:vm";
import type { Place } from "../../outline.ts";
import type { Bundle, Hooks, Ticker } from "../bundle.ts";
import { syntaxError, unsupported } from "./faults.ts";
import type { Realm } from "./realm.ts";
import type { Runtime } from "./runtime.ts";

export type Form = "program" | "library";

/** Takes a module's imports and what CommonJS would give it, and gives its body. */
type Factory = (imports: object, commonJs: object) => (hooks: Hooks, ticker: Ticker) => unknown;

const COMMON_JS = "{require,module,exports,__filename,__dirname}";
const FRAME = /student-(\d+)-(program|library):(\d+):(\d+)/g;

/** TypeScript as JavaScript. Deno has the mode "transform", which Node's newer types leave out. */
function transform(source: string, sourceMap: boolean): string {
  return stripTypeScriptTypes(source, { mode: "transform", sourceMap } as object);
}

function remembered<K, V>(map: Map<K, V>, key: K, make: () => V): V {
  if (!map.has(key)) map.set(key, make());
  return map.get(key)!;
}

export class Compiler {
  readonly #scripts = new Map<string, vm.Script>();
  readonly #sourceMaps = new Map<string, SourceMap>();
  #factories = new Map<string, Factory>();
  #realm: Realm;
  #used = false;

  constructor(private readonly bundle: Bundle, private readonly runtime: Runtime) {
    this.#realm = runtime.openRealm();
  }

  get realm(): Realm {
    return this.#realm;
  }

  /** Makes sure that no earlier run has left anything in the realm. */
  refresh(): void {
    if (this.#used && !this.bundle.tidy) {
      [this.#realm, this.#factories] = [this.runtime.openRealm(), new Map()];
    }
    this.#used = true;
  }

  factory(index: number, form: Form): Factory {
    const name = `student-${index}-${form}`;
    return remembered(this.#factories, name, () => {
      const script = remembered(this.#scripts, name, () => this.#compile(index, form, name));
      return this.runtime.sharesRealm
        ? script.runInThisContext()
        : script.runInContext(this.#realm);
    });
  }

  #compile(index: number, form: Form, filename: string): vm.Script {
    const module = this.bundle.modules[index];
    if (module.problem) throw syntaxError(module.path, module.problem);
    const locals = new Set(module.links.flatMap(({ bindings }) => bindings.map((b) => b.local)));
    // `with` keeps imports up to date, but slows every use of a global, so it is the exception.
    const isLive = this.bundle.live && module.links.some(({ origin }) => "module" in origin);
    const binding = isLive ? "with($$i)" : `const{${[...locals]}}=$$i;`;
    try {
      const code = transform(module[form], false);
      return new vm.Script(
        `(function($$i,${COMMON_JS}){{${binding}return(0,\n${code.replace(/;\s*$/, "")}\n)}})`,
        {
          filename,
        },
      );
    } catch (error) {
      // The grader's parser accepted it, so this is no proof that Deno would not.
      const [reason] = (error as Error).message.split("\n");
      throw unsupported(`${module.path} has syntax that the grader cannot run (${reason})`);
    }
  }

  /** The innermost line of the student's in a stack trace. */
  locate(stack: string): Place | undefined {
    for (const [, index, form, line, column] of stack.matchAll(FRAME)) {
      const module = this.bundle.modules[Number(index)];
      if (!module || module.role === "std") continue;
      const map = remembered(this.#sourceMaps, index + form, () => {
        const code = transform(module[form as Form], true);
        const bytes = Uint8Array.fromBase64(code.slice(code.lastIndexOf(",") + 1).trim());
        return new SourceMap(JSON.parse(new TextDecoder().decode(bytes)));
      });
      // The map counts from 0, and knows nothing of the line that binds the imports.
      const entry = map.findEntry(Number(line) - 2, Number(column) - 1);
      if ("originalLine" in entry) return { file: module.path, line: entry.originalLine + 1 };
    }
  }
}
