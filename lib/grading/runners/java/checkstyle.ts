/** Runs the installed checkstyle, with our configuration, in a sandboxed JVM that is kept warm. */

import { dirname, join } from "node:path";
import { messageOf } from "../../core/errors.ts";
import type { Finding } from "../../core/report.ts";
import type { Source } from "../runner.ts";
import { besideModule } from "./cache.ts";
import { trainingInput } from "./compiler.ts";
import { findOnPath, packagePrefixes, statOf } from "./jdk.ts";
import type { Role } from "./jvm.ts";
import { WarmTool } from "./warm_tool.ts";

const LAUNCHER_BYTES = 64 * 2 ** 10;

interface Result {
  /** `source` counts the texts that were sent, from 0. */
  findings: (Omit<Finding, "file"> & { source: number })[];
}

/**
 * The jars behind the `checkstyle` command, which is a short script wherever it is packaged: it
 * names them by path or, in Debian, after `find_jars`. Failing that, they lie beside it, or
 * in the `libexec` of its package.
 */
function jarsOf(launcher: string): string[] {
  const script = statOf(launcher)!.size < LAUNCHER_BYTES ? Deno.readTextFileSync(launcher) : "";
  const debian = /^find_jars (.*)/m.exec(script)?.[1].trim().split(/\s+/) ?? [];
  const named = [
    ...debian.map((name) => `/usr/share/java/${name.replace(/\.jar$/, "")}.jar`),
    ...[...script.matchAll(/["']([^"'\n]+\.jar)["']|([^\s"':=]+\.jar)/g)].map((m) => m[1] ?? m[2]),
  ].filter((path) => statOf(path)?.isFile);
  const folders = [".", "../libexec", "../libexec/checkstyle"]
    .map((folder) => join(dirname(launcher), folder)).filter((path) => statOf(path)?.isDirectory);
  const jars = named.length > 0 ? named : folders.flatMap((folder) =>
    [...Deno.readDirSync(folder)]
      .filter(({ name }) => /^checkstyle.*\.jar$/.test(name))
      .map(({ name }) => join(folder, name))
  );
  return jars.map((path) => Deno.realPathSync(path));
}

function requestFor(texts: string[]): object {
  return { configuration: Deno.readTextFileSync(besideModule("./checkstyle.xml")), texts };
}

function findTool(unsandboxed: boolean): WarmTool | null {
  const extension = Deno.build.os === "windows" ? ".cmd" : "";
  const launcher = findOnPath("checkstyle", extension) ?? packagePrefixes()
    .map((prefix) => join(prefix, "bin", `checkstyle${extension}`))
    .filter((path) => statOf(path)?.isFile).map((path) => Deno.realPathSync(path))[0];
  if (!launcher) return null;
  const jars = jarsOf(launcher);
  if (jars.length === 0) throw new Error(`The jar that ${launcher} starts could not be found.`);
  const training = (): unknown[] => [
    { ...requestFor(trainingInput().sources.map(({ text }) => text)), cpuMs: 60_000 },
  ];
  const role: Role = { mainClass: "cs1labs.style.CheckstyleHost", jars, training };
  return WarmTool.for(role, unsandboxed);
}

/** Starts checkstyle ahead of need, since that takes longer than all the checking. */
export function warmUpCheckstyle(unsandboxed: boolean): void {
  try {
    findTool(unsandboxed)?.warmUp(requestFor(["class A { int a; }"]));
  } catch {
    // `runCheckstyle` reports it, if it comes to that.
  }
}

/**
 * checkstyle's findings: an error for each field without stated visibility, and some warnings.
 * Null if it is not installed. Throws if it fails, as it does on syntax newer than itself.
 */
export async function runCheckstyle(
  sources: Source[],
  options: { unsandboxed: boolean },
): Promise<Finding[] | null> {
  const tool = findTool(options.unsandboxed);
  if (!tool) return null;
  const reply = await tool.ask<Result>(requestFor(sources.map(({ text }) => text)))
    // One that is too new for the JDK will not start, and must not stop the grading.
    .catch((error) => ({ failure: messageOf(error) }));
  if ("limit" in reply) throw new Error(`checkstyle took too much ${reply.limit}.`);
  if ("failure" in reply) throw new Error(`checkstyle failed: ${reply.failure}`);
  return reply.findings.map(({ source, ...finding }) => ({
    file: sources[source].path,
    ...finding,
  }));
}
