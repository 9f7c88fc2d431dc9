import type MarkdownIt from "markdown-it";
import { Html, html } from "../html.js";

/** Text without any of these reads the same as Markdown, and needs no parser. */
const MARKS = /[*`|]|^\s*#{1,6} /m;

let parser: Promise<MarkdownIt> | undefined;

/** Emphasis, headings, lists, code and tables. HTML, links and images stay the text that they were typed as. */
async function startParser(): Promise<MarkdownIt> {
  const { default: MarkdownIt } = await import("markdown-it");
  const md = new MarkdownIt("zero", { breaks: true });
  md.enable(["emphasis", "heading", "list", "backticks", "fence", "table", "blockquote", "hr", "newline"]);
  Object.assign(md.renderer.rules, {
    // A text's headings are no part of the page's outline.
    heading_open: () => "<p><b>",
    heading_close: () => "</b></p>",
    // Markdown would number a list anew, and a text may cite its own numbers.
    list_item_open: (tokens, at) => (tokens[at].info ? `<li value="${Number(tokens[at].info)}">` : "<li>"),
  } satisfies MarkdownIt["renderer"]["rules"]);
  return md;
}

/** An item's text or a rater's reason, which models often write in Markdown. */
export async function proseHtml(text: string): Promise<Html> {
  if (!MARKS.test(text)) return html`<div class="prose verbatim">${text}</div>`;
  parser ??= startParser();
  return html`<div class="prose">${new Html((await parser).render(text))}</div>`;
}
