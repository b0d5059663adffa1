/** The choices that a question offers. */

import { questionOf } from "../text.ts";

/** The keys that a menu offers, as in `1. Convert` or `press C for`. */
export function optionsIn(output: string): string[] {
  const offer =
    /(?:^|\s)[[(]?([\dA-Za-z])\s?(?:[\]).:=]|-+>?)\s*\p{L}|\b(?:press|type|enter) ['"]?(\w)['"]? (?:for|to)\b/gimu;
  return [...new Set(Array.from(output.matchAll(offer), (match) => match[1] ?? match[2]))];
}

/** The choices that it offers: in a menu, in brackets, or with "or" between them. */
export function choicesAsked(output: string): string[] {
  const menu = optionsIn(output);
  if (menu.length > 1) return menu;
  const question = questionOf(output);
  const listed =
    /[([]((?:[^\s()[\],|]{1,12}?(?:, ?| or |, or | ?[|/] ?| ))+[^\s()[\],|]{1,12})[)\]]/
      .exec(question)?.[1];
  if (listed && /[,|/]| or /.test(listed)) {
    return listed.split(/[, ]/.test(listed) ? /,? or |[,| ]+/ : /[|/]/).filter((one) => one !== "");
  }
  return /\b(\p{Lu}) or (\p{Lu})\b/u.exec(question)?.slice(1) ?? [];
}
