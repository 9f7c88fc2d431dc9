import type { NotebookConfig } from "../../src/components/client/notebook-page.js";
import { type Html, html, jsonScript } from "../../src/components/html.js";
import { examplesOf } from "../../src/components/notebook/examples.js";
import type { ViewInfo } from "../../src/lib/store/dictionary.js";
import { viewsOf } from "../../src/lib/store/dictionary.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { describeScale } from "../../src/lib/study/scale.js";
import { TABLES } from "../../src/lib/tables/index.js";

function schemaHtml({ name, about, columns }: ViewInfo): Html {
  const entries = columns.map(
    (column) =>
      html`<dt><code>${column.name}</code> <small>${column.type.toLowerCase()}</small></dt><dd>${column.about}</dd>`,
  );
  return html`<details><summary><code>${name}</code></summary><p>${about}</p><dl>${entries}</dl></details>`;
}

/** What the notebook's page says of the study: its tables, criteria and examples. */
export function notebookTablesHtml(catalogue: Catalogue): Html {
  const config: NotebookConfig = { views: viewsOf(catalogue), examples: examplesOf(catalogue) };
  const criteria = catalogue.criteria.map(
    ({ id, scale, methods }) =>
      html`<dt><code>${id}</code></dt><dd>${describeScale(scale)}. By ${methods.join(", ")}.</dd>`,
  );
  const reports = TABLES.map(({ name, about }) => html`<dt><code>${name}</code></dt><dd>${about}.</dd>`);
  const examples = config.examples.map(
    ([{ title }], at) =>
      html`<li><button type="button" data-notebook="example" data-example="${at}">${title}</button></li>`,
  );
  return html`${jsonScript("application/json", config, "notebook-config")}
<h2>Tables</h2>${config.views.map(schemaHtml)}
<details><summary><code>report(…)</code></summary><p>Any table behind a figure, with its intervals, under any filters:
<code>FROM report('pairs', 'article=9')</code>.</p><dl>${reports}</dl></details>
<h2>Criteria</h2><dl>${criteria}</dl>
<h2>Examples</h2><ul>${examples}</ul>`;
}
