import MarkdownIt from "markdown-it";
import { splitTemplate, valueAt } from "./template.js";

/** Marks where a value is displayed. */
export function placeMark(place: number): string {
  return `<!--place ${place}-->`;
}

function mark(expressions: string[], expression: string): string {
  return placeMark(expressions.push(expression) - 1);
}

/** Markdown as Framework reads it. */
export const markdown = MarkdownIt({ html: true, linkify: true });
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
markdown.inline.ruler.push("placeholder", (state, silent) => {
  if (silent || !state.src.startsWith("${", state.pos)) return false;
  const { expression, end } = valueAt(state.src, state.pos);
  state.push("placeholder", "", 0).content = expression;
  state.pos = end;
  return true;
});
markdown.renderer.rules.placeholder = (tokens, at, _, { expressions }) => mark(expressions, tokens[at].content);
markdown.renderer.rules.html_block = (tokens, at, _, { expressions }) => {
  const { strings, expressions: own } = splitTemplate(tokens[at].content);
  return strings.reduce((markup, next, after) => {
    // As on a page, a value cannot stand inside a tag.
    const inTag = markup.lastIndexOf("<") > markup.lastIndexOf(">");
    return markup + (inTag ? `\${${own[after - 1]}}` : mark(expressions, own[after - 1])) + next;
  });
};

/** A cell's HTML, with a place for each `${…}`. It is a stranger's, and only ever shown in the sandbox. */
export function compileMarkdown(source: string): { markup: string; expressions: string[] } {
  const expressions: string[] = [];
  const markup = markdown.render(source, { expressions }).replace(/<(atlas-[a-z]+)([^<>]*)\/>/g, "<$1$2></$1>");
  return { markup, expressions };
}
