/** What a Moodle worksheet says besides the grade, in Moodle's commonest languages. */

import { type Row, squash, tidy } from "./sheet.ts";

/** Where each is, or -1. */
export interface MoodleColumns {
  status: number;
  group: number;
  /** "Grade can be changed". */
  changeable: number;
  comments: number;
}

const STATUS = /^(?:status|statut|etat|estado|estatus|estat|stato|stan|tila|durum|статус|状态)$/;
const GROUP = /^(?:group|groupe|gruppe|grupo|gruppo|grupp|grupa|grup|groep|ryhma|группа|小组)$/;
const YES = /^(?:yes|ja|oui|si|sim|tak|kylla|evet|да|是)$/;
const NO = /^(?:no|nein|non|nao|nee|nej|nei|nie|ei|hayır|нет|否)$/;
const DRAFT =
  /draft|entwurf|brouillon|borrador|rascunho|bozza|concept|utkast|robocz|черновик|草稿/i;
const DAYS = /(\d+)\s*(?:day|tag|jour|d[ií][ae]|giorn|dag|dni|dzie|päiv|gün|д[ен]|天)/i;
const YEARS = /(\d+)\s*(?:year|jahr|an|año|jaar|år)/i;

export function moodleColumns(headings: string[], students: Row[], grade: number): MoodleColumns {
  const isYesOrNo = (column: number): boolean =>
    students.map(({ cells }) => squash(cells[column] ?? "")).filter(Boolean)
      .every((cell) => YES.test(cell) || NO.test(cell)) &&
    students.some(({ cells }) => tidy(cells[column]) !== "");
  return {
    status: headings.findIndex((heading) => STATUS.test(heading)),
    group: headings.findIndex((heading) => GROUP.test(heading)),
    changeable: headings.includes("gradecanbechanged")
      ? headings.indexOf("gradecanbechanged")
      : headings.findIndex((_, at) => at > grade && at <= grade + 3 && isYesOrNo(at)),
    comments: headings.findLastIndex((heading) => /^(?!submission).*[ck]omm?ent/.test(heading)),
  };
}

export function isLocked({ changeable }: MoodleColumns, { cells }: Row): boolean {
  return NO.test(squash(cells[changeable] ?? ""));
}

/**
 * Reads "Submitted for grading - 2 days 3 hours late". The lateness is the part with one or two
 * numbers that is no date. Units that are not known count as a day begun.
 */
export function statusOf(
  { status }: MoodleColumns,
  { cells }: Row,
): { isDraft: boolean; lateDays: number; lateness: string } {
  const [state, ...more] = tidy(cells[status]).split(/\s+[-–]\s+/);
  const lateness =
    more.find((part) => /^\D*(?:\d{1,3}\D*){1,2}$/.test(part) && !/:|\d{4}|early/.test(part)) ?? "";
  const [days, years] = [DAYS, YEARS].map((unit) => Number(unit.exec(lateness)?.[1] ?? 0));
  const hasRest = /\d/.test(lateness.replace(DAYS, "").replace(YEARS, ""));
  return { isDraft: DRAFT.test(state), lateDays: years * 365 + days + Number(hasRest), lateness };
}
