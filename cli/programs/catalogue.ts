/** The nine programs, for `labs run`. An entry script imports only its own. */

import { coinStripCommand } from "../coin_strip.ts";
import { copyFileCommand } from "../copy_file.ts";
import { factorsCommand } from "../factors.ts";
import { nimCommand } from "../nim.ts";
import { nim2Command } from "../nim2.ts";
import { numberCommand } from "../number.ts";
import { pascalCommand } from "../pascal.ts";
import { pileNimCommand } from "../pile_nim.ts";
import { trianglesCommand } from "../triangles.ts";
import type { Command } from "./command.ts";

/** Every program, in the handouts' order. `runCommand` runs one. */
export const PROGRAMS: readonly Command[] = [
  numberCommand,
  nimCommand,
  nim2Command,
  copyFileCommand,
  coinStripCommand,
  factorsCommand,
  trianglesCommand,
  pileNimCommand,
  pascalCommand,
];
