/** Passes values into a student's realm, and reads what comes back. */

import { MESSAGE_CHARS, VALUE_DEPTH, VALUE_ITEMS } from "../../limits.ts";
import type { Argument, Stop, Value } from "../../runner.ts";
import { show } from "./faults.ts";
import type { Realm } from "./realm.ts";

/** Copies of a call's arguments, whose arrays are the realm's own. */
export function copyInto(realm: Realm, args: Argument[]): Argument[] {
  const copy = (value: Argument): Argument =>
    Array.isArray(value) ? Object.setPrototypeOf(value.map(copy), realm.Array.prototype) : value;
  return args.map(copy);
}

const isArrayLike = (value: unknown): value is ArrayLike<unknown> =>
  Array.isArray(value) || ArrayBuffer.isView(value) && "length" in value;

function valueOf(whole: unknown): Value {
  let room = VALUE_ITEMS;
  const read = (value: unknown, depth: number): Value => {
    if (isArrayLike(value)) {
      const { length } = value;
      room = depth < VALUE_DEPTH ? room - length : -1;
      const items: Value[] = [];
      for (let at = 0; at < length && room >= 0; at++) items.push(read(value[at], depth + 1));
      return items;
    }
    if (value === undefined || value === null) return null;
    if (typeof value === "boolean" || Number.isFinite(value)) return value as boolean | number;
    if (typeof value === "bigint" && Number.isSafeInteger(Number(value))) return Number(value);
    const text = typeof value === "string" ? value.slice(0, MESSAGE_CHARS) : show(value);
    room -= text.length;
    return typeof value === "string" ? text : { shown: text };
  };
  const value = read(whole, 0);
  return room >= 0 ? value : { shown: show(whole) };
}

/** The stop for a call that returned. `args` are the copies that it was given. */
export function returned(result: unknown, args: Argument[]): Stop {
  const value = valueOf(result);
  return args.some(Array.isArray)
    ? { kind: "returned", value, args: args.map(valueOf) }
    : { kind: "returned", value };
}
