import { type Candidate, choose, RANK, type Surroundings } from "./candidates.js";
import { matchesOf } from "./reply-text.js";

export interface FoundNumber {
  number: number;
  /** The 5 of "4/5"; 100 for a percentage. */
  outOf?: number;
}

const WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const DIGITS = String.raw`[+-]?(?:\d{1,15}(?:[.,]\d{1,30})?|\.\d{1,30})(?:e[+-]?\d{1,3})?(?![.,]?\d)`;
const NUMBER = String.raw`(?<number>${DIGITS}|(?:${WORDS.join("|")})(?=[.,]?(?:\n|$)| out of| \())(?![a-z])`;
const VALUE = String.raw`${NUMBER}(?: ?(?:/|out of) ?(?<outOf>\d{1,9}(?:\.\d{1,9})?|five|ten)| ?(?<percent>%))?`;
const OPENING = `(?:x ?= ?)?(?:about |approximately |~)?["'[(<]? ?(?<dash>- )?`;
const LIST_ITEM = String.raw`\d+[.)] \S`;
const COLON = String.raw` ?(?:is ?)?[:=\u2248](?: |\n(?!${LIST_ITEM}))?|\n(?!${LIST_ITEM})`;
const IN_PROSE = String.raw`(?<prose> (?:is |of |would be |\u2014 |- (?=\d))?(?:an? )?)`;
const NO_VALUE = String.raw`"?(?:n/a|null|none|nan|not applicable)\b(?! \p{Ll})`;
const GIVES = "(?:rate|score|give|assign)";

const NAMED = new RegExp(
  String.raw`(?<=[\p{L}\p{M}"')])(?:(?:${COLON}|${IN_PROSE})${OPENING}${VALUE}|(?:${COLON})${NO_VALUE})`,
  "giu",
);
const UNNAMED = [
  [RANK.implied, String.raw`(?<=^|\n)["'[(]?${VALUE}["'\])]?\.?(?: \([^()\n]{0,60}\)\.?)?(?=\n|$)`],
  [RANK.implied, String.raw`^${VALUE}(?= [-\u2014] [a-z]|,? because)(?![^]*\n\d)`],
  [RANK.implied, String.raw`\b${GIVES} (?:it|this|that|the)(?: [a-z]+)? (?:as |at )?(?:an? )?${OPENING}${VALUE}`],
  [RANK.implied, String.raw`\bI(?:'d|'ll| would| will)? ${GIVES} (?:an? )?${OPENING}${VALUE}`],
  [RANK.passing, String.raw`(?<![\w./-])(?=\S{1,9} ?(?:/|out of))${VALUE}(?=[.!]?(?:\n|$))`],
].map(([rank, pattern]) => ({ rank: Number(rank), pattern: new RegExp(String(pattern), "gi") }));

/** What follows a number that is one end of a range, or one of several. */
const HEDGE =
  /^["')\]]?(?:,? ?(?:or|to|and|maybe|perhaps|\.\.+|[-/~])(?: maybe| perhaps)? ?[+-]?\.?\d|[,;] [+-]?[\d.]+ ?(?:[\]),\n]|$)|\?)/i;

/** The one number that a reply gives as its answer. `signed` is for a scale with negative values. */
export function findNumber(around: Surroundings, signed: boolean): Candidate<FoundNumber> | undefined {
  const { text } = around;
  const read = (match: RegExpExecArray): Omit<Candidate<FoundNumber>, "rank"> => {
    const { number, outOf, percent, dash } = match.groups ?? {};
    const [start, end] = [match.index, match.index + match[0].length];
    // On a scale with negative values, "- 0.5" could be a sign or a bullet.
    const isDoubtful = signed && Boolean(dash || match.groups?.prose?.includes("-"));
    if (!number || isDoubtful || HEDGE.test(text.slice(end, end + 40))) return { start, end, value: undefined };
    const top = percent ? 100 : outOf ? toNumber(outOf) : undefined;
    return { start, end, value: { number: toNumber(number), outOf: top } };
  };
  const candidates: Candidate<FoundNumber>[] = [];
  for (const match of matchesOf(text, NAMED)) {
    const found = read(match);
    const standing = around.named(found.start, found.end, match.groups?.prose !== undefined);
    if (standing) candidates.push({ ...found, ...standing });
  }
  for (const { rank, pattern } of UNNAMED) {
    for (const found of matchesOf(text, pattern).map(read)) {
      if (!around.runsOn(found.end) && around.isMeant(found.start, found.end)) candidates.push({ ...found, rank });
    }
  }
  return choose(candidates, (a, b) => a.number === b.number);
}

function toNumber(text: string): number {
  const word = WORDS.indexOf(text.toLowerCase());
  return word >= 0 ? word : Number(text.replace(",", "."));
}
