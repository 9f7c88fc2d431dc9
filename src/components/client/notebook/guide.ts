import { viewsOf } from "../../../lib/store/dictionary.js";
import type { Catalogue } from "../../../lib/study/catalogue.js";
import { describeScale } from "../../../lib/study/scale.js";
import { TABLES } from "../../../lib/tables/index.js";
import { FIGURES } from "../../figures/index.js";
import { type Html, html } from "../../html.js";
import type { Example } from "../../notebook/examples.js";

const WORDS: [call: string, about: string][] = [
  ['await table("pairs", {weighting: "linear"})', "An analysis table, for Arquero."],
  ["await sql`FROM raters`", "The rows of a query."],
  ['figure("kappa", settings)', "A figure, as on its page."],
  ['await chartData("kappa", settings)', "What its chart draws, for your own Plot code."],
  ["const n = view(Inputs.range([0, 9]))", "An input. The cells that name it follow it."],
  ["Plot, d3, aq, html, width, display", "As on any Observable Framework page."],
];

function entry(term: string, about: string, aside?: string): Html {
  return html`<dt><code>${term}</code>${aside && html` <small>${aside}</small>`}</dt><dd>${about}</dd>`;
}

function folded(summary: Html | string, about: Html | string, entries: Html[]): Html {
  return html`<details><summary>${summary}</summary><p>${about}</p>${entries.length > 0 && html`<dl>${entries}</dl>`}</details>`;
}

/** What stands beside the cells: all that they can name. */
export function guideHtml(catalogue: Catalogue, examples: Example[]): Html {
  const views = viewsOf(catalogue).map(({ name, about, columns }) =>
    folded(
      html`<code>${name}</code>`,
      about,
      columns.map((column) => entry(column.name, column.about, column.type.toLowerCase())),
    ),
  );
  const tables = TABLES.map(({ name, about }) => entry(name, `${about}.`));
  const usage = html`With their intervals, under any filters: <code>FROM report('pairs', 'weighting=linear')</code>.`;
  const figures = Object.keys(FIGURES)
    .sort()
    .map((name, at) => html`${at > 0 && ", "}<code>${name}</code>`);
  const words = WORDS.map(([call, about]) => entry(call, about));
  const criteria = catalogue.criteria.map(({ id, scale, methods }) =>
    entry(id, `${describeScale(scale)}. By ${methods.join(", ")}.`),
  );
  const buttons = examples.map(
    ({ title }, at) =>
      html`<li><button type="button" data-notebook="example" data-example="${at}">${title}</button></li>`,
  );
  return html`<h2>What cells can use</h2>
${folded("Analysis tables", usage, tables)}
${folded("Figures", html`${figures}`, [])}
${folded("JavaScript", "A cell sees the top-level names of every other, and a SQL cell's rows by its name.", words)}
${folded("Criteria", "The questions that were asked.", criteria)}
<h2>The study's rows</h2>${views}
<h2>Add an example</h2><ul>${buttons}</ul>`;
}
