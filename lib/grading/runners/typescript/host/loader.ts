/** The modules of one run: each is linked to its imports, and evaluated once. */

import type { Bundle, Hooks, Link, Module, Ticker } from "../bundle.ts";
import type { Compiler, Form } from "./compiler.ts";
import { denied, type Refusal, syntaxError, unsupported, unusable } from "./faults.ts";
import { ROOT } from "./files.ts";
import type { Run } from "./run.ts";
import type { Runtime } from "./runtime.ts";
import { fileUrl } from "./system.ts";

type Exports = Record<string, unknown>;

/** What lasts as long as the host. */
export interface Machine {
  bundle: Bundle;
  compiler: Compiler;
  runtime: Runtime;
  ticker: Ticker;
}

const lacking = (specifier: string): Refusal =>
  unsupported(`it imports ${specifier}, which is not part of the submission`);

function metaOf({ path }: Module, main: boolean): ImportMeta {
  const filename = `${ROOT}/${path}`;
  return {
    main,
    filename,
    dirname: filename.slice(0, filename.lastIndexOf("/")),
    get url(): string {
      return fileUrl(path);
    },
    resolve: (specifier: string) => new URL(specifier, fileUrl(path)).href,
  };
}

export class Loader {
  readonly #exports = new Map<number, Exports>();
  /** Each module's `module`, as CommonJS has it. */
  readonly #records = new Map<number, { exports: unknown }>();

  constructor(private readonly machine: Machine, private readonly run: Run) {}

  /** The modules to evaluate for this one, imports first, leaving out those already begun. */
  order(index: number, order: number[] = []): number[] {
    if (this.#exports.has(index)) return order;
    this.#exports.set(index, {});
    for (const { origin, dynamic } of this.machine.bundle.modules[index].links) {
      if (!dynamic && "module" in origin) this.order(origin.module, order);
    }
    order.push(index);
    return order;
  }

  /** Evaluates a module and its imports as Deno would: nothing runs unless all can be loaded. */
  async evaluate(root: number, isMain: boolean): Promise<void> {
    const order = this.order(root);
    for (const index of order) {
      this.machine.compiler.factory(index, "program");
      for (const { origin, dynamic } of this.machine.bundle.modules[index].links) {
        if (!dynamic && "missing" in origin) throw lacking(origin.missing);
      }
    }
    for (const index of order) {
      const pending = this.begin(index, "program", isMain && index === root);
      if (pending) await pending;
    }
  }

  /** Runs a module's body. It gives a promise if the body awaits. */
  begin(index: number, form: Form, isMain: boolean, libraryHooks?: Partial<Hooks>): unknown {
    const { bundle, compiler, ticker } = this.machine;
    const module = bundle.modules[index];
    const imports = Object.create(null);
    for (const link of module.links) {
      for (const { imported, local, needed } of link.bindings) {
        const isStrict = needed && form === "program";
        const get = (): unknown => this.#value(link, imported, isStrict ? module : null);
        if (bundle.live) Object.defineProperty(imports, local, { get, configurable: true });
        else imports[local] = get();
      }
    }
    const [meta, record] = [metaOf(module, isMain), { exports: {} }];
    this.#records.set(index, record);
    const require = (specifier: string): unknown => this.#require(module, specifier);
    const commonJs = {
      require: Object.assign(require, { main: isMain ? record : undefined }),
      module: record,
      exports: record.exports,
      __filename: meta.filename,
      __dirname: meta.dirname,
    };
    const hooks: Partial<Hooks> = {
      meta,
      exports: (getters) => this.#publish(index, getters as Exports),
      import: (specifier) => this.#import(module, specifier),
      ...libraryHooks,
    };
    return compiler.factory(index, form)(imports, commonJs)(hooks as Hooks, ticker);
  }

  #publish(index: number, exports: Exports): void {
    for (const link of this.machine.bundle.modules[index].links) {
      for (const { imported, exported } of link.reexports) {
        const isAll = exported === "*";
        const offered = isAll ? Object.keys(this.#namespace(link)) : [exported];
        for (const name of offered) {
          if (name in exports || (isAll && name === "default")) continue;
          const get = (): unknown => this.#value(link, isAll ? name : imported, null);
          Object.defineProperty(exports, name, { get, enumerable: true });
        }
      }
    }
    this.#exports.set(index, exports);
  }

  #namespace({ origin }: Link): Exports {
    if ("builtin" in origin) {
      return this.machine.runtime.builtin(this.run, origin.builtin) as Exports;
    }
    if ("missing" in origin) return unusable(() => lacking(origin.missing)) as Exports;
    const { path, problem } = this.machine.bundle.modules[origin.module];
    if (problem) return unusable(() => syntaxError(path, problem)) as Exports;
    const assigned = this.#assigned(origin.module);
    return assigned ? { ...assigned, default: assigned } : this.#exports.get(origin.module)!;
  }

  /** What a module has put in `module.exports`, if anything. */
  #assigned(index: number): object | null {
    const exports = this.#records.get(index)?.exports ?? {};
    return typeof exports === "object" && Object.keys(exports).length === 0 ? null : exports;
  }

  #require({ links }: Module, specifier: string): unknown {
    const link = links.find((link) => link.specifier === specifier);
    if (!link) return this.machine.runtime.builtin(this.run, specifier);
    if ("missing" in link.origin) throw lacking(specifier);
    if (!("module" in link.origin)) return this.#namespace(link);
    const { module } = link.origin;
    for (const index of this.order(module)) this.begin(index, "program", false);
    const exports = this.#exports.get(module)!;
    if (/\.json$/i.test(specifier)) return exports.default;
    return Object.keys(exports).length > 0 ? exports : this.#records.get(module)?.exports;
  }

  /** What an import names. If it is not exported, that is an error in the `importer`, if given. */
  #value(link: Link, name: string, importer: Module | null): unknown {
    const { origin, specifier, line } = link;
    const exports = this.#namespace(link);
    if (name === "*") return exports;
    if (!("module" in origin)) return name === "default" ? exports : exports[name];
    if (name in exports) return exports[name];
    const { path, role } = this.machine.bundle.modules[origin.module];
    // Checks never see colour, so the text itself serves for any colour that we lack.
    if (path === "@std/colors.ts") return (text: string) => text;
    if (role === "std") return unusable(() => lacking(`${name} from ${specifier}`));
    if (!importer) return undefined;
    const message = `${specifier} does not provide an export named '${name}'`;
    throw syntaxError(importer.path, { line, message });
  }

  async #import({ links }: Module, specifier: string): Promise<unknown> {
    const link = links.find((link) => link.specifier === specifier);
    if (!link) throw denied(`import("${specifier}") with a name that it works out as it runs`);
    const { origin } = link;
    if ("missing" in origin) throw lacking(specifier);
    if ("module" in origin) await this.evaluate(origin.module, false);
    const exports = this.#namespace(link);
    return "module" in origin ? exports : { __proto__: exports, default: exports };
  }
}
