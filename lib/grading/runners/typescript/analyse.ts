/** Sources -> their outlines, and the bundle that a host runs. */

import { extensionOf } from "../../intake/names.ts";
import { decodeText } from "../../intake/text.ts";
import { SOURCE_CHARS } from "../limits.ts";
import type { FileOutline } from "../outline.ts";
import { dataOf } from "../provisions.ts";
import type { RunnerInput, Source } from "../runner.ts";
import type { Bundle, Link, Module, Origin } from "./bundle.ts";
import { acts, findCalls } from "./calls.ts";
import { findBrokenFunctions, findFunctions, outlineOf } from "./functions.ts";
import { builtinName, findImports, isFileSpecifier, resolveFile, standInFor } from "./imports.ts";
import { findNames, findStatements, findTypes } from "./layout.ts";
import { asLibrary } from "./library.ts";
import { asProgram } from "./rewrite.ts";
import { parseSource, type Syntax, unexported } from "./syntax.ts";
import { isTidy } from "./tidiness.ts";

const STD_PREFIX = "@std/";
const ERRORS_KEPT = 3;

/** Our stand-ins are the same for every submission, so each is parsed once. */
const standIns = new Map<string, Syntax>();

function parseStandIn(file: string): Syntax {
  if (!standIns.has(file)) {
    const text = Deno.readTextFileSync(new URL(`../../../std/${file}`, import.meta.url));
    standIns.set(file, parseSource({ path: STD_PREFIX + file, text }));
  }
  return standIns.get(file)!;
}

/** The files of a bundle: the submission's own, then whatever they turn out to import. */
class Shelf {
  readonly files: Syntax[];
  readonly #spare: RunnerInput["files"];
  readonly #paths: string[];

  constructor({ sources, files, support }: RunnerInput) {
    this.files = sources.map(parseSource);
    this.#spare = [...files, ...support].filter(({ path, bytes }) =>
      /\.(?:m?[jt]s|json)$/i.test(path) && bytes.length <= SOURCE_CHARS
    );
    this.#paths = [...this.files.filter((file) => !file.isNotebook), ...this.#spare]
      .map(({ path }) => path);
  }

  originOf(specifier: string, importer: string): Origin {
    const builtin = builtinName(specifier);
    if (builtin) return { builtin };
    const standIn = standInFor(specifier);
    if (standIn) return this.#shelve(STD_PREFIX + standIn, () => parseStandIn(standIn));
    const path = isFileSpecifier(specifier) && resolveFile(specifier, importer, this.#paths);
    if (!path) return { missing: specifier };
    return this.#shelve(path, () => parseSource(this.#spareSource(path)));
  }

  #spareSource(path: string): Source {
    const text = decodeText(this.#spare.find((file) => file.path === path)!.bytes);
    if (extensionOf(path) !== "json") return { path, text };
    return { path, text: `export default JSON.parse(${JSON.stringify(text)});` };
  }

  #shelve(path: string, parse: () => Syntax): Origin {
    const index = this.files.findIndex((file) => file.path === path);
    return { module: index >= 0 ? index : this.files.push(parse()) - 1 };
  }
}

const modulesOf = (links: Link[]): number[] =>
  links.flatMap(({ origin }) => "module" in origin ? [origin.module] : []);

/** The modules that load when one does, nearest first. It is among them only if it is in a cycle. */
function loadedBy(module: Module, modules: Module[]): Module[] {
  const direct = ({ links }: Module): Module[] =>
    modulesOf(links.filter(({ dynamic }) => !dynamic)).map((index) => modules[index]);
  const found = new Set(direct(module));
  for (const other of found) for (const next of direct(other)) found.add(next);
  return [...found];
}

/** One file's module, and its outline as far as the file itself can tell. */
function analyseFile(shelf: Shelf, index: number, handedIn: number): [Module, FileOutline | null] {
  const syntax = shelf.files[index];
  const { path, isNotebook, broken } = syntax;
  const imports = findImports(syntax);
  const all = imports.map((one) => ({ ...one, origin: shelf.originOf(one.specifier, path) }));
  const links = all.filter(({ typesOnly }) => !typesOnly);
  const role = isNotebook ? "notebook" : path.startsWith(STD_PREFIX) ? "std" : "file";
  const functions = role === "std" ? [] : findFunctions(syntax);
  const problems = isNotebook ? [] : broken.flatMap(({ problems }) => problems);
  const lost = isNotebook ? findBrokenFunctions(syntax, functions) : [];
  const { library, entries } = asLibrary(syntax, index, functions);
  for (const { outline: { name, line }, problem } of lost) {
    entries.push({ name, line, statement: -1, within: null, problem });
  }
  const program = isNotebook ? "" : asProgram(syntax, index);
  const module: Module = { path, role, program, library, links, entries, problem: problems[0] };
  if (index >= handedIn) return [module, null];
  const calls = findCalls(syntax, functions, imports);
  const used = modulesOf(all).filter((other) => other < handedIn && other !== index);
  return [module, {
    path,
    errors: problems.map((problem) => ({ file: path, ...problem })),
    missing: [],
    isProgram: acts(syntax),
    uses: [...new Set(used)].map((other) => shelf.files[other].path),
    functions: [
      ...functions.map((found) => outlineOf(found, [...calls.get(found.code)!], syntax)),
      ...lost.map(({ outline }) => outline),
    ],
    topLevelCalls: [...calls.get(null)!],
    types: findTypes(syntax),
    names: findNames(syntax, functions),
    comments: syntax.comments.map(({ loc, value }) => ({ line: loc!.start.line, text: value })),
    statements: findStatements(syntax),
  }];
}

/** Adds what a file inherits from those it imports. A notebook's cells fail one by one instead. */
function inherit(
  outline: FileOutline,
  module: Module,
  modules: Module[],
  all: FileOutline[],
): void {
  if (module.role === "notebook") return;
  const loaded = loadedBy(module, modules);
  const links = [module, ...loaded].flatMap(({ links }) => links).filter(({ dynamic }) => !dynamic);
  const missing = links.flatMap(({ origin }) => "missing" in origin ? [origin.missing] : []);
  outline.missing = [...new Set(missing)];
  for (const { path, problem } of loaded) {
    if (problem && outline.errors.length < ERRORS_KEPT) {
      outline.errors.push({ file: path, ...problem });
    }
  }
  const forEffect = module.links.filter((link) =>
    link.bindings.length + link.reexports.length === 0
  );
  outline.isProgram ||= modulesOf(forEffect).some((index) => all[index]?.isProgram);
}

function packData(input: RunnerInput): Bundle["data"] {
  return dataOf(input).files.map(({ path, bytes }) => [path, bytes.toBase64()]);
}

function exportsVariable({ body }: Syntax): boolean {
  const variables = body.filter((statement) => {
    const node = unexported(statement);
    return node.type === "VariableDeclaration" && node.kind !== "const";
  });
  const hasList = body.some((node) => node.type === "ExportNamedDeclaration" && node.specifiers[0]);
  return variables.some(({ type }) => hasList || type === "ExportNamedDeclaration");
}

export function analyse(input: RunnerInput): { outlines: FileOutline[]; bundle: Bundle } {
  const shelf = new Shelf(input);
  const modules: Module[] = [];
  const outlines: FileOutline[] = [];
  for (let index = 0; index < shelf.files.length; index++) {
    const [module, outline] = analyseFile(shelf, index, input.sources.length);
    modules.push(module);
    if (outline) outlines.push(outline);
  }
  outlines.forEach((outline, index) => inherit(outline, modules[index], modules, outlines));
  const theirs = shelf.files.filter((_, index) => modules[index].role !== "std");
  const bundle = {
    modules,
    data: packData(input),
    live: theirs.some(exportsVariable) ||
      modules.some((one) => loadedBy(one, modules).includes(one)),
    tidy: theirs.every(isTidy),
    generators: theirs.some(({ spots }) =>
      spots.some(({ node }) => node.type === "YieldExpression")
    ),
  };
  return { outlines, bundle };
}
