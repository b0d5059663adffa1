import { assert, assertEquals } from "@std/assert";
import { parse } from "@babel/parser";
import { readdirSync } from "node:fs";
import { posix } from "node:path";
import config from "../deno.json" with { type: "json" };
import { hasPermissions, testWithPermissions } from "./support/needs.ts";

// Loading it reads the environment.
const babel = hasPermissions ? await import("@babel/types") : null;

const ROOT = new URL("../", import.meta.url);

/** Each may import only those before it. A name that ends in `*` is the files directly there. */
const LAYERS = [
  "lib/std/",
  "lib/*",
  "lib/drawing/",
  "lib/terminal/",
  "lib/methods/",
  "lib/games/",
  "lib/pictures/",
  "lib/programs/",
  "mod.ts",
  ...["core", "intake", "runners", "reading", "checks", "spec"]
    .map((name) => `lib/grading/${name}/`),
  "lib/grading/*",
  ...["reports", "classroom", "web", "gradescope"].map((name) => `lib/grading/${name}/`),
  "cli/",
];

const isIn = (path: string, layer: string): boolean =>
  layer.endsWith("*") ? `${posix.dirname(path)}/*` === layer : path.startsWith(layer);

const layerOf = (path: string): number => LAYERS.findIndex((layer) => isIn(path, layer));

const isPackage = (path: string): boolean => /^(?:npm|jsr|node):/.test(path);

function modulesIn(folder: string): string[] {
  return readdirSync(new URL(folder, ROOT), { recursive: true, encoding: "utf8" })
    .map((name) => posix.join(folder, name.replaceAll("\\", "/")))
    .filter((path) => path.endsWith(".ts"));
}

/** What a module imports, for types or on demand too, as it is written there. */
function specifiersOf(path: string): string[] {
  const text = Deno.readTextFileSync(new URL(path, ROOT));
  const options = { sourceType: "module", createImportExpressions: true } as const;
  const found: string[] = [];
  babel!.traverseFast(parse(text, { ...options, plugins: ["typescript"] }), (node) => {
    const source = "source" in node ? node.source : node.type === "TSImportType" && node.argument;
    if (source && source.type === "StringLiteral") found.push(source.value);
  });
  return found;
}

/** The same, as paths from the root and as packages. */
function importsOf(path: string): string[] {
  const mapped: Record<string, string> = config.imports;
  return specifiersOf(path).map((name) =>
    name.startsWith(".")
      ? posix.join(posix.dirname(path), name)
      : (mapped[name] ?? (isPackage(name) ? name : `npm:${name}`)).replace(/^\.\//, "")
  );
}

testWithPermissions("imports between folders point one way, so they make no circle", () => {
  const modules = ["mod.ts", ...modulesIn("lib"), ...modulesIn("cli")]
    .filter((path) => !path.startsWith("lib/assignments/"));
  assertEquals(modules.filter((path) => layerOf(path) < 0), [], "These are in no layer");
  const backwards = modules.flatMap((path) =>
    importsOf(path)
      .filter((used) => !isPackage(used) && (layerOf(used) < 0 || layerOf(used) > layerOf(path)))
      .map((used) => `${path} -> ${used}`)
  );
  assertEquals(backwards, []);
});

testWithPermissions("nothing that mod.ts reaches imports the grader or a package", () => {
  const reached = new Set(["mod.ts"]);
  for (const path of reached) {
    if (!isPackage(path)) importsOf(path).forEach((used) => reached.add(used));
  }
  assert(reached.has("lib/require.ts"));
  assertEquals([...reached].filter((path) => isPackage(path) || path.includes("/grading/")), []);
});

testWithPermissions("a built-in assignment imports only what a copy of it can, anywhere", () => {
  const allowed = (path: string, name: string): boolean =>
    name.startsWith(".")
      ? posix.join(posix.dirname(path), name).startsWith(`${path.split("/", 3).join("/")}/`)
      : ["cs1-labs", "cs1-labs/unstable-authoring"].includes(name);
  const strays = modulesIn("lib/assignments").flatMap((path) =>
    specifiersOf(path).filter((name) => !allowed(path, name)).map((name) => `${path} -> ${name}`)
  );
  assertEquals(strays, []);
});

testWithPermissions("the grader names no built-in assignment", () => {
  const naming = modulesIn("lib/grading").filter((path) =>
    /lab07|coinstrip|ex5[-_]9/i.test(
      Deno.readTextFileSync(new URL(path, ROOT)).replace(/\/\*[^]*?\*\/|\/\/.*/g, ""),
    )
  );
  assertEquals(naming, []);
});
