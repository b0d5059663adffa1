/** `deno task bench [part ...]`: prints each figure beside its baseline, as a Markdown table. */

import { cpus, totalmem } from "node:os";
import { messageOf } from "../../../lib/grading/core/errors.ts";
import { resolveId } from "../../../lib/grading/core/ids.ts";
import { PARTS, type Row } from "./parts.ts";
import { Workshop } from "./workshop.ts";

const NAMES = Object.keys(PARTS);

const USAGE = `Usage: deno task bench [${NAMES.join("] [")}]

Runs the parts named, or all of them. It needs a JDK, bubblewrap, checkstyle and an idle machine.
Exits with 1 if a target is missed, and with 2 if it could not measure.`;

const lineOf = (cells: string[]): string => `| ${cells.join(" | ")} |`;
const times = (ratio: number): string => `${Number(ratio.toPrecision(3))}×`;
const isMet = ({ figure, baselineFigure, target = Infinity }: Row): boolean =>
  figure / baselineFigure <= target;

function cellsOf(row: Row): string[] {
  const { work, figure, baseline, baselineFigure, unit, target } = row;
  const shown = (value: number): string =>
    unit || value < 1000 ? `${value.toFixed(0)} ${unit ?? "ms"}` : `${(value / 1000).toFixed(1)} s`;
  const goal = target === undefined ? "" : times(target);
  const ratio = times(figure / baselineFigure);
  return [work, shown(figure), `${baseline}, ${shown(baselineFigure)}`, ratio, goal];
}

async function main(args: string[]): Promise<number> {
  if (args.includes("--help")) {
    console.log(USAGE);
    return 0;
  }
  const names = args.length > 0 ? args.map((name) => resolveId("part", name, NAMES)) : NAMES;
  const memory = `${(totalmem() / 2 ** 30).toFixed(0)} GB`;
  const cores = `${navigator.hardwareConcurrency} cores of ${cpus()[0].model}`;
  console.log(`${cores}, ${memory}, ${Deno.build.os}, Deno ${Deno.version.deno}\n`);
  console.log(lineOf(["Work", "Measured", "Baseline", "Ratio", "Target"]));
  console.log(lineOf(Array(5).fill("---")));
  using workshop = new Workshop();
  let code = 0;
  for (const name of names) {
    try {
      for await (const row of PARTS[name as keyof typeof PARTS](workshop)) {
        console.log(lineOf(cellsOf(row)));
        if (!isMet(row)) code ||= 1;
      }
    } catch (error) {
      console.error(`${name}: ${messageOf(error)}`);
      code = 2;
    }
  }
  return code;
}

try {
  Deno.exitCode = await main(Deno.args);
} catch (error) {
  console.error(messageOf(error));
  Deno.exitCode = 2;
}
