/** The names that Canvas and Moodle give to the files and folders of a download. */

export type Lms = "canvas" | "moodle";

/** Whose a file or folder is, and what the student called it. */
export interface LmsName {
  lms: Lms;
  name: string;
  /** Canvas's user id or Moodle's participant id, as the gradebook has it. */
  account: string;
  late: boolean;
  /** The student's own name for the file. Empty for a Moodle folder. */
  file: string;
  attachment?: number;
  /** Set for what was typed into the site, in place of a file. */
  typed?: "text" | "link";
}

const MAX_NAME_LENGTH = 1000;
const CANVAS_ANONYMOUS = /^(LATE_)?(anon)_([A-Za-z0-9]+)_(?:(\d+)_(.+)|(text|link)\.html)$/s;
const CANVAS = /^([^A-Z]*?)(_LATE)?_(\d+)_(?:(\d+)_(.+)|(text|link)\.html)$/s;
const MOODLE = /^(.*?)_(\d+)_assignsubmission_([a-z]+)(?:_(.*))?$/s;

/**
 * `student_1_4021_77310_Nim.java` is student_1's, not user 1's: a number too short for an id,
 * before two that are long enough, ends the name.
 */
const CANVAS_NUMBERED =
  /^([^A-Z]*?\D_\d{1,3})(_LATE)?_(\d{4,})_(?:(\d{4,})_(.+)|(text|link)\.html)$/s;

function canvasName(text: string): LmsName | null {
  const anonymous = CANVAS_ANONYMOUS.exec(text);
  const [plain, numbered] = [CANVAS.exec(text), CANVAS_NUMBERED.exec(text)];
  const match = anonymous ?? (numbered?.[1] === `${plain?.[1]}_${plain?.[3]}` ? numbered : plain);
  if (!match) return null;
  const [, first, second, account, attachment, file, typed] = match;
  const [name, late] = anonymous ? [second, first] : [first, second];
  const owner = { lms: "canvas" as const, name, account, late: late !== undefined };
  return typed
    ? { ...owner, file: `${typed}.html`, typed: typed as "text" | "link" }
    : { ...owner, file, attachment: Number(attachment) };
}

function moodleName(text: string): LmsName | null {
  const match = MOODLE.exec(text);
  if (!match) return null;
  const [, name, account, plugin, file = ""] = match;
  const owner = { lms: "moodle" as const, name, account, late: false, file };
  return plugin === "onlinetext" ? { ...owner, typed: "text" } : owner;
}

/** Reads the name of an item at the top of a download. Null if neither system wrote it. */
export function parseLmsName(text: string): LmsName | null {
  return text.length > MAX_NAME_LENGTH ? null : moodleName(text) ?? canvasName(text);
}
