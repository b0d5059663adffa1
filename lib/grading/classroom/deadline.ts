/** Reads `--deadline`, and says how it was read. */

import { UsageError } from "../core/errors.ts";

export interface Deadline {
  time: Date;
  /** For the summary. */
  reading: string;
}

const TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ]+(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?)?$/i;

/** A time with no zone is local, and a day with no time means its last second. */
export function parseDeadline(text: string): Deadline {
  const [, day, hour = "23", minute, second, half, zone] = TIME.exec(text.trim()) ?? [];
  try {
    if (half && Number(hour) > 12) throw new RangeError();
    const hours = half ? Number(hour) % 12 + (/p/i.test(half) ? 12 : 0) : Number(hour);
    const clock = minute
      ? `${`${hours}`.padStart(2, "0")}:${minute}:${second ?? "00"}`
      : "23:59:59";
    const place = zone?.replace(/^(?:Z|UTC|GMT)$/i, "UTC") ?? Temporal.Now.timeZoneId();
    const time = Temporal.PlainDateTime.from(`${day}T${clock}`).toZonedDateTime(place);
    const how = zone ? place : `local time (${place}, UTC${time.offset})`;
    const utc = time.toInstant().toString().replace(/T(.*)Z/, " $1 UTC");
    return {
      time: new Date(time.epochMilliseconds),
      reading: `The deadline was read as ${day} ${clock} ${how}` +
        (place === "UTC" && zone ? "." : `, which is ${utc}.`),
    };
  } catch {
    throw new UsageError(
      `--deadline takes a real date, year first, such as "2026-03-01 17:00" or ` +
        `"2026-03-01T17:00-05:00", not "${text}".`,
    );
  }
}
