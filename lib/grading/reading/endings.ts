/**
 * Reads who an ending says has won. This is the one place where words must decide: "Ada wins" and
 * "Ada loses" behave alike. In a language that is not here there is no claim, and a person reads it.
 */

import { meaningOf } from "../core/facts.ts";
import { skeleton } from "./text.ts";
import { opponent, type Player, type Players, withPlainPlayers } from "./players.ts";

/** Enough for these languages, in lower case. `\p{L}` would take 30 ms to compile. */
const LETTER = "[a-zß-öø-ž]";

/** Matches whole words. `_` is a space, and `~` any ending. */
function anyOf(words: string): RegExp {
  const choice = words.trim().split(/\s+/).join("|").replaceAll("_", " ");
  return new RegExp(`(?<!${LETTER})(?:${choice.replaceAll("~", `${LETTER}*`)})(?!${LETTER})`);
}

const WINS = anyOf(String.raw`
  wins? won(?!['’]t) winn?ers? winning congr[ae][td]~ grats victor~ champ(?:ion)?s?
  triumph~ prevail~ beats? (?:has_|have_)beaten defeats (?<!is_|was_|been_|are_)defeated(?!_by)
  outsmart~ outwit~ outplay~ takes?_the_(?:game|round|match|crown|prize)
  (?:game|round|match|point|trophy|prize|crown)_(?:\d+_)?goes_to
  gana~ gan[oó] felicidades enhorabuena gagn~ félicitations vainqueur gewinn~ gewonn?en
  sieg~ glückwunsch vin[ct]~ venc~ ganh~ parabéns wint winnaar`);
const LOSES = anyOf(String.raw`
  loo?ses? lost loo?sers? losing defeat(?:ed)? beaten
  pierde~ perd~ perso verlier~ verloren verliest`);
/** What is said to a winner or a loser without saying which they are. */
const CHEERS = anyOf(String.raw`well_done well_played good_job great_job nice_(?:job|work) bravo
  take_a_bow kudos trophy is_yours hoo?ray hurrah yay 🏆 🎉 👑 🥇`);
const CONSOLES = anyOf(String.raw`sorry better_luck too_bad tough_luck bad_luck nice_try`);
const STUCK = anyOf(String.raw`stuck nothing no_(?:more_|legal_|valid_)*moves? out_of_moves
  can(?:not|['’]?t)_move`);
const NEGATION = /(?:\bnot|n['’]t|\bnever|\bcannot)\s+(?:\p{L}+\s+){0,2}$/u;
const OTHER = /\b(?:other|opponent|rival|next)\b/;
/** A clause whose subject is that of the clause before: "took the last bean and wins". */
const NO_SUBJECT = /^\s*(?:(?:so|thus|therefore|has|have|is|are|the|our|a)\s+)*$/;
const CLAUSE_BREAK = /[,;:—–()|]|\s-+\s|[-=]+>|\b(?:and|so|but|because|since|while|which means)\b/;

/** Stand-ins for the players, which no program prints. */
export const MARKS = ["\u{e000}", "\u{e001}"] as const;
const MARK = /[\u{e000}\u{e001}]/gu;

const OBJECT =
  /\b(?:beat(?:s|en|ing)?|defeat(?:s|ed|ing)?|out(?:smart|wit|play)\w*|against|(?:beaten|defeated) by|(?:lo+ses?|lost) to|(?:wins?|won|triumph\w*|victory) over)\s+[\u{e000}\u{e001}]/u;

const STRENGTHS = ["stated", "implied", "near"] as const;

export interface Claim {
  winner: Player;
  /** `stated`: in so many words. `implied`: by a cheer or a condolence. `near`: by a name nearby. */
  strength: typeof STRENGTHS[number];
  /** The sentence that makes it, without the name. */
  wording: string;
}

/** What may follow any result, and says nothing of it. */
export const PARTING =
  /[^.,:!?\n]*\?.*|\b(?:\w*bye|thank|(?:play|try) again|enter|press)[^.,!\n]*|game(?: is)? over/i;

/** Whether a text speaks of winning, losing or the end of a game. */
export function soundsFinal(text: string): boolean {
  const lower = text.toLowerCase();
  return WINS.test(lower) || LOSES.test(lower) || /game(?: is|'s)? over|the end\b/.test(lower);
}

/** In lower case, with each mention of a player replaced by their mark. */
export function markPlayers(text: string, patterns: [string, string]): string {
  return patterns.reduce(
    (marked, pattern, player) =>
      marked.replace(
        new RegExp(`(?<![\\p{L}\\d])(?:${pattern})(?![\\p{L}\\d])`, "gu"),
        MARKS[player],
      ),
    withPlainPlayers(text).toLowerCase().replace(MARK, ""),
  );
}

/** What matches a mention of each player. A short label counts alone only beside "wins". */
export function mentionsOf({ labels, title }: Pick<Players, "labels" | "title">): [string, string] {
  // "Player As turn" and "Adas turn" lack their apostrophes.
  const isPossessive = labels.every((label) => /.s$/.test(label));
  const mention = (label: string): string =>
    !/^(?:\d+|[a-z])$/.test(label) ? label : [
      `(?:player|j[ou]gador|joueur|giocatore|spi?eler|${title ?? "player"})\\W{0,3}${label}`,
      `(?<=winner(?: is)?\\W{1,4})${label}`,
      `(?<=^\\W{0,9}|[\\n.!]\\W{0,9})${label}(?= (?:wins|won|loses|lost)\\b)`,
    ].join("|");
  const [first, second] = labels.map((label) =>
    isPossessive ? `${label}|${mention(label.slice(0, -1))}` : mention(label)
  );
  return [first, second];
}

const playersIn = (text: string): Player[] =>
  (text.match(MARK) ?? []).map((mark) => mark === MARKS[0] ? 0 : 1);

/** Who has won, if a person has said what this ending means. `marked` names a player. */
export function toldWinner(marked: string, printed: string): Player | undefined {
  const [first] = playersIn(marked);
  const phrase = marked.replace(MARK, (mark) => mark === MARKS[first] ? "PLAYER" : "OPPONENT")
    .replace(/\d+/g, "…");
  const told = meaningOf(phrase, ["PLAYER has won", "PLAYER has lost"], printed);
  return told === undefined ? undefined : [first, opponent(first)][told];
}

/** A clause that holds a name and next to nothing else: the "Ada" of "Ada, you win". */
const isBareName = (clause: string | undefined): clause is string =>
  clause !== undefined && playersIn(clause).length === 1 &&
  !/\p{L}/u.test(clause.replace(/\b(?:is|to|it's|captain|dear|player)\b/g, ""));

interface Clause {
  text: string;
  sentence: string;
}

function claimAt(clauses: Clause[], index: number): Claim | null {
  const { text, sentence } = clauses[index];
  const [match] = [WINS, LOSES, CHEERS, CONSOLES, STUCK]
    .flatMap((words, kind) => {
      const at = text.search(words);
      return at < 0 ? [] : [{ at, good: words === WINS || words === CHEERS, rank: kind >> 1 }];
    })
    .sort((a, b) => a.rank - b.rank || a.at - b.at);
  if (!match) return null;
  const before = text.slice(0, match.at);
  const good = match.good !== NEGATION.test(before);
  const claim = (subject: Player, direct: boolean): Claim => ({
    winner: good === !OTHER.test(before) ? subject : opponent(subject),
    strength: !direct || OTHER.test(before) ? "near" : STRENGTHS[match.rank],
    wording: skeleton(sentence),
  });
  const own = playersIn(before).at(-1) ?? playersIn(text)[0];
  // In "you beat Ben", and in "... and lost to Ben", the name is of the other side.
  const isObject = playersIn(before).length === 0 &&
    (OBJECT.test(text) ||
      /\b(?:you|i)\b/.test(before) && /\b(?:to|over)\s+[\u{e000}\u{e001}]/u.test(text));
  if (own !== undefined) return claim(isObject ? opponent(own) : own, true);
  const [previous, next] = [clauses[index - 1], clauses[index + 1]];
  const together = [previous, next].filter((clause) => clause?.sentence === sentence);
  // In "Ada, Ben took the last one, so you win" the sentence speaks to the name that opens it.
  const opening = clauses.find((clause) => clause.sentence === sentence)!.text;
  if (/\byou\b/.test(before) && isBareName(opening) && !isBareName(previous?.text)) {
    return claim(playersIn(opening)[0], true);
  }
  const bare = [...together, next, previous].map((clause) => clause?.text).filter(isBareName);
  if (bare.length > 0) {
    // "Sorry Ben, I win" and "The winner, Ben, is Ada" do not speak of the name beside them.
    const others = new Set(playersIn(bare.join(""))).size > 1 || /\b(?:i|me|computer)\b/.test(text);
    return claim(playersIn(bare[0])[0], !others);
  }
  const earlier = playersIn(clauses.slice(0, index).map((clause) => clause.text).join(" ")).at(-1);
  if (earlier !== undefined) {
    const verb = /^(?:wins|won|loo?ses|lost)\b/.test(text.slice(match.at)) || /\bis\b/.test(before);
    const carried = previous.sentence === sentence && playersIn(previous.text).length === 1;
    return claim(earlier, carried && verb && NO_SUBJECT.test(before));
  }
  const later = playersIn(clauses.slice(index).map((clause) => clause.text).join(" "))[0];
  return later === undefined ? null : claim(later, false);
}

function claimsIn(sentences: string[]): Claim[] {
  const clauses = sentences.flatMap((sentence) =>
    sentence.split(CLAUSE_BREAK).filter((text) =>
      /[\p{L}\p{Co}\p{Extended_Pictographic}]/u.test(text)
    )
      .map((text) => ({ text, sentence }))
  );
  return clauses.flatMap((_, index) => claimAt(clauses, index) ?? []);
}

/** The strongest claims of an ending whose players are marked. A running tally makes none. */
export function claimsOf(marked: string): Claim[] {
  // In "Winner: Ada  Loser: Ben" each heading goes with the name after it.
  const parted = marked.replace(
    /(?<=(?:winn?er|loo?ser) ?[:=] *[\u{e000}\u{e001}]) +(?=(?:winn?er|loo?ser) ?[:=])/gu,
    "\n",
  );
  const sentences = (parted.match(/[^.!?\n]+[.!?]*/g) ?? []).filter((text) => !text.endsWith("?"))
    .slice(0, 60);
  const isTally = (sentence: string): boolean =>
    /\d/.test(sentence) && (
      new Set(playersIn(sentence)).size === 2 && sentence.match(/\d+/g)!.length >= 2 ||
      sentences.some((other) =>
        skeleton(other) === skeleton(sentence) && playersIn(other)[0] !== playersIn(sentence)[0]
      )
    );
  const claims = claimsIn(sentences.filter((sentence) => !isTally(sentence)));
  const strongest = STRENGTHS
    .map((strength) => claims.filter((claim) => claim.strength === strength));
  return strongest.find((some) => some.length > 0) ?? [];
}
