import { UsageError } from "../../lib/study/errors.js";
import { slugsOf } from "../../lib/text/slug.js";
import { escapeHtml } from "../html.js";
import type { NotebookCell } from "./cells.js";
import { markdown } from "./compile/markdown.js";
import { outputsOf, programsOf } from "./compile/programs.js";
import { ATLAS_NAMES } from "./names.js";
import { plainMarkdown } from "./sources.js";

const UNTITLED = "Notebook";

/** A notebook as a page for a study's `pages/`, with a name that none of the study's own pages has. */
export function notebookPage(cells: NotebookCell[]): { name: string; text: string } {
  const programs = [...programsOf(new Map(cells.entries())).values()];
  const broken = programs.findIndex(({ mistake }) => mistake !== undefined);
  if (broken >= 0) throw new UsageError(`Cell ${broken + 1} has a mistake. ${programs[broken].mistake}`);
  const used = programs.flatMap(({ definitions }) => definitions.flatMap(({ inputs }) => inputs));
  const declared = programs.flatMap(outputsOf);
  const imported = ATLAS_NAMES.filter((name) => used.includes(name) && !declared.includes(name));
  const heading = headingOf(cells);
  const parts = [
    `---\ntitle: ${JSON.stringify(heading ?? UNTITLED)}\n---`,
    heading === undefined && `# ${UNTITLED}`,
    ...cells.map((cell, at) => cell.source.trim() !== "" && cellMarkdown(cell, at)),
    imported.length > 0 && fenced("js", `import {${imported.join(", ")}} from "../components/atlas.js";`),
  ];
  const [name] = slugsOf([`notebook ${heading?.slice(0, 48) ?? "page"}`]);
  return { name: `${name}.md`, text: `${parts.filter(Boolean).join("\n\n")}\n` };
}

/** The words of the first top-level heading. */
function headingOf(cells: NotebookCell[]): string | undefined {
  const tokens = cells.flatMap(({ type, source }) => (type === "md" ? markdown.parse(source, {}) : []));
  const at = tokens.findIndex(({ tag }) => tag === "h1");
  if (at < 0) return undefined;
  const words = tokens[at + 1].children?.filter(({ type }) => type === "text" || type === "code_inline") ?? [];
  return words.reduce((text, { content }) => text + content, "").trim() || UNTITLED;
}

function cellMarkdown({ type, source, name = "", title, show, options }: NotebookCell, at: number): string {
  if (type === "md") return inert(source, at);
  if (type === "js") return fenced("js", source);
  const settings = Object.entries(options ?? {}).filter(([key]) => /^[a-z]+$/.test(key));
  const attributes = Object.entries({ ...Object.fromEntries(settings), id: name, show: show ?? "auto" })
    .sort(([a], [b]) => Number(b === "id") - Number(a === "id"))
    .map(([key, value]) => `${key}=${attributeValue(value)}`);
  return [title && plainMarkdown(title), fenced(`sql ${attributes.join(" ")}`, source)].filter(Boolean).join("\n\n");
}

function attributeValue(value: string): string {
  if (/^[\w-]+$/.test(value)) return value;
  return `"${escapeHtml(value).replace(/[`\r\n]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;
}

function fenced(info: string, source: string): string {
  const longest = (source.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}${info}\n${source.trimEnd()}\n${fence}`;
}

/** Code that a Markdown cell only shows would run on a page, and what it leaves open would swallow the next cell. */
function inert(source: string, at: number): string {
  const lines = source.trimEnd().split(/\r\n?|\n/);
  const tokens = markdown.parse(`${lines.join("\n")}\n\n# end`, {});
  if (tokens.at(-1)?.type !== "heading_close")
    throw new UsageError(`Cell ${at + 1} opens a block of code or HTML that it does not close.`);
  for (const { type, info, map } of tokens) {
    if (type !== "fence" || !map || info.trim() === "") continue;
    const line = lines[map[0]];
    lines[map[0]] = `${line.slice(0, line.lastIndexOf(info))}${/\w*/.exec(info.trim())?.[0] || "text"} run=false`;
  }
  return lines.join("\n");
}
