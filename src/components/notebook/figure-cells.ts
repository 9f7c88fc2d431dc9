import { identifier, literal } from "../../lib/database/sql.js";
import type { Figure, Origin } from "../blocks.js";
import type { NotebookCell } from "./cells.js";
import { chartCode } from "./chart-code.js";
import { plainMarkdown, plainSql, settingsCode } from "./sources.js";

/** What a figure opens as in the notebook. Its table and its chart both follow the one cell of settings. */
export function figureCells({ chart }: Figure, origin: Origin): NotebookCell[] {
  const { figure, table, where, fields, tests, beneath, title } = origin;
  const name = JSON.stringify(figure);
  const drawing: NotebookCell[] = chart
    ? [
        { type: "js", source: `const chart = await chartData(${name}, settings);` },
        { type: "js", source: chartCode(chart) },
      ]
    : [];
  const numbers = [
    plainSql(`SELECT ${fields.map(identifier).join(", ")}`),
    `FROM report(${literal(table)}, \${settings})`,
    ...(tests.length > 0 ? [plainSql(`WHERE ${tests.join(" AND ")}`)] : []),
  ];
  return [
    { type: "md", source: `# ${plainMarkdown(title)}\n\nThe figure as it stood on its page. Its settings come first.` },
    { type: "js", source: settingsCode(where) },
    ...drawing,
    { type: "sql", name: "numbers", title: "The figure's table", show: "table", source: numbers.join("\n") },
    {
      type: "sql",
      name: "beneath",
      title: "Not the figure's numbers: the raw scores beneath it, under the filters that it was opened with",
      show: "table",
      source: plainSql(beneath),
    },
  ];
}
