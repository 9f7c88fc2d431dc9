import { type Candidate, choose, RANK, type Surroundings } from "./candidates.js";
import { escapePattern, matchesOf, plainAnswer } from "./reply-text.js";

interface Patterns {
  words: string[];
  named: RegExp;
  unnamed: RegExp[];
  hedge: RegExp;
}

/** Labels that also begin ordinary sentences: "Verdict: A close call", "Verdict: No doubt". */
const EVERYDAY = /^(?:a|i|no)$/i;

const compiled = new WeakMap<string[], Patterns>();

function compile(labels: string[]): Patterns {
  const words = labels.map((label) => plainAnswer(label).toLowerCase());
  const longestFirst = words.toSorted((a, b) => b.length - a.length).map(escapePattern);
  const word = String.raw`(?:${longestFirst.join("|")})(?![\p{L}\p{N}]|-\p{L})`;
  // The lazy group lets a label such as "not sure" win over a negation.
  const label = String.raw`["'[(<]?(?<not>not |non-?)??(?:an? (?=${word}))?(?<label>${word})["'\])>]?`;
  const closed = String.raw`(?= ?(?:[.,;:!(\n\u2014\u3002]|- |$)| (?:because|since|as)\b)`;
  const separator = String.raw`(?: ?(?:is ?)?[:=\n\u2014-]\s?|(?<prose> is ))`;
  return {
    words,
    named: new RegExp(String.raw`(?<=[\p{L}\p{M}"')])${separator}(?:[\p{So}\ufe0f]{1,2} ?)?${label}`, "giu"),
    unnamed: [
      `^${label}${closed}`,
      String.raw`(?<=\n)${label}[.!]?$`,
      String.raw`^(?:it|this|that|the \p{L}+)(?: \p{L}+)?(?: is|'s) ${label}(?=[.!]?$| because)`,
    ].map((pattern) => new RegExp(pattern, "giu")),
    hedge: new RegExp(
      String.raw`^(?:\s?(?:[/|]|,? ?or |and )\s?["']?(?:not )?${word}|[,\n] ?${word}[.\]]?(?:\n|$)| or not\b|\?)`,
      "iu",
    ),
  };
}

/** The position of the one label that a reply gives. A label used in passing is no answer. */
export function findLabel(around: Surroundings, labels: string[]): Candidate<number> | undefined {
  const { text } = around;
  const patterns = compiled.get(labels) ?? compile(labels);
  compiled.set(labels, patterns);
  const read = (match: RegExpExecArray): Omit<Candidate<number>, "rank"> => {
    const position = patterns.words.indexOf(match.groups?.label.toLowerCase() ?? "");
    const [start, end] = [match.index, match.index + match[0].length];
    if (position < 0 || patterns.hedge.test(text.slice(end, end + 200))) return { start, end, value: undefined };
    const opposite = labels.length === 2 ? 1 - position : undefined;
    return { start, end, value: match.groups?.not ? opposite : position };
  };
  const candidates: Candidate<number>[] = [];
  for (const match of matchesOf(text, patterns.named)) {
    const found = read(match);
    if (EVERYDAY.test(match.groups?.label ?? "") && found.value !== undefined && around.runsOn(found.end)) continue;
    const standing = around.named(found.start, found.end, match.groups?.prose !== undefined);
    if (standing) candidates.push({ ...found, ...standing });
  }
  const unnamed = patterns.unnamed.flatMap((pattern) => matchesOf(text, pattern).map(read));
  // A label on the line after a hedge is the hedge's other half.
  if (unnamed.every(({ value }) => value !== undefined)) {
    const meant = unnamed.filter(({ start, end }) => around.isMeant(start, end));
    candidates.push(...meant.map((found) => ({ ...found, rank: RANK.implied })));
  }
  return choose(candidates, (a, b) => a === b);
}
