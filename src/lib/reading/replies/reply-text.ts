const THINKING_TAG = /<(\/?)(?:think|thinking|thought|scratchpad)>/gi;

/** A word that announces the answer, in prose, JSON or a heading. A model's confidence is not its answer. */
export const CUE = String.raw`(?<![a-z])(?<!confidence[ _])(?:score|rating|verdict|answer|grade|judge?ment|label|decision)["']?(?: ?\([^()\n]{0,40}\))?`;

/** Drops a reasoning model's private thoughts, whose opening tag may lie in the prompt and whose end may be cut off. */
export function withoutThinking(reply: string): string {
  let [kept, from, thinking] = ["", 0, false];
  for (const tag of reply.matchAll(THINKING_TAG)) {
    const closes = tag[1] === "/";
    if (!thinking) kept = closes ? "" : kept + reply.slice(from, tag.index);
    thinking = !closes;
    from = tag.index + tag[0].length;
  }
  return (thinking ? kept : kept + reply.slice(from)).trim();
}

/** The reply without thoughts, markup or typographic variants; white space is one blank or one line break. */
export function plainAnswer(reply: string): string {
  return withoutThinking(reply.normalize("NFKC").replace(/\p{Cf}/gu, ""))
    .replace(/[\u2010-\u2013\u2212]/g, "-")
    .replace(/\u2014/g, " \u2014 ")
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\u201c\u201d]/g, '"')
    .replace(/<(score|rating|verdict|answer)>/gi, "\n$1: ")
    .replace(/\\boxed\{|\[\[|\[RESULT\]/g, " answer: ")
    .replace(/```[a-z]*\n|<\/?[a-z]{1,12} ?\/?>/gi, "\n")
    .replace(/\\(?:text|math)[a-z]{0,4}|\\[()[\]]|\]\]|[*`#${}]|(?<![a-z])_|_(?![a-z])/gi, "")
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    .trim();
}
