import type { FlatRow } from "../lib/tables/rows.js";
import { show } from "../lib/text/format.js";
import { readableColumns } from "../page/columns.js";
import { type Html, html } from "./html.js";

const MAX_ROWS = 400;

export function tableHtml(rows: FlatRow[], label: string, verbatim?: string[]): Html {
  const columns = readableColumns(rows, verbatim);
  const numeric = (flag: boolean): Html | false => flag && html` class="number"`;
  const body = rows
    .slice(0, MAX_ROWS)
    .map(
      (row) =>
        html`<tr>${columns.map((column) => html`<td${numeric(column.numeric)}>${column.value(row)}${column.interval(row) && html`<small>${column.interval(row)}</small>`}</td>`)}</tr>`,
    );
  return html`<div class="table" tabindex="0" role="group" aria-label="Table: ${label}"><table>
<thead><tr>${columns.map((column) => html`<th scope="col"${numeric(column.numeric)}>${column.label}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>
${rows.length > MAX_ROWS && html`<p class="note">These are the first ${MAX_ROWS} of ${show(rows.length, "count")} rows. The CSV has them all.</p>`}`;
}
