import { format } from "d3-format";
import { type Html, html } from "../../../src/components/html.js";
import type { Catalogue } from "../../../src/lib/study/catalogue.js";
import { counted, listed } from "../../../src/lib/text/format.js";
import type { DataFile } from "./data-file.js";
import { FIELD_TYPES } from "./data-package.js";
import { criterionLines, readingNotes } from "./dictionary-text.js";
import { loadingLines } from "./loading-lines.js";
import { pinnedFiles } from "./provenance.js";
import type { TableFiles } from "./table-files.js";

const DOCUMENTS = {
  "dictionary.md": "Data dictionary",
  "datapackage.json": "Frictionless data package",
  "provenance.json": "Provenance",
  SHA256SUMS: "SHA-256 checksums",
};

function size(bytes: number): string {
  return format(".2~s")(bytes).replace(/[kMG]?$/, " $&B");
}

function listHtml(lines: string[]): Html | false {
  return lines.length > 0 && html`<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
}

function filesHtml(files: DataFile[]): Html {
  return html`<ul class="chips">${files.map(({ path, bytes }) => html`<li><a href="download/${path}" download="${path.replace("/", "-")}">${path} (${size(bytes)})</a></li>`)}</ul>`;
}

function tableHtml({ name, about, rows, columns, parquet, csv }: TableFiles): Html {
  const files = [...parquet, ...csv];
  return html`<article class="card"><h3><code>${name}</code></h3><p class="facts">${about} ${counted(rows, "row")}.</p>
${parquet.length > 3 ? html`<details><summary>${files.length} files of ${name}</summary>${filesHtml(files)}</details>` : filesHtml(files)}
<details><summary>Columns of ${name}</summary><dl>${columns.map((column) => html`<dt><code>${column.name}</code> <small>${FIELD_TYPES[column.type]}</small></dt><dd>${column.about}</dd>`)}</dl></details></article>`;
}

function sourceHtml(source: Catalogue["sources"][number]): Html {
  const { credit, licence, homepage } = source;
  const files = pinnedFiles(source);
  const pinned = files.map(
    ({ path, url, sha256 }) =>
      html`<dt>${url ? html`<a href="${url}">${path}</a>` : path}</dt><dd><code>${sha256}</code></dd>`,
  );
  return html`<article class="card"><h3>${homepage ? html`<a href="${homepage}">${credit}</a>` : credit}</h3><p class="facts">Licence: ${licence}</p>
${files.length > 0 && html`<details><summary>${counted(files.length, "pinned file")}, with SHA-256</summary><dl>${pinned}</dl></details>`}</article>`;
}

export function dataPageHtml(catalogue: Catalogue, tables: TableFiles[], url?: string): Html {
  const { simulated, creators, year, citation, licence, sources, caveats, notes } = catalogue;
  const credits = [
    simulated && "Simulated data: every number was generated, and nothing was measured.",
    creators.length > 0 && `By ${listed(creators, Infinity)}${year ? ` (${year})` : ""}.`,
    citation && `Cite as: ${citation}`,
    `Licence: ${licence ?? "the study states none"}`,
  ];
  return html`<ul class="chips">${Object.entries(DOCUMENTS).map(([path, name]) => html`<li><a href="download/${path}" download>${name}</a></li>`)}</ul>
<section id="tables"><h2>Tables</h2>${tables.map(tableHtml)}</section>
<section id="load"><h2>Load it</h2>${Object.entries(loadingLines(tables, url)).map(([language, code]) => html`<h3>${language}</h3><pre tabindex="0" role="group" aria-label="Code for ${language}" data-language="${language}">${code}</pre>`)}
<p class="note">The DuckDB lines need version 1.1 or later. To check files that you have saved under their own paths, run <code>sha256sum --check --ignore-missing SHA256SUMS</code>.</p></section>
<section id="reading"><h2>Reading the files</h2>${listHtml([...readingNotes(catalogue), ...criterionLines(catalogue)])}</section>
<section id="provenance"><h2>Where it comes from</h2>${credits.map((line) => line && html`<p>${line}</p>`)}${sources.map(sourceHtml)}${listHtml([...caveats, ...notes])}</section>`;
}
