import { escapePattern, plainAnswer } from "./reply-text.js";

/** Words for a rating, in the languages that judges most often answer in. */
const RATING_WORDS = [
  "score|rating|verdict",
  "bewertung|punktzahl|urteil|beoordeling|notation|évaluation|puntuación|calificación|veredicto",
  "pontuação|avaliação|punteggio|valutazione|ocena|puan|skor|оценка|оцінка|вердикт",
  "التقييم|امتیاز|점수|평점",
].join("|");
const UNSPACED_RATING_WORDS = "评分|評分|得分|分数|分數|評価|点数|スコア";
const RATING = new RegExp(String.raw`(?<!\p{L})(?:${RATING_WORDS})$|(?:${UNSPACED_RATING_WORDS})$`, "u");
/** These announce an answer too, but also occur in the reasons: "the court's decision". */
const ANSWER = /(?<!\p{L})(?:answer|grade|judge?ment|label|decision)$/u;
/** Never the rating, whatever a prompt or a reply puts after them. */
export const NOT_A_RATING = /(?:confidence|certainty)(?: \p{L}+)?$|(?:scale|range|example)$/u;
const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]/u;

export interface Cue {
  word: string;
  /** False for a word that has other uses. */
  firm: boolean;
}

/** The word at the end of a name that announces an answer. */
export function cueOf(name: string): Cue | undefined {
  const firm = RATING.exec(name);
  const [word] = firm ?? ANSWER.exec(name) ?? [];
  return word ? { word, firm: firm !== null } : undefined;
}

/** What stands before a colon, as plain words: "score" for `"Score" (1-5)`. */
export function plainName(lead: string): string {
  return lead
    .replace(/ ?\([^()\n]{0,40}\) ?$/, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replace(/(?<!\p{L})'|'(?!\p{L})|[^\p{L}\p{M}\p{N}']+/gu, " ")
    .replace(/ +/g, " ")
    .trim();
}

/** Whether `text` ends on the whole words of `ending`. */
export function endsOn(text: string, ending: string): boolean {
  if (!ending || !text.endsWith(ending)) return false;
  return (text.at(-ending.length - 1) ?? " ") === " " || UNSPACED.test(ending[0]);
}

export function lastWord(name: string): string {
  return UNSPACED.test(name.at(-1) ?? "") ? name.slice(-2) : name.slice(name.lastIndexOf(" ") + 1);
}

const BLANK = String.raw`[nx](?![\p{Script=Latin}\d])|\.\.\.|[<[(][^\n>\])]{0,40}?(?:\d|\b(?:n|x|number|integer|score|rating)\b)`;

/**
 * The phrases that a prompt puts before the answer that it asks for, in any language: "rating" in
 * `End with "Rating: n"`. `labels` are the scale's words, and `criterion` is its names.
 */
export function askedNames(prompt: string, labels: string[], criterion: string[] = []): string[] {
  // A field such as {text} is no place for an answer.
  const text = plainAnswer(prompt.replace(/\{\w+\}/g, "@"));
  const before = (value: string): string[] =>
    [...text.matchAll(new RegExp(`"? ?[:=] ?["']?(?:${value})`, "giu"))]
      .map(({ index }) => text.slice(Math.max(index - 80, 0), index))
      .map((lead) => plainName(lead.split(/[\n.,;:!?"\u3002]/).at(-1) ?? ""))
      .filter((name) => name !== "" && !NOT_A_RATING.test(name));
  const points = [String.raw`[+-]?\d`, ...labels.map((label) => String.raw`[<[(]?${escapePattern(label)}(?!\p{L})`)];
  // A rubric has numbers after colons too, so a blank to fill in is the better sign.
  const blanks = before(`${BLANK}|$`);
  const names = blanks.length > 0 ? blanks : before(points.join("|"));
  const own = criterion.map(plainName);
  const likeliest = [
    names.filter((name) => cueOf(name)?.word === name),
    names.filter((name) => own.some((title) => ` ${name} `.includes(` ${title} `))),
    names.filter((name) => cueOf(name)),
    names,
  ];
  return [...new Set(likeliest.find((some) => some.length > 0))];
}
