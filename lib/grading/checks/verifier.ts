/**
 * The only code that fails a check on a dialogue. A search proposes a witness, and the verifier,
 * which knows no game and shares none of the search's guesses, tries it on the program.
 */

import { NAMES } from "../reading/players.ts";
import { withNumerals } from "../reading/text.ts";
import { isRunaway, type Step } from "../runners/runner.ts";
import type { Claim, Role, Run, Witness } from "./witness.ts";

/** Starts the witness's program afresh with its seed or another, and types these answers. */
export type Rerun = (answers: string[], seed?: number) => Promise<Step[]>;

export interface Ruling {
  status: "failed" | "review";
  message: string;
}

/** A name that no program prints unless it was typed. */
export const OTHER_NAME = "Zelda";

const printed = (steps: Step[]): string => steps.map(({ output }) => output).join("\n");

/** Matches a name or number on its own: 1 is not in 21, nor Ben in Benefit. */
function whole(item: string | number): RegExp {
  const edge = /^-?\d/.test(String(item)) ? "\\d" : "[a-z]";
  return new RegExp(`(?<!${edge})${RegExp.escape(String(item))}(?!${edge})`, "gi");
}

const has = (text: string, item: string | number): boolean => whole(item).test(text);

/** Why a fresh run does not bear the witness out. A runaway is not run again: it costs seconds. */
async function doubtReplay({ answers, steps }: Run, rerun: Rerun): Promise<string | undefined> {
  const sound = isRunaway(steps.at(-1)!.stop) ? steps.slice(0, -1) : steps;
  if (sound.length === 0) return;
  const again = await rerun(answers.slice(0, sound.length - 1));
  const same = sound.every(({ output, stop }, index) =>
    output === again[index]?.output && stop.kind === again[index].stop.kind
  );
  if (!same) return "the program did something else when the same was typed again";
}

/** The claim's roles, and one for each of our players whom its story names. */
function rolesOf(
  { answers, target }: Run,
  { story, roles = [], names: longer = [] }: Claim,
): Role[] {
  const given = target?.kind === "function" ? target.args : [];
  // To quote what was typed is to say nothing of what it meant.
  const said = answers.reduce((text, answer) => text.replaceAll(`"${answer}"`, ""), story);
  const names = NAMES.filter((name) =>
    said.match(whole(name))?.includes(name) && !given.includes(name)
  );
  return [
    ...roles,
    ...names.map((name): Role => {
      const answer = answers.findIndex((line) => has(line, name));
      const instead = answers[answer]?.replace(name, OTHER_NAME);
      return longer.find((role) => role.answer === answer && role.instead === instead) ??
        { meaning: "a player's name", answer, instead, shows: OTHER_NAME };
    }),
  ];
}

async function doubtRole(run: Run, role: Role, rerun: Rerun): Promise<string | undefined> {
  const { meaning, answer, instead, shows } = role;
  if (!(answer in run.answers)) return `nothing that was typed is known to be ${meaning}`;
  const rest = role.then ??
    run.answers.slice(answer + 1, isRunaway(run.steps.at(-1)!.stop) ? -1 : undefined);
  const answering = async (line: string): Promise<string> =>
    printed(
      (await rerun([...run.answers.slice(0, answer), line, ...rest], role.seed)).slice(answer + 1),
    );
  const [usual, changed] = [await answering(run.answers[answer]), await answering(instead)];
  // A name may be printed with no space after it.
  const times = (text: string): number =>
    text.match(shows === OTHER_NAME ? new RegExp(shows, "gi") : whole(shows!))?.length ?? 0;
  const bare = (text: string): string =>
    text.replace(whole(instead), "").replace(whole(run.answers[answer]), "");
  if (shows === undefined ? bare(changed) !== bare(usual) : times(changed) > times(usual)) return;
  return `"${run.answers[answer]}" may not be ${meaning}: typing "${instead}" did not show it`;
}

async function doubtOf({ run, claim }: Witness, rerun: Rerun): Promise<string | undefined> {
  const absent = claim.shown?.find((item) => !has(withNumerals(printed(run.steps)), item));
  if (absent !== undefined) return `${absent} is not in what the program printed`;
  if (claim.rivals?.length) return `the program can also be read so: ${claim.rivals[0]}`;
  const differs = await doubtReplay(run, rerun);
  if (differs) return differs;
  for (const role of rolesOf(run, claim)) {
    const unproved = await doubtRole(run, role, rerun);
    if (unproved) return unproved;
  }
  if (!claim.control) return;
  const { stop } = (await rerun(claim.control)).at(-1)!;
  if ("message" in stop) return "the program breaks down without that input too";
}

/** Fails the check if the witness is proved. Otherwise a person gets its story, and the doubt. */
export async function verify(witness: Witness, rerun: Rerun): Promise<Ruling> {
  const { story } = witness.claim;
  const doubt = await doubtOf(witness, rerun);
  return doubt === undefined ? { status: "failed", message: story } : {
    status: "review",
    message: `The grader could not prove this, since ${doubt}. Is it so? ${story}`,
  };
}
