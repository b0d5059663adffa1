/** The marking page's next card, in a class of 1,000 against one of 100. */

import { join } from "node:path";
import { Store } from "../../../lib/grading/classroom/store.ts";
import { writeFiles } from "../../support/class.ts";
import { LABS } from "../../support/labs.ts";
import { type MarkingServer, startMarking } from "../../support/marking_page.ts";
import type { Row } from "./parts.ts";
import { deno, measure, median } from "./timing.ts";
import type { Workshop } from "./workshop.ts";

const CARDS = 41;

/** One student is graded, and the result copied. Two give each answer, and each has three rows. */
async function gradedClass(workshop: Workshop, size: number): Promise<string> {
  const [folder, out] = [workshop.folder(), join(workshop.folder(), "out")];
  writeFiles(folder, { "first/answers.txt": "1. A void method returns nothing." });
  await measure(deno(...LABS, "grade", "ex5-9", folder, "--out", out, "--only", "returns"));
  using store = new Store(out);
  const result = JSON.stringify(store.readResult("first"));
  const students = Array.from({ length: size }, (_, at) => ({ id: `s${at}`, name: `s${at}` }));
  students.forEach(({ id }, at) => {
    const copy = result.replace('"first"', `"${id}"`).replace("nothing", `nothing ${at >> 1}`);
    store.writeResult(id, JSON.parse(copy));
  });
  store.writeManifest({ ...store.readManifest()!, students });
  const rows = students.flatMap(({ id }) =>
    ["bonus", "penalty", "late-days"].map((check) => `${id},${check},1,As agreed in class\n`)
  );
  store.edit("overrides.csv", `submission,check,score,comment\n${rows.join("")}`);
  return out;
}

/** Decides the first open card as the page does, and times the save and the card that follows. */
async function markOne(server: MarkingServer, done: number): Promise<[save: number, next: number]> {
  const screenOf = async (place: string): Promise<string> =>
    (await (await fetch(`${server.at("/screen")}&place=${place}`)).json()).screen;
  const [, card, seen] = /"card" value="(\w+)".*?"seen" value="(\w+)"/.exec(await screenOf(""))!;
  const body = JSON.stringify({ card, seen, score: "2", comment: `Why? ${done % 5}` });
  const began = performance.now();
  const { go, message } = await (await fetch(server.at("/decide"), { method: "POST", body }))
    .json();
  const saved = performance.now();
  if (!(await screenOf(go)).includes(`Card ${done + 2} of`)) throw new Error(message);
  return [saved - began, performance.now() - saved];
}

export async function* marking(workshop: Workshop): AsyncGenerator<Row> {
  await using small = await startMarking(await gradedClass(workshop, 100));
  await using large = await startMarking(await gradedClass(workshop, 1000));
  const [few, many]: [number, number][][] = [[], []];
  for (let card = 0; card < CARDS; card++) {
    few.push(await markOne(small, card));
    many.push(await markOne(large, card));
  }
  const rows: [string, (times: [number, number]) => number][] = [
    ["The next card", ([, next]) => next],
    ["A save and the next card", ([save, next]) => save + next],
  ];
  for (const [work, timeOf] of rows) {
    const [baselineFigure, figure] = [few, many].map((times) => median(times.map(timeOf)));
    yield {
      work: `${work}, 1,000 students`,
      figure,
      baseline: "100 students",
      baselineFigure,
      target: 2,
    };
  }
}
