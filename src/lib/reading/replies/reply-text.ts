const THINKING_TAG = /<(\/?)(?:think|thinking|thought|scratchpad)>/gi;
/** How Magistral, Seed, Kimi, OpenThinker and gpt-oss mark their thoughts. */
const OTHER_OPENING = /\[think\]|<seed:think>|\u25c1think\u25b7|<\|begin_of_thought\|>|<\|channel\|>analysis/gi;
const OTHER_CLOSING = /\[\/think\]|<\/seed:think>|\u25c1\/think\u25b7|<\|end_of_thought\|>|<\|channel\|>final/gi;

/** As `matchAll`, which copies its pattern at each call and so takes twice as long on short replies. */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
}

/**
 * Drops a model's private thoughts, whose opening tag may lie in the prompt and whose end may be
 * cut off. Stored reviews and embeddings are keyed by this text, so it must never change.
 */
export function withoutThinking(reply: string): string {
  let [kept, from, thinking] = ["", 0, false];
  for (const tag of matchesOf(reply, THINKING_TAG)) {
    const closes = tag[1] === "/";
    if (!thinking) kept = closes ? "" : kept + reply.slice(from, tag.index);
    thinking = !closes;
    from = tag.index + tag[0].length;
  }
  return (thinking ? kept : kept + reply.slice(from)).trim();
}

/** The reply without thoughts, markup or typographic variants; white space is one blank or one line break. */
export function plainAnswer(reply: string): string {
  const tagged = reply
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(OTHER_OPENING, "<think>")
    .replace(OTHER_CLOSING, "</think>");
  return withoutThinking(tagged)
    .replace(/[\u2010-\u2013\u2212]/g, "-")
    .replace(/\u2014/g, " \u2014 ")
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\u201c-\u201e\u00ab\u00bb\u300c\u300d]/g, '"')
    .replace(/<(score|rating|verdict|answer)>/gi, "\n$1: ")
    .replace(/\\boxed\{|\[\[|\[RESULT\]/g, ": answer: ")
    .replace(/```[a-z]*\n|<\/?[a-z]{1,12} ?\/?>|<\|\w{1,24}\|>/gi, "\n")
    .replace(/\\(?:text|math)[a-z]{0,4}|\\[()[\]]|\]\]|[*`#${}]|(?<![a-z])_|_(?![a-z])/gi, "")
    .replace(/\s{2,}|[^\S \n]/g, (space) => (space.includes("\n") ? "\n" : " "))
    .trim();
}
