/** Finds the JDK and the other programs that grading Java needs. */

import { delimiter, dirname, join } from "node:path";
import { UsageError } from "../../core/errors.ts";

const OLDEST_VERSION = 17;
const EXE = Deno.build.os === "windows" ? ".exe" : "";
const HOW_TO_INSTALL = "Install one (Debian and Ubuntu: apt install default-jdk-headless; " +
  "macOS: brew install --cask temurin; Windows: winget install EclipseAdoptium.Temurin.21.JDK), " +
  "and put javac on PATH or set JAVA_HOME.";

export interface Jdk {
  home: string;
  version: number;
  /** Differs for any other build, or another folder. */
  identity: string;
}

/** What is at a path, following links; null if nothing is. */
export function statOf(path: string): Deno.FileInfo | null {
  try {
    return Deno.statSync(path);
  } catch {
    return null;
  }
}

/** The real path of a program on PATH, or null. */
export function findOnPath(name: string, extension: string = EXE): string | null {
  const found = (Deno.env.get("PATH") ?? "").split(delimiter)
    .filter((folder) => folder !== "")
    .map((folder) => join(folder, name + extension))
    .find((path) => statOf(path)?.isFile);
  return found ? Deno.realPathSync(found) : null;
}

/** Where conda and Homebrew install, whether or not that is on PATH. */
export function packagePrefixes(): string[] {
  const [conda, brew] = ["CONDA_PREFIX", "HOMEBREW_PREFIX"].map((name) => Deno.env.get(name));
  const usual = ["/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew"];
  return [...conda ? [conda, join(conda, "Library")] : [], ...brew ? [brew] : usual];
}

/** Homebrew keeps its JDKs off PATH, as `openjdk` and `openjdk@21`. */
function packagedHomes(prefix: string): string[] {
  const opt = join(prefix, "opt");
  const kegs = statOf(opt)?.isDirectory ? [...Deno.readDirSync(opt)].map(({ name }) => name) : [];
  return [
    join(prefix, "lib", "jvm"),
    ...kegs.filter((name) => /^openjdk(?:@\d+)?$/.test(name)).flatMap((name) =>
      ["libexec/openjdk.jdk/Contents/Home", "libexec"].map((home) => join(opt, name, home))
    ),
  ];
}

/** The path of one of a JDK's programs. */
export function toolOf(home: string, name: "java" | "javac" | "jar"): string {
  return join(home, "bin", name + EXE);
}

function jdkAt(folder: string | undefined): Jdk | null {
  if (!folder || !statOf(toolOf(folder, "javac")) || !statOf(join(folder, "release"))) return null;
  const home = Deno.realPathSync(folder);
  const release = Deno.readTextFileSync(join(home, "release"));
  const version = Number(/^JAVA_VERSION="(?:1\.)?(\d+)/m.exec(release)?.[1] ?? 0);
  const modules = statOf(join(home, "lib", "modules"));
  return {
    home,
    version,
    identity: [home, release, modules?.size, modules?.mtime?.getTime()].join(),
  };
}

/** macOS, Windows and version managers put a stub on PATH, which must be asked where its JDK is. */
function askForHome(javac: string): string | undefined {
  try {
    const args = ["-J-XshowSettings:properties", "-version"];
    const { stderr } = new Deno.Command(javac, { args }).outputSync();
    return /^\s*java\.home = (.*?)\r?$/m.exec(new TextDecoder().decode(stderr))?.[1];
  } catch {
    return undefined;
  }
}

/**
 * The JDK on PATH, else that at JAVA_HOME, else the newest of conda's and Homebrew's. Throws a
 * `UsageError` if none is new enough.
 */
export function findJdk(): Jdk {
  const javac = findOnPath("javac");
  const found = [
    javac ? jdkAt(dirname(dirname(javac))) ?? jdkAt(askForHome(javac)) : null,
    jdkAt(Deno.env.get("JAVA_HOME")),
    ...packagePrefixes().flatMap(packagedHomes).flatMap((home) => jdkAt(home) ?? [])
      .sort((a, b) => b.version - a.version),
  ].filter((jdk) => jdk !== null);
  const jdk = found.find(({ version }) => version >= OLDEST_VERSION);
  if (jdk) return jdk;
  const seen = found.length > 0 ? `${found[0].home} is JDK ${found[0].version}` : "none was found";
  throw new UsageError(
    `Grading Java needs a JDK, ${OLDEST_VERSION} or later, and ${seen}. ${HOW_TO_INSTALL}`,
  );
}
