/** Right numbers under the wrong labels, or in the wrong order. */

import type { Reply } from "../../../reading/answers/answer.ts";
import { areOpposed, sharedWords, termsOf } from "../../../reading/answers/terms.ts";
import type { Mark } from "./model.ts";
import { hits, names, type Place, type Search } from "./places.ts";

/** What is wrong with where an answer stands, unless the other answer happens to equal it. */
interface Misplaced {
  other?: Search;
  mark: Mark;
}

const WRONG_LABEL: Mark = { status: "wrong", remark: "The right number has the wrong label." };

/** Whether the answer bears another's label, and that one a wrong label or the same. */
export function mislabelled(search: Search, all: Search[]): Misplaced | undefined {
  const takenFor = (one: Search): Search | undefined => {
    const words = one.fits[0]?.place.words ?? [];
    const likeness = ({ answer }: Search): number =>
      sharedWords(termsOf(`${answer.label} ${answer.name ?? ""}`).words, words).length;
    if (one.fits[0] && names(one.fits[0].place, one)) return undefined;
    return all.find((other) => likeness(other) > likeness(one));
  };
  const [best] = search.fits;
  if (!best || hits(best) < 2 * best.wrong.size) return undefined;
  const other = takenFor(search);
  if (areOpposed(best.place.words, search.words)) return { other, mark: WRONG_LABEL };
  if (!other?.fits[0]) return undefined;
  const [own, theirs] = [best.place, other.fits[0].place];
  const isTwice = own.key === theirs.key && own.key.split("#").length === 2 &&
    own.found.entries().some(([reply, { at }]) => at !== (theirs.found.get(reply)?.at ?? at));
  return takenFor(other) || isTwice ? { other, mark: WRONG_LABEL } : undefined;
}

/** Whether answers that only their order tells apart are in another order than the solution's. */
export function disordered(search: Search, all: Search[], replies: Reply[]): Misplaced | undefined {
  const placeOf = ({ fits: [best] }: Search): Place | undefined =>
    best?.wrong.size === 0 ? best.place : undefined;
  const own = placeOf(search);
  if (!own) return undefined;
  const alike = all.filter((one) => `${placeOf(one)?.words}` === `${own.words}`);
  const other = alike.find((one) =>
    one !== search && own.found.entries().some(([reply, { at, number }]) => {
      const theirs = placeOf(one)!.found.get(reply);
      if (!theirs || theirs.number.value === number.value) return false;
      const isBefore = (at - theirs.at || number.start - theirs.number.start) < 0;
      return isBefore !== all.indexOf(search) < all.indexOf(one);
    })
  );
  if (!other) return undefined;
  const isSorting = search.words.length === 0 &&
    alike.every(({ answer }) =>
      answer.values.every((value, reply) =>
        [...replies[reply].echoes, ...replies[reply].lists.flat()].map(Number).includes(value!)
      )
    );
  const isFraction = search.words.length === 0 && /…\s*[/:]\s*…/.test(search.answer.wording);
  if (isSorting || isFraction) {
    return { other, mark: { status: "wrong", remark: "They are in the wrong order." } };
  }
  // The solution gives such a pair, as two roots are, no labels either.
  if (search.words.length === 0 && alike.length === 2) return undefined;
  const question =
    "Its numbers are right, in another order than the solution's. Can one tell which is which?";
  return { other, mark: { status: "unsure", question } };
}
