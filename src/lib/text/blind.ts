import { namesModel } from "../reading/kinds/rater-names.js";
import type { RaterInfo } from "../study/catalogue.js";

const HIDDEN = "[a model]";
const FEW_SPELLINGS = 300;
/** Parts of models' names that texts also use as plain words. */
const GENERIC =
  /^(?:models?|llms?|ai|the|judge|grader|system|bot|agent|assistant|baseline|classifier|ours|rater|author|human)$/i;
const TIER = "sonnet|haiku|opus|instant|turbo|pro|flash|ultra|nano|mini|large|medium|small|instruct|chat|lite";
/** Such as "-4o", " 3.5 Sonnet" or "-70B-Instruct", each of which would give the model away. */
const VERSION = String.raw`(?:[-_ ](?:[vr]?\d\d?(?:\.\d+)?[a-z]?|${TIER})(?![\p{LC}\p{N}])|-\d+[a-z]?)*`;
const WORD = String.raw`\p{LC}+(?:\d+(?:\.\d+)?\p{LC}?)?`;
const MAKER =
  /(?<=\b(?:built|created|developed|made|trained) by )(?:Google(?: DeepMind)?|DeepMind|Meta(?: AI)?|Alibaba(?: Cloud)?|Microsoft|xAI|Amazon|NVIDIA|IBM|Hugging ?Face|(?:Moonshot|Zhipu) AI)\b/g;

/** Only letters that have a case join a name, since Chinese and Japanese put no space around one. */
function whole(pattern: string): RegExp {
  return new RegExp(String.raw`(?<![\p{LC}\p{N}])(?:${pattern})${VERSION}(?![\p{LC}\p{N}])`, "giu");
}

const folded = (text: string): string => text.toLowerCase().toUpperCase();
const partsOf = (name: string): string[] => name.match(/\p{L}+|\p{N}+/gu) ?? [];

/** Hides where a text names a model or its maker: the study's own, however they are spelt, and well-known ones. */
export function blinder(raters: RaterInfo[]): (text: string) => string {
  const names = raters
    .filter(({ kind }) => kind === "model")
    .flatMap(({ id, name, family }) => [id, name, family ?? ""].flatMap((each) => [each, ...each.split("/")]))
    .map(partsOf)
    .filter((parts) => parts.some((part) => /\p{L}/u.test(part)));
  const spellings = names
    .filter((parts) => parts.length > 1 || /\p{Lo}/u.test(parts[0]))
    .map((parts) => ({ parts: parts.map(folded), pattern: parts.join(String.raw`[^\p{L}\p{N}\n]?`) }))
    .sort((a, b) => b.pattern.length - a.pattern.length);
  const stems = new Set(names.flatMap(([first]) => (first.length > 2 ? first.toLowerCase() : [])));
  const isName = (match: string): boolean => {
    const [first, ...rest] = partsOf(match);
    if (GENERIC.test(first)) return false;
    const [own, known] = [stems.has(first.toLowerCase()), namesModel(match)];
    // In lower case and alone, "command" and "llama" are likelier to be words.
    return rest.length > 0 || first !== first.toLowerCase() ? own || known : own && known;
  };
  const compiled = new Map<string, RegExp>();
  const few = spellings.length <= FEW_SPELLINGS;
  /** A pattern for thousands of names takes seconds to compile, so it then holds only those that the text could spell. */
  const speltIn = (text: string): RegExp => {
    const plain = folded(text);
    const possible = spellings.filter(({ parts }) => few || parts.every((part) => plain.includes(part)));
    const source = possible.map(({ pattern }) => pattern).join("|") || "(?!)";
    if (!compiled.has(source)) compiled.set(source, whole(source));
    return compiled.get(source) as RegExp;
  };
  const words = whole(WORD);
  return (text) =>
    text
      .replace(speltIn(text), HIDDEN)
      .replace(words, (match) => (isName(match) ? HIDDEN : match))
      .replace(MAKER, "[its maker]");
}
