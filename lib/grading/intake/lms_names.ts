/** The names that learning management systems give to the files and folders of a download. */

export const SYSTEMS = {
  canvas: "Canvas",
  moodle: "Moodle",
  brightspace: "Brightspace",
  blackboard: "Blackboard",
} as const;

export type Lms = keyof typeof SYSTEMS;

/** Whose a file or folder is, and what the student called it. */
export interface LmsName {
  lms: Lms;
  name: string;
  /** The system's id for a student or a group. Blackboard's still begins with the title. */
  account: string;
  late: boolean;
  /** The student's own name for the file. Empty for a folder. */
  file: string;
  attachment?: number;
  /** When it was handed in, where a download holds every attempt. NaN if that is unreadable. */
  attempt?: { time: number; label: string };
  /** Set for Blackboard's record of an attempt. */
  isReceipt?: boolean;
  /** Set for what was typed into the site, in place of a file. */
  typed?: "text" | "link";
}

const MAX_NAME_LENGTH = 1000;
const CANVAS_ANONYMOUS = /^(LATE_)?(anon)_([A-Za-z0-9]+)_(?:(\d+)_(.+)|(text|link)\.html)$/s;
const CANVAS = /^([^A-Z]*?)(_LATE)?_(\d+)_(?:(\d+)_(.+)|(text|link)\.html)$/s;
/** Those in no group share a folder that has no id. */
const MOODLE = /^(.*?)(?:_(\d+))?_assignsubmission_([a-z]+)(?:_(.*))?$/s;
const BLACKBOARD = /^(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|(\.txt))?$/s;
const BRIGHTSPACE =
  /^(\d+)-\d+ - (.+?) - ((?:(?! - ).){0,30}?\d{4}(?:(?! - ).){1,30}?\d\d(?:\s?[AP]M)?)(?: - (.+))?$/is;
const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");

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
  const [, name, account = "", plugin, file = ""] = match;
  const owner = { lms: "moodle" as const, name, account, late: false, file };
  return plugin === "onlinetext" ? { ...owner, typed: "text" } : owner;
}

function blackboardName(text: string): LmsName | null {
  const [, account, label, file = "", receipt] = BLACKBOARD.exec(text) ?? [];
  if (!account) return null;
  const attempt = { time: Number(label.replaceAll("-", "")), label };
  const isReceipt = receipt !== undefined;
  return { lms: "blackboard", name: account, account, late: false, file, attempt, isReceipt };
}

/** "Mar 2, 2026 1205 PM" or "2 March 2026 14_05", as a number that grows with time. */
function brightspaceTime(label: string): number {
  const [, date = "", year, hour, minute, half] =
    /^(.*?)(\d{4}),? (\d\d?)\D?(\d\d)\s?([AP]M)?$/i.exec(label) ?? [];
  const month = MONTHS.findIndex((name) => date.toLowerCase().includes(name));
  const hours = half ? Number(hour) % 12 + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const day = Number(/\d+/.exec(date)?.[0]);
  return month < 0 ? NaN : Date.UTC(Number(year), month, day, hours, Number(minute));
}

function brightspaceName(text: string): LmsName | null {
  const [, account, name, label, file = ""] = BRIGHTSPACE.exec(text) ?? [];
  if (!account) return null;
  const attempt = { time: brightspaceTime(label), label };
  return { lms: "brightspace", name, account, late: false, file, attempt };
}

/** Reads the name of an item at the top of a download. Null if no system wrote it. */
export function parseLmsName(text: string): LmsName | null {
  if (text.length > MAX_NAME_LENGTH) return null;
  return moodleName(text) ?? brightspaceName(text) ?? blackboardName(text) ?? canvasName(text);
}
