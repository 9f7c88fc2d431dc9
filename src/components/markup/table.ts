import type { FlatRow } from "../../lib/tables/rows.js";
import { show } from "../../lib/text/format.js";
import type { Figure } from "../blocks.js";
import { type Html, html } from "../html.js";
import type { ReadableColumn } from "./readable-columns.js";
import { readableColumns, rowsShown } from "./readable-columns.js";

const MAX_ROWS = 400;

export function tableHtml(figure: Figure): Html {
  const [rows, title] = [rowsShown(figure), figure.title];
  const columns = readableColumns(figure);
  const aligned = ({ numeric }: ReadableColumn): Html | false => numeric && html` class="number"`;
  const cell = (row: FlatRow, column: ReadableColumn): Html => {
    const interval = column.interval(row);
    return html`<td${aligned(column)}>${column.value(row)}${interval && html`<small>${interval}</small>`}</td>`;
  };
  const head = columns.map((column) => html`<th scope="col"${aligned(column)}>${column.label}</th>`);
  const body = rows.slice(0, MAX_ROWS).map((row) => html`<tr>${columns.map((column) => cell(row, column))}</tr>`);
  const cut = `These are the first ${MAX_ROWS} of ${show(rows.length, "count")} rows. The CSV has them all.`;
  return html`<div class="table" tabindex="0" role="group" aria-label="Table: ${title}"><table>
<thead><tr>${head}</tr></thead>
<tbody>${body}</tbody></table></div>
${rows.length > MAX_ROWS && html`<p class="note">${cut}</p>`}`;
}
