/** Finds text that is made from the input, such as a reversed word or a Roman numeral. */

import { byFrequency } from "../text.ts";
import { groupAlternatives, valuesOf, varietyOf } from "./alternatives.ts";
import { type Answer, GAP, type Reply } from "./answer.ts";
import { ownWords } from "./clauses.ts";
import type { Taken } from "./find_blocks.ts";

/** With more different ones than this, they are not labels. */
const MOST_LABELS = 24;

/** A line with a gap for each stretch of what is not the program's own wording. */
function frameOf(line: string, wording: Set<string>, typed: string): string {
  return line.trim()
    .replace(/[\p{L}\d]+/gu, (word) => {
      if (/^\d+$/.test(word)) return "\0";
      // A number may be run together with its wording, as in "12is" and "5kg".
      const letters = /^\d*(\p{L}+)$|^(\p{L}{3,})\d+$/u.exec(word)?.slice(1).join("") ?? word;
      return wording.has(letters.toLowerCase()) ? word.replace(/\d+/, "\0") : GAP;
    })
    .replace(/-?\0(?:[.,]\0)*/g, "\0")
    .replace(/…(?:[^\p{L}]*…)+/gu, (stretch) => {
      const joints = [...stretch.replace(/[…\0 ]/g, "")];
      return joints.every((joint) => typed.includes(joint)) ? GAP : stretch;
    });
}

function patternOf(frame: string): RegExp {
  const parts = frame.split(/( ?… ?|\0)/).map((part, at) => {
    if (at % 2 === 0) return RegExp.escape(part);
    if (part === "\0") return String.raw`-?[\d.,]+`;
    return part.replace(GAP, "(.*?)").replace(/^ /, "(?: |$)").replace(/ $/, "(?: |^)");
  });
  return new RegExp(`^${parts.join("")}$`, "d");
}

/** The frames that a good share of the replies have, the most exact first, and the line of each. */
function commonFrames(replies: Reply[], wording: Set<string>): { frame: string; line: number }[] {
  const seen = replies.flatMap(({ text, echoes, lists }) =>
    text.split("\n").map((line, at) => (
      { frame: frameOf(line, wording, [...echoes, ...lists.flat()].join("")), line: at }
    ))
  ).filter(({ frame }) => frame.includes(GAP));
  const frames = [...Map.groupBy(seen, ({ frame }) => frame)]
    .filter(([, own]) => own.length >= 3)
    .sort(([, a], [, b]) => b.length - a.length);
  const wordsOf = (frame: string): string => frame.replace(/\P{L}/gu, "");
  // Of frames with the same words, the commonest is right: the others hold part of the text.
  return frames
    .filter(([frame], at) => frames.findIndex(([one]) => wordsOf(one) === wordsOf(frame)) === at)
    .flatMap(([frame, own]) => {
      const lines = byFrequency(own.map(({ line }) => line));
      const isUsual = (at: number): boolean =>
        own.filter(({ line }) => line === at).length > replies.length / 2;
      return [lines[0], ...lines.slice(1).filter(isUsual)].map((line) => ({ frame, line }));
    })
    .sort((a, b) => b.frame.length - a.frame.length);
}

/** Text that is put together from a few words, as a number in words is, fills its line. */
function takeWordyLines(replies: Reply[]): Taken {
  const all = replies.map(({ text }) => text.split("\n"));
  const answers: Answer[] = [];
  for (let at = 0; at < all[0].length; at++) {
    const lines = all.map((lines) => (lines[at] ?? "").trim().split(/\s+/));
    const words = lines.map((line) => line.map((word) => word.replace(/-?[\d.,]*\d/g, "#")));
    const numbers = words.map((line) => line.join("").split("#").length);
    if (varietyOf(words) <= 2 * MOST_LABELS || varietyOf(numbers) > 1) continue;
    const common = (pick: (line: string[], count: number) => string | undefined): number => {
      let count = 0;
      while (words.every((line) => pick(line, count) === (pick(words[0], count) ?? ""))) count++;
      return count;
    };
    const head = common((line, count) => line[count]);
    const tail = common((line, count) => line.at(-1 - count));
    const values = lines.map((line) => line.slice(head, line.length - tail).join(" "));
    const wording = [...words[0].slice(0, head), GAP].join(" ").replaceAll("#", GAP);
    answers.push({ kind: "text", form: "phrase", wording, values });
    for (const lines of all) lines[at] = "";
  }
  return { answers, rest: replies.map((reply, at) => ({ ...reply, text: all[at].join("\n") })) };
}

function takeFramed(replies: Reply[], wording: Set<string>): Taken {
  const frames = commonFrames(replies, wording);
  const all = replies.map(({ text }) => text.split("\n").map((line) => line.trim()));
  const used = all.map(() => new Set<number>());
  const slots = frames.flatMap(({ frame, line }) => {
    const pattern = patternOf(frame);
    const own = frame.split(GAP).slice(1).map((_, gap) => (
      { wording: frame.replaceAll("\0", GAP), gap, found: new Map<number, string>() }
    ));
    for (const [reply, lines] of all.entries()) {
      const fits = (at: number): boolean => !used[reply].has(at) && pattern.test(lines[at] ?? "\n");
      const hasWords = /\p{L}/u.test(frame);
      const at = [line, ...hasWords ? lines.keys() : []].find(fits);
      if (at === undefined) continue;
      used[reply].add(at);
      const match = pattern.exec(lines[at])!;
      for (const slot of own.toReversed()) {
        slot.found.set(reply, match[slot.gap + 1].trim());
        const [start, end] = match.indices![slot.gap + 1]!;
        lines[at] = `${lines[at].slice(0, start)} ${GAP} ${lines[at].slice(end)}`;
      }
    }
    return own;
  });
  const isEcho = ({ found }: { found: Map<number, string> }): boolean =>
    replies[0].echoes.some((_, input) =>
      found.entries().every(([reply, text]) => replies[reply].echoes[input].trim() === text)
    );
  const groups = groupAlternatives(slots, (a, b) => a.gap === b.gap ? 1 : 0)
    .filter((group) => !group.every(isEcho));
  const answers = groups.map((group): Answer => (
    { kind: "text", form: "phrase", wording: group[0].wording, values: valuesOf(group, all.length) }
  ));
  const isFew = ({ values }: Answer): boolean => varietyOf(values) <= MOST_LABELS;
  // Those are rare labels, and so wording after all.
  const labels = answers.filter(isFew)
    .flatMap(({ values }) => values.join(" ").toLowerCase().match(/\p{L}+/gu) ?? []);
  if (labels.some((word) => !wording.has(word))) {
    return takeFramed(replies, wording.union(new Set(labels)));
  }
  const variety = varietyOf(slots.flatMap(({ found }) => [...found.values()]));
  if (variety <= MOST_LABELS || answers.some(isFew)) return { answers: [], rest: replies };
  return { answers, rest: replies.map((reply, at) => ({ ...reply, text: all[at].join("\n") })) };
}

export function takePhrases(replies: Reply[]): Taken {
  const framed = takeFramed(replies, ownWords(replies));
  const wordy = takeWordyLines(framed.rest);
  return { answers: [...framed.answers, ...wordy.answers], rest: wordy.rest };
}
