/** Finds work that was handed in as a jar. Any other jar is a library, and stays as it is. */

import type { DatedFile } from "./copies.ts";
import { isSource } from "./entry.ts";
import { extensionOf, nameKey } from "./names.ts";
import { unpack, type Unpacked } from "./unpack.ts";

/** A jar is work if it has the only sources, or one of its own name that is not beside it. */
async function isWork({ path, bytes }: DatedFile, outside: string[]): Promise<boolean> {
  const { bytesInMemory, zipEntries } = await import("./zip.ts");
  const entries = await zipEntries(bytesInMemory(bytes), path).catch(() => []);
  const inside = entries.map(({ path }) => path).filter(isSource).map(nameKey);
  return outside.length === 0
    ? inside.length > 0
    : inside.includes(nameKey(path)) && !outside.includes(nameKey(path));
}

export async function withJarsOpened(unpacked: Unpacked): Promise<Unpacked> {
  const outside = unpacked.files.map(({ path }) => path).filter(isSource).map(nameKey);
  const jars: DatedFile[] = [];
  for (const file of unpacked.files) {
    if (extensionOf(file.path) === "jar" && await isWork(file, outside)) jars.push(file);
  }
  if (jars.length === 0) return unpacked;
  const { files } = await unpack(unpacked.files.map((file) => ({
    ...file,
    path: jars.includes(file) ? file.path.replace(/jar$/i, "zip") : file.path,
    size: file.bytes.length,
    read: () => file.bytes,
  })));
  return {
    ...unpacked,
    files: files.filter(({ path }) => !path.includes("/META-INF/")),
    notes: [...unpacked.notes, ...jars.map(({ path }) => `Graded the sources inside ${path}.`)],
  };
}
