/** Finds a grid in a program's output: a cell is the place that changes when its mark is made. */

import { byFrequency, linesOf, remembering } from "./text.ts";
import { countOf } from "./tokens.ts";
import {
  type Grid,
  isSameShape,
  isSameView,
  type Reader,
  type Sample,
  type View,
} from "./views.ts";

type Split = (line: string) => string[];

/** Ways to cut a line into fields: by column, by word or sign, between separators, and unbracketed. */
const SPLITS: Split[] = [
  (line) => [...line.trimEnd()].map((letter) => letter.trim()),
  (line) => line.match(/[A-Za-z]+|-?\d+|\S/gu) ?? [],
  (line) => line.split(/[|│┃║,[\]()\t]/).map((field) => field.replace(/["']/g, "").trim()),
  (line) => [...line.replace(/[()[\]<>]/g, " ").trimEnd()].map((letter) => letter.trim()),
];

/** Ways to number the lines, one of which must keep the board in place from move to move. */
const COUNTS: ((lines: string[][]) => [number, string[]][])[] = [
  (lines) => lines.map((fields, at) => [at - lines.length, fields]),
  (lines) => [...lines.entries()],
  (lines) => {
    const first = lines.findIndex((fields) => !/[a-z]{4}/i.test(fields.join("")));
    return lines.map((fields, at) => [at - first, fields]);
  },
];

/** A field that changed when a cell was filled. */
interface Vote {
  row: number;
  column: number;
  owner: number;
  line: number;
  field: number;
  was: string[];
  now: string[];
}

const gridOf = (view: View): Grid => "grid" in view ? view.grid : [];

function votesOf(games: Sample[][], linesIn: (output: string) => Map<number, string[]>): Vote[] {
  const changes = games.flatMap((game) => game.slice(1).map((after, at) => [game[at], after]));
  const votes = changes.flatMap(([before, after]) => {
    const [old, grid] = [gridOf(before.view), gridOf(after.view)];
    const filled = grid.flatMap((cells, row) =>
      cells.flatMap((owner, column) =>
        owner === null || old[row][column] !== null ? [] : [{ row, column, owner }]
      )
    );
    if (filled.length !== 1) return [];
    return [...linesIn(after.output)].flatMap(([line, now]) => {
      const was = linesIn(before.output).get(line) ?? now;
      // What has only been pushed along the line is no mark.
      const isNew = (text: string) => countOf(now, text) > countOf(was, text);
      const fields = [...now.keys()].filter((at) => now[at] && now[at] !== (was[at] ?? ""));
      return fields[2] ? [] : fields.filter((at) => isNew(now[at])).map((field) => ({
        ...filled[0],
        line,
        field,
        was,
        now,
      }));
    });
  });
  // Whose turn it is, or an echo of the move, changes with many cells.
  return [...Map.groupBy(votes, ({ line, field }) => `${line} ${field}`).values()].flatMap(
    (all) => {
      const cells = [...Map.groupBy(all, ({ row, column }) => `${row} ${column}`).values()];
      return cells.find((some) => some.length > all.length / 2) ?? [];
    },
  );
}

/** The places of the rows or columns, which must be in order. Even steps fill any gaps. */
function placesOf(count: number, votesFor: (index: number) => number[]): number[] | null {
  const seen = Array.from({ length: count }, (_, index) => byFrequency(votesFor(index))[0]);
  const [first, last] = [seen.findIndex(Number.isInteger), seen.findLastIndex(Number.isInteger)];
  const step = (seen[last] - seen[first]) / (last - first);
  const places = seen.map((place, index) => place ?? seen[first] + step * (index - first));
  return places.every((at, i) => Number.isInteger(at) && (i === 0 || at > places[i - 1]))
    ? places
    : null;
}

function readerOf(all: Vote[], size: Grid, fieldsIn: (text: string) => string[][]): Reader | null {
  const rows = placesOf(size.length, (at) => all.filter((v) => v.row === at).map((v) => v.line));
  const inRows = all.filter(({ row, line }) => rows?.[row] === line);
  const fieldsOf = (at: number) => inRows.filter((v) => v.column === at).map((v) => v.field);
  const columns = placesOf(size[0].length, fieldsOf);
  if (!rows || !columns || columns[0] < 0) return null;
  const votes = inRows.filter(({ column, field }) => columns[column] === field);
  const made = (owner: number): string[] =>
    byFrequency(votes.filter((v) => v.owner === owner).map(({ now, field }) => now[field]));
  const [first] = made(0);
  const marks: [string, string] = [first, made(1).find((mark) => mark !== first) ?? first];
  const known = new Set(votes.flatMap(({ was }) => columns.map((at) => was[at] ?? "")));
  const isCell = (text = ""): boolean =>
    known.has(text) || marks.includes(text) || /^\d+$/.test(text);
  // A row's frame is what stands around its cells, and never changes.
  const frames = rows.map((_, row) => {
    const own = votes.filter((vote) => vote.row === row);
    const lines = (own.length > 0 ? own : votes).map(({ now }) => now);
    return [...lines[0].entries()].filter(([at, text]) =>
      !columns.includes(at) && lines.every((fields) => (fields[at] ?? "") === text)
    );
  });
  const widest = Math.max(...votes.map(({ now }) => now.length), columns.at(-1)! + 1);
  const isRow = (fields: string[] | undefined, row: number): boolean =>
    !!fields && fields.length <= widest + 1 && columns.every((at) => isCell(fields[at])) &&
    frames[row].every(([at, text]) => (fields[at] ?? "") === text);
  return {
    marks,
    read(output: string, expected?: View): View | null {
      const [lines, wanted] = [fieldsIn(output), expected ? gridOf(expected) : size];
      const grids = [...lines.keys()].flatMap((top) => {
        const block = rows.map((line) => lines[top + line - rows[0]]);
        if (!block.every(isRow)) return [];
        return [block.map((fields, row) =>
          columns.map((at, column) => {
            if (!marks.includes(fields[at])) return null;
            return marks[0] === marks[1]
              ? wanted[row][column] ?? 0
              : fields[at] === marks[0]
              ? 0
              : 1;
          })
        )];
      });
      const misses = (grid: Grid): number =>
        grid.flat().filter((cell, at) => cell !== wanted.flat()[at]).length;
      const [grid] = grids.reverse().sort((a, b) => misses(a) - misses(b));
      return grid ? { grid } : null;
    },
  };
}

/** The reader that bears out the most samples, if any does. Blank lines may be rows of spaces. */
function findRows(games: Sample[][]): Reader | null {
  const [samples, size] = [games.flatMap((game) => game.slice(1)), gridOf(games[0][0].view)];
  let [best, most] = [null as Reader | null, 2];
  for (const [at, split] of [...SPLITS, SPLITS[0]].entries()) {
    const lines = (text: string): string[] => at < SPLITS.length ? linesOf(text) : text.split("\n");
    const fieldsIn = remembering((text) => lines(text.replace(/\ufe0f|\u20e3/g, "")).map(split));
    for (const count of COUNTS) {
      const votes = votesOf(games, remembering((output) => new Map(count(fieldsIn(output)))));
      const reader = readerOf(votes, size, fieldsIn);
      const right = samples.filter(({ output, view }) =>
        isSameShape(reader?.read(output, view), view)
      );
      // After a move that was wrongly refused the players are swapped, so first moves decide the marks.
      const firsts = right.filter((sample) => games.some((game) => game[1] === sample));
      const isRight = ({ output, view }: Sample) => isSameView(reader!.read(output, view), view);
      if (firsts.length > 0 && !firsts.some(isRight)) reader!.marks!.reverse();
      if (right.length > most) [best, most] = [reader, right.length];
      if (most === samples.length) return best;
    }
  }
  return best;
}

/** Finds a grid that is drawn row under row, or else all on one line, or a cell to a line. */
export function findGrid(games: Sample[][]): Reader | null {
  const [{ length: width }] = gridOf(games[0][0].view);
  const cut = (view: View, width: number, cells = gridOf(view).flat()): View => ({
    grid: cells.flatMap((_, at) => at % width === 0 ? [cells.slice(at, at + width)] : []),
  });
  for (const drawn of [width, Infinity, 1]) {
    const reader = findRows(
      games.map((game) => game.map((one) => ({ ...one, view: cut(one.view, drawn) }))),
    );
    if (!reader) continue;
    const read: Reader["read"] = (output, expected) => {
      const view = reader.read(output, expected && cut(expected, drawn));
      return view && cut(view, width);
    };
    return drawn === width ? reader : { ...reader, read };
  }
  return null;
}
