import { CUE } from "./reply-text.js";

export interface FoundNumber {
  value: number;
  /** The 5 of "4/5"; 100 for a percentage. */
  outOf?: number;
}

const WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const DIGITS = String.raw`[+-]?(?:\d{1,15}(?:[.,]\d{1,30})?|\.\d{1,30})(?:e[+-]?\d{1,3})?(?![.,]?\d)`;
const NUMBER = String.raw`(?<number>${DIGITS}|(?:${WORDS.join("|")})(?=[.,]?(?:\n|$)| out of| \())(?![a-z])`;
const VALUE = String.raw`${NUMBER}(?: ?(?:/|out of) ?(?<outOf>\d{1,9}(?:\.\d{1,9})?|five|ten)| ?(?<percent>%))?`;
const OPENING = `(?:x ?= ?)?(?:about |approximately |~)?["'[(<]? ?(?<dash>- )?`;
const LIST_ITEM = String.raw`\d+[.)] \S`;

/** From the clearest way to give an answer to the least clear; the first that occurs decides. */
const STATED = new RegExp(
  String.raw`${CUE} ?(?:(?:is ?)?[:=\u2248](?: |\n(?!${LIST_ITEM}))?|\n(?!${LIST_ITEM}))${OPENING}${VALUE}`,
  "gi",
);
const IMPLIED = [
  String.raw`(?:^|\n)["'[(]?${VALUE}["'\])]?\.?(?: \([^()\n]{0,60}\)\.?)?(?=\n|$)`,
  String.raw`(?:${CUE} (?:is |of |would be |\u2014 )?|\b(?:rate|score|give) (?:it|this|that)(?: [a-z]+)? (?:as |at )?)(?:an? )?${OPENING}${VALUE}(?! would| means| indicates)`,
  String.raw`(?<![\w./-])(?=\S{1,9} ?(?:/|out of))${VALUE}(?=[.!]?(?:\n|$))`,
  String.raw`^${VALUE}(?= [-\u2014] [a-z]|,? because)(?![^]*\n\d)`,
].map((pattern) => new RegExp(pattern, "gi"));

/** What follows a number that is one end of a range, or one of several. */
const HEDGE =
  /^["')\]]?(?:,? ?(?:or|to|and|maybe|perhaps|\.\.+|[-/~])(?: maybe| perhaps)? ?[+-]?\.?\d|[,;] [+-]?[\d.]+ ?(?:[\]),\n]|$)|\?)/i;

/** The one number that a plain answer gives. Of several stated ones the last holds; implied ones must agree. */
export function findNumber(answer: string, signed: boolean): FoundNumber | undefined {
  const read = (match: RegExpExecArray): FoundNumber | undefined => {
    const { number, outOf, percent, dash } = match.groups ?? {};
    const end = match.index + match[0].length;
    // On a scale with negative values, "- 0.5" could be a sign or a bullet.
    if ((dash && signed) || HEDGE.test(answer.slice(end, end + 40))) return undefined;
    return { value: toNumber(number), outOf: percent ? 100 : outOf ? toNumber(outOf) : undefined };
  };
  const stated = [...answer.matchAll(STATED)].at(-1);
  if (stated) return read(stated);
  for (const pattern of IMPLIED) {
    const found = [...answer.matchAll(pattern)].map(read);
    if (found.length > 0) return found.every((other) => other?.value === found[0]?.value) ? found[0] : undefined;
  }
  return undefined;
}

function toNumber(text: string): number {
  const word = WORDS.indexOf(text.toLowerCase());
  return word >= 0 ? word : Number(text.replace(",", "."));
}
