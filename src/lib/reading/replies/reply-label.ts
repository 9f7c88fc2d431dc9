import { CUE, plainAnswer } from "./reply-text.js";

interface Patterns {
  words: string[];
  stated: RegExp;
  implied: RegExp[];
  hedge: RegExp;
}

const compiled = new WeakMap<string[], Patterns>();

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

function compile(labels: string[]): Patterns {
  const words = labels.map((label) => plainAnswer(label).toLowerCase());
  const longestFirst = words.toSorted((a, b) => b.length - a.length).map(escapePattern);
  const word = String.raw`(?:${longestFirst.join("|")})(?![\p{L}\p{N}]|-\p{L})`;
  // The lazy group lets a label such as "not sure" win over a negation.
  const label = String.raw`["'[(<]?(?<not>not |non-?)??(?<label>${word})["'\])>]?`;
  const closed = String.raw`(?= ?(?:[.,;:!(\n\u2014]|- |$)| (?:because|since|as)\b)`;
  return {
    words,
    stated: new RegExp(String.raw`${CUE}(?: ?(?:is ?)?[:=\n\u2014-]\s?| is )(?:[\p{So}\ufe0f]{1,2} ?)?${label}`, "giu"),
    implied: [
      `^${label}${closed}`,
      String.raw`\n${label}[.!]?$`,
      String.raw`^(?:it|this|that|the \p{L}+)(?: \p{L}+)?(?: is|'s) ${label}(?=[.!]?$| because)`,
    ].map((pattern) => new RegExp(pattern, "giu")),
    hedge: new RegExp(
      String.raw`^(?:\s?(?:[/|]|,? ?or |and )\s?["']?(?:not )?${word}|[,\n] ?${word}[.\]]?(?:\n|$)| or not\b|\?)`,
      "iu",
    ),
  };
}

/** The position of the one label that a plain answer gives. A label used in passing is no answer. */
export function findLabel(answer: string, labels: string[]): number | undefined {
  const patterns = compiled.get(labels) ?? compile(labels);
  compiled.set(labels, patterns);
  const read = (match: RegExpExecArray): number | undefined => {
    const position = patterns.words.indexOf(match.groups?.label.toLowerCase() ?? "");
    const end = match.index + match[0].length;
    if (position < 0 || patterns.hedge.test(answer.slice(end, end + 200))) return undefined;
    if (!match.groups?.not) return position;
    return labels.length === 2 ? 1 - position : undefined;
  };
  const stated = [...answer.matchAll(patterns.stated)].at(-1);
  if (stated) return read(stated);
  const found = patterns.implied.flatMap((pattern) => [...answer.matchAll(pattern)].map(read));
  return found.every((other) => other === found[0]) ? found[0] : undefined;
}
