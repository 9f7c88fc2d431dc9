import type { NotebookConfig } from "../../src/components/client/notebook-page.js";
import { type Html, html, jsonScript } from "../../src/components/html.js";
import { type ViewInfo, viewsOf } from "../../src/components/notebook/dictionary.js";
import { examplesOf } from "../../src/components/notebook/examples.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { describeScale } from "../../src/lib/study/scale.js";
import { datasetMetadata } from "../../src/page/dataset-metadata.js";
import { writeResearchPage } from "./research-page.js";
import type { StudyPlace } from "./study-pages.js";

function button(action: string, label: string): Html {
  return html`<button type="button" data-notebook="${action}">${label}</button>`;
}

function schemaHtml({ name, about, columns }: ViewInfo): Html {
  return html`<details><summary><code>${name}</code></summary><p>${about}</p>
<dl>${columns.map((column) => html`<dt><code>${column.name}</code> <small>${column.type.toLowerCase()}</small></dt><dd>${column.about}</dd>`)}</dl></details>`;
}

export function writeNotebookPage(catalogue: Catalogue, place: StudyPlace): Promise<void> {
  const config: NotebookConfig = { views: viewsOf(catalogue), examples: examplesOf(catalogue) };
  const body = html`${jsonScript("application/json", config, "notebook-config")}
<noscript><p class="notice">The notebook needs JavaScript. The <a href="data.html">data page</a> has the same tables as files.</p></noscript>
<fieldset class="bench" aria-label="Notebook" disabled><div>
<div class="choices"><select id="notebooks" aria-label="Your notebooks"></select>${button("new", "New notebook")}${button("delete", "Delete notebook")}${button("run-all", "Run all")}${button("share", "Copy link")}<span id="shared" role="status"></span></div>
<div class="notice from-link"><p>These cells came with a link. Nothing runs until you ask, and your own notebooks are untouched.</p>${button("keep", "Save as a new notebook")}</div>
<div id="notice"></div><div id="cells"></div><div id="cell-notice"></div>
<p class="choices">${button("add", "Add a cell")}</p>
<p class="note" id="notebook-keys">Ctrl+Enter or Shift+Enter runs a cell. Ctrl+Space lists tables and columns, and Enter takes one. Tab leaves the editor.</p></div>
<aside aria-label="Tables and examples"><h2>Tables</h2>${config.views.map(schemaHtml)}
<h2>Criteria</h2><dl>${catalogue.criteria.map(({ id, scale, methods }) => html`<dt><code>${id}</code></dt><dd>${describeScale(scale)}. By ${methods.join(", ")}.</dd>`)}</dl>
<h2>Examples</h2><ul>${config.examples.map((cells, at) => html`<li><button type="button" data-notebook="example" data-example="${at}">${cells[0].title}</button></li>`)}</ul></aside></fieldset>`;
  return writeResearchPage(catalogue, place, {
    file: "notebook",
    title: "SQL notebook",
    lead: "Query the study in your browser, with DuckDB. A cell's name is a table in other cells, and a result with item, rater and value can be shown as κ or as confusion matrices.",
    body,
    dataset: datasetMetadata(catalogue, place.site.url && `${place.site.url}${place.slug}/`),
  });
}
