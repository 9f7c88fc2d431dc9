import { posix } from "node:path";
import type MarkdownIt from "markdown-it";
import type { Token } from "markdown-it";
import { type Html, html } from "../../../src/components/html.js";
import type { CellNode } from "./cell-mistakes.js";
import { freeNames, linesBefore, mistakesIn } from "./cell-mistakes.js";
import { compileSqlCells, type MoreCells } from "./sql-cells.js";

/** Framework's state while it renders a page, with what is added here. */
interface Env {
  path: string;
  code: { node: CellNode }[];
  source: string;
  lines: Map<CellNode, number>;
  /** Markup for the build to read: mistakes, and queries to check. */
  reports: Html[];
  moreCells: MoreCells;
}

const OPEN_TAG = /<(atlas-[a-z]+)((?:[^>"'/]|"[^"]*"|'[^']*'|\/(?!>))*)(\/?)>/g;
const BLOCK_SLOT = /<atlas-(figure|headline|filters|include)\b/;
const ONLY_SLOTS = /^(\s*<atlas-[a-z]+\b[^>]*>\s*<\/atlas-[a-z]+>\s*)+$/;

/** Teaches Framework's Markdown the `<atlas-…>` elements, starts each study page's script, and finds mistakes. */
export function atlasMarkdown(md: MarkdownIt): MarkdownIt {
  md.core.ruler.after("inline", "atlas", ({ tokens, env, src }) => {
    Object.assign(env, { source: src, lines: new Map(), reports: [] });
    env.moreCells = compileSqlCells(tokens, (line, message) => env.reports.push(mistakeHtml(env, line, message)));
    for (const [at, token] of tokens.entries()) {
      // A paragraph cannot hold a figure.
      if (
        tokens[at - 1]?.type === "paragraph_open" &&
        (BLOCK_SLOT.test(token.content) || ONLY_SLOTS.test(token.content))
      ) {
        const placed = token.children?.some(({ type }) => type === "html_inline");
        if (placed) tokens[at - 1].hidden = tokens[at + 1].hidden = true;
      }
      markSlots(token, env);
    }
  });
  for (const type of ["fence", "placeholder"]) markCells(md, type);

  const render = md.renderer.render.bind(md.renderer);
  md.renderer.render = (tokens, options, env: Env) => {
    // A page's title needs no link to itself.
    for (const token of tokens) if (token.tag === "h1") token.attrs = null;
    const own = render(tokens, options, env);
    const more = env.moreCells(freeNames(env.code.map(({ node }) => node)));
    const body = own + render(more, options, env);
    const inStudy = posix.dirname(env.path) !== "/";
    const cells = env.code.map(({ node }) => node);
    for (const { cell, offset, message } of mistakesIn(cells, env.path)) {
      env.reports.push(mistakeHtml(env, (env.lines.get(cell) ?? 1) + offset, message));
      // Framework would fail on it, or ask a registry.
      env.code.splice(0, Infinity, ...env.code.filter(({ node }) => node !== cell));
    }
    const start = inStudy ? render(md.parse(startingCells(cells), {}), options, env) : "";
    return html`${env.reports}`.markup + body + start;
  };
  return md;
}

function startingCells(cells: CellNode[]): string {
  const start = 'import {startStudyPage} from "../components/client/study-page.js";\nstartStudyPage();';
  const sql = freeNames(cells).has("sql") ? ['import {sql} from "../components/atlas.js";'] : [];
  return [start, ...sql].map((code) => `\`\`\`js\n${code}\n\`\`\`\n`).join("");
}

function placeOf({ path }: Env, line: number): string {
  return `${posix.basename(path)}.md:${line}`;
}

function mistakeHtml(env: Env, line: number, message: string): Html {
  return html`<p class="notice" data-mistake data-source="${placeOf(env, line)}">${message}</p>`;
}

/** Each slot gets its line, and one that closes itself gets the closing tag that HTML needs. */
function markSlots(token: Token, env: Env): void {
  const first = (token.map?.[0] ?? 0) + 1;
  let searched = 0;
  for (const each of token.type === "html_block" ? [token] : (token.children ?? [])) {
    if (each.type !== "html_block" && each.type !== "html_inline") continue;
    const whole = token.content;
    each.content = each.content.replace(OPEN_TAG, (tag, name, attributes, closed) => {
      searched = whole.indexOf(tag, searched) + 1;
      const place = placeOf(env, first + linesBefore(whole, searched));
      return `${html`<${name} data-source="${place}"`.markup}${attributes}>${closed && `</${name}>`}`;
    });
  }
}

/** Each cell gets its line, for an error that it meets in the browser. One that does not parse is a mistake now. */
function markCells(md: MarkdownIt, type: string): void {
  const base = md.renderer.rules[type];
  md.renderer.rules[type] = (tokens, at, options, env: Env, self) => {
    const { map, content } = tokens[at];
    const line = map ? map[0] + 2 : 1 + linesBefore(env.source, env.source.indexOf(`\${${content}`));
    const before = env.code.length;
    const markup = base?.(tokens, at, options, env, self) ?? "";
    const cell = env.code[before]?.node;
    const [, fault, within = "1"] =
      /observablehq--error"[^>]*>(.*?)(?: \((\d+):\d+\))?<\/(?:div|span)>/s.exec(markup) ?? [];
    if (fault) env.reports.push(mistakeHtml(env, line + Number(within) - 1, md.utils.unescapeAll(fault)));
    if (!cell) return markup;
    env.lines.set(cell, line);
    const place = placeOf(env, line);
    // A query with a value from the page can only be tried in the browser.
    if (tokens[at].info === "sql" && !content.includes("${")) {
      env.reports.push(html`<p hidden data-query data-source="${place}">${content}</p>`);
    }
    return markup.replace(/^<div /, html`<div data-source="${place}" `.markup);
  };
}
