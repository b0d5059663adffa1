/** Finds a grid in a program's output: a cell is the place that changes when its mark is made. */

import { byFrequency, linesOf, remembering } from "./text.ts";
import {
  changesIn,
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
  const changes = changesIn(games);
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
      const fields = [...now.keys()].filter((at) => now[at] && now[at] !== (was[at] ?? ""));
      return fields.length > 2
        ? []
        : fields.map((field) => ({ ...filled[0], line, field, was, now }));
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

function readerOf(
  all: Vote[],
  size: Grid,
  fieldsIn: (output: string) => string[][],
  isSwapped = false,
): Reader | null {
  const rows = placesOf(size.length, (at) => all.filter((v) => v.row === at).map((v) => v.line));
  const inRows = all.filter(({ row, line }) => rows?.[row] === line);
  const columns = placesOf(
    size[0].length,
    (at) => inRows.filter((v) => v.column === at).map((v) => v.field),
  );
  if (!rows || !columns || columns[0] < 0) return null;
  const votes = inRows.filter(({ column, field }) => columns[column] === field);
  const made = (owner: number): string[] =>
    byFrequency(votes.filter((v) => v.owner === owner).map(({ now, field }) => now[field]));
  const [first] = made(0);
  const marks: [string, string] = [first, made(1).find((mark) => mark !== first) ?? first];
  if (isSwapped) marks.reverse();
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
    fields !== undefined && fields.length <= widest + 1 && columns.every((at) =>
      isCell(fields[at])
    ) &&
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
              : marks.indexOf(fields[at]) as 0 | 1;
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

/** The reader that bears out the most samples, if any does. */
function findRows(games: Sample[][]): Reader | null {
  const samples = games.flatMap((game) => game.slice(1));
  let [best, most] = [null as Reader | null, 2];
  for (const split of SPLITS) {
    const fieldsIn = remembering((output) =>
      linesOf(output.replace(/\ufe0f|\u20e3/g, "")).map(split)
    );
    for (const count of COUNTS) {
      const votes = votesOf(games, remembering((output) => new Map(count(fieldsIn(output)))));
      const usual = readerOf(votes, gridOf(games[0][0].view), fieldsIn);
      // After a move that was wrongly refused the players are swapped, so first moves decide the marks.
      const opened = games.flatMap((game) => game.slice(1, 2)).map(({ output, view }) =>
        [usual?.read(output, view) ?? null, view] as const
      )
        .filter(([seen, view]) => isSameShape(seen, view));
      const isSwapped = opened.length > 0 && !opened.some(([seen, view]) => isSameView(seen, view));
      const reader = isSwapped ? readerOf(votes, gridOf(games[0][0].view), fieldsIn, true) : usual;
      const right = samples.filter(({ output, view }) =>
        reader && isSameShape(reader.read(output, view), view)
      ).length;
      if (right > most) [best, most] = [reader, right];
      if (right === samples.length) return best;
    }
  }
  return best;
}

/** Finds a grid that is drawn row under row, or else all on one line, as an array prints. */
export function findGrid(games: Sample[][]): Reader | null {
  const flat = (view: View): View => ({ grid: [gridOf(view).flat()] });
  const rows = findRows(games);
  const line = rows
    ? null
    : findRows(games.map((game) => game.map((one) => ({ ...one, view: flat(one.view) }))));
  if (!line) return rows;
  const size = gridOf(games[0][0].view);
  return {
    ...line,
    read(output: string, expected?: View): View | null {
      const view = line.read(output, expected && flat(expected));
      return view &&
        {
          grid: size.map(({ length }, row) =>
            gridOf(view)[0].slice(row * length, (row + 1) * length)
          ),
        };
    },
  };
}
