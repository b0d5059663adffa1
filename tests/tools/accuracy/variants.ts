/** What the makers of new correct programs share: seeded choices, and edits of a sample's source. */

import { createHash } from "node:crypto";
import type { Source } from "../../../lib/grading/runners/runner.ts";
import type { Sample } from "./samples.ts";

/** A whole number below `count`, which is always the same for the same keys. */
export function draw(count: number, ...keys: (string | number)[]): number {
  return createHash("sha256").update(keys.join("\0")).digest().readUInt32BE() % count;
}

const isCode = ({ path }: { path: string }): boolean => /\.(?:java|ts)$/.test(path);

export function sourcesOf({ files }: Sample): Source[] {
  return files.filter(isCode)
    .map(({ path, bytes }) => ({ path, text: new TextDecoder().decode(bytes) }));
}

/** The sample with other sources, whose style is no longer its author's. */
export function variantOf(sample: Sample, kind: string, sources: Source[]): Sample {
  const code = sources.map(({ path, text }) => ({ path, bytes: new TextEncoder().encode(text) }));
  const files = [...code, ...sample.files.filter((file) => !isCode(file))];
  return { ...sample, name: `${sample.name}~${kind}`, tidy: false, files };
}
