/** The usual wordings of ordered answers. Words arrive in lower case. */

/** Each from low to high. Within a family the shorter comes first, so that no unused point is supposed. */
const LADDERS = [
  "never, sometimes, always",
  "never, sometimes, often, always",
  "never, rarely|seldom, sometimes|occasionally, often|frequently|usually|most of the time, always|very often",
  "never, rarely|seldom, sometimes, often, very often|usually|almost always, always",
  "never, sometimes, about half the time, most of the time, always",
  "never, very rarely|almost never, rarely|seldom, occasionally, sometimes, often|frequently, very often|very frequently|usually|almost always, always",
  "poor|bad, fair|average|ok|okay|acceptable|neutral|adequate, good, excellent|great",
  "very poor|very bad|terrible|awful, poor|bad, fair|average|ok|okay|acceptable|neutral|adequate, good, very good|excellent|great",
  "very poor|very bad|terrible, poor|bad, fair|average|ok|okay|acceptable, good, very good, excellent|outstanding",
  "very poor, poor, below average, average, above average, good, very good, excellent",
  "none, low, medium|moderate|mid, high, critical|very high",
  "very low, low, medium|moderate|mid|average, high, very high",
  "none, mild|minor, moderate, severe|major, very severe|critical",
  "very negative, negative, neutral, positive, very positive",
  "much worse, worse, same|about the same|equal|tie, better, much better",
  "very easy, easy, neutral|medium|moderate, hard|difficult, very hard|very difficult",
  "no, partly|partially|somewhat, yes",
  "definitely not, probably not, might or might not|possibly|maybe, probably|probably yes, definitely|definitely yes",
].map((ladder) => ladder.split(", ").map((step) => step.split("|")));

/** Before any one word, or none: "not at all fair" to "extremely fair". */
const AMOUNTS = [
  "not at all|not",
  "slightly|a little|not very|not so",
  "somewhat|moderately",
  "very|quite|mostly",
  "extremely|completely",
].map((step) => step.split("|"));
const STRENGTHS: [RegExp, number][] = [
  [/^(?:slightly|somewhat|mildly|rather|partly|partially|tend to) /, 1],
  [/^(?:mostly|moderately|quite) /, 2],
  [/^(?:strongly|very|highly) /, 3],
  [/^(?:extremely|completely|totally|fully) /, 4],
];
const PLAIN = 2;
const NEGATION = /^(?:dis|un|in|im|ir|il|non-?|not )/;
const MIDDLE = /^(?:neutral|neither\b.*|undecided)$/;

/**
 * The words from low to high, with any step between them that nobody used. Words that do not belong to the wording are
 * left out. Undefined if fewer than three belong to one.
 */
export function orderWords(words: string[]): string[] | undefined {
  const stems = new Set(words.map((word) => word.split(" ").at(-1) as string));
  const amounts = ["", ...stems].map((stem) => AMOUNTS.map((step) => step.map((amount) => `${amount} ${stem}`.trim())));
  const orders = [
    ...[...stems].map((stem) => bipolar(words, stem)),
    ...[...LADDERS, ...amounts].map((ladder) => climb(words, ladder)),
  ];
  const used = (order: string[]): number => order.filter((word) => words.includes(word)).length;
  const best = orders.reduce((best, order) => (used(order) > used(best) ? order : best), []);
  return used(best) >= 3 ? best : undefined;
}

function climb(words: string[], ladder: string[][]): string[] {
  const steps = ladder.map((step) => step.find((word) => words.includes(word)));
  const named = steps.map((word, step) => word ?? ladder[step][0]);
  return named.slice(steps.findIndex(Boolean), steps.findLastIndex(Boolean) + 1);
}

/** A word and its opposite, each in several strengths, around an optional middle: "strongly disagree" to "agree". */
function bipolar(words: string[], stem: string): string[] {
  const ranks = new Map<number, string>();
  const prefixes = new Map<number, string>();
  let opposite: string | undefined;
  for (const word of words) {
    const [pattern, strength] = STRENGTHS.find(([pattern]) => pattern.test(word)) ?? [/^/, PLAIN];
    const rest = word.replace(pattern, "");
    const sign = rest === stem ? 1 : rest.replace(NEGATION, "") === stem ? -1 : 0;
    if (MIDDLE.test(word) && !ranks.has(0)) ranks.set(0, word);
    if (sign === 0 || ranks.has(sign * strength)) continue;
    if (sign < 0) opposite = rest;
    ranks.set(sign * strength, word);
    prefixes.set(strength, word.slice(0, word.length - rest.length));
  }
  if (!opposite && !ranks.has(0)) return [];
  // A strong answer implies a milder one, and each side mirrors the other.
  if (Math.min(...prefixes.keys()) > PLAIN) prefixes.set(PLAIN, "");
  const strengths = [...prefixes.keys()].sort();
  const side = (sign: number, word: string): string[] =>
    strengths.map((strength) => ranks.get(sign * strength) ?? `${prefixes.get(strength)}${word}`);
  const middle = ranks.has(0) ? [ranks.get(0) as string] : [];
  return [...(opposite ? side(-1, opposite).reverse() : []), ...middle, ...side(1, stem)];
}
