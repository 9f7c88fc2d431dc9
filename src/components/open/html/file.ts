import { FIELDS } from "../../../lib/reading/columns/names.js";
import { describeRows, LAYOUT_WORDS } from "../../../lib/reading/describe-reading.js";
import type { ColumnReading, PreviewRow, Role, SheetReading } from "../../../lib/reading/reading.js";
import { LAYOUTS, type Layout } from "../../../lib/study/files.js";
import { capital, counted, shorten } from "../../../lib/text/format.js";
import { type Html, html } from "../../html.js";
import { choiceOf, type SheetPlace, SKIP } from "../changes.js";
import type { Chosen } from "../chosen.js";
import { labelled, type Options, selectHtml, sets } from "./fields.js";
import { ENCODINGS, ROLE_WORDS, TABLE_WORDS, TOOL_NAMES } from "./words.js";

const CELL_LENGTH = 48;
const HOLDS: Options = [
  ...LAYOUTS.map((layout) => [layout, capital(LAYOUT_WORDS[layout])] as const),
  ...Object.entries(TABLE_WORDS),
  [SKIP, "Nothing to read"],
];
const DECIMALS: Options = [
  ["", "As found"],
  [".", "Point: 1.5"],
  [",", "Comma: 1,5"],
];
const WIDE_WORDS: Partial<Record<Layout, string>> = {
  "rater-columns": "A rater's ratings",
  "criterion-columns": "A criterion's ratings",
  "item-columns": "An item's ratings",
  "unnamed-raters": "Unnamed ratings",
};

/** One file: its sheets as they stand, with what each column and row was taken for. */
export function fileHtml(chosen: Chosen, file: number, sheets: SheetReading[], open: boolean): Html {
  const { name, encoding, header } = chosen.files[file];
  const [first] = sheets;
  const tool = TOOL_NAMES[first?.format ?? ""];
  // A file that could not be opened has no format, and its encoding may be why.
  const isText = first?.encoding !== undefined || first?.format === undefined;
  const settings = [
    isText && labelled("Encoding", selectHtml({ of: "encoding", file }, ENCODINGS, encoding ?? first?.encoding ?? "")),
    !tool &&
      labelled(
        "Row of the headings",
        html`<input type="number" min="1" placeholder="As found" value="${header}"${sets({ of: "header", file })}>`,
      ),
  ];
  const shown = sheets.filter(({ columns }) => columns.length > 0);
  return html`<details class="opened-file" id="file-${file}"${open && " open"}>
<summary><b>${name}</b> <span>${tool ? `output of ${tool}` : summaryOf(shown)}</span></summary>
<div class="controls">${settings}
<button type="button" data-replace="${file}">Replace with a corrected file</button>
<button type="button" data-remove="${file}">Remove</button></div>
${shown.map((sheet) => sheetHtml(chosen, { file, tab: sheet.tab }, sheet))}</details>`;
}

function summaryOf(sheets: SheetReading[]): string {
  if (sheets.length > 1) return counted(sheets.length, "sheet");
  const { table, layout, skipped } = sheets[0] ?? {};
  if (skipped) return "left out";
  return layout ? LAYOUT_WORDS[layout] : table ? `a list of ${table}` : "not understood yet";
}

function sheetHtml(chosen: Chosen, place: SheetPlace, sheet: SheetReading): Html {
  const fixed = Object.hasOwn(TOOL_NAMES, sheet.format ?? "");
  const leftOut = [
    ...sheet.columns.flatMap(({ name, why }) => (why ? [`column “${name}” (${why})`] : [])),
    ...sheet.leftOut.map(describeRows),
  ];
  return html`<div class="opened-sheet">${sheet.tab !== undefined && html`<h3>Sheet “${sheet.tab}”</h3>`}
${!fixed && html`<div class="controls">${sheetControls(chosen, place, sheet)}</div>`}
${sheet.skipped ? html`<p class="hint">Left out: ${sheet.skipped}.</p>` : previewHtml(place, sheet, fixed)}
${leftOut.length > 0 && html`<p class="left-out"><b>Left out:</b> ${leftOut.join("; ")}.</p>`}</div>`;
}

function sheetControls(chosen: Chosen, place: SheetPlace, sheet: SheetReading): (Html | false)[] {
  const choice = choiceOf(chosen, place);
  const holds = sheet.skipped ? SKIP : (sheet.layout ?? sheet.table ?? choice.layout ?? choice.table ?? "");
  const options: Options = holds === "" ? [["", "Choose…"], ...HOLDS] : HOLDS;
  const rater = choice.settings?.set?.rater ?? sheet.entry.set?.rater;
  const hasRaters = sheet.columns.some(({ role }) => role === "rater") || !["", "long"].includes(holds);
  const raterField = html`<input type="text" value="${rater}"${sets({ of: "rater", ...place })}>`;
  const decimal = selectHtml({ of: "decimal", ...place }, DECIMALS, choice.settings?.decimal ?? "");
  return [
    labelled("This sheet has", selectHtml({ of: "holds", ...place }, options, holds)),
    (rater !== undefined || !hasRaters) && labelled("If one rater gave them all, who?", raterField),
    !sheet.skipped && labelled("Decimal mark", decimal),
  ];
}

function previewHtml(place: SheetPlace, sheet: SheetReading, fixed: boolean): Html {
  const { columns, preview = [], file } = sheet;
  const fields: readonly Role[] = FIELDS[sheet.table ?? "ratings"];
  const offered = new Set<Role>([...fields, "facet", "ignore"]);
  if (fields.includes("rating")) offered.add("ratings");
  const words = { ...ROLE_WORDS, ratings: WIDE_WORDS[sheet.layout ?? "long"] ?? "One of several ratings" };
  const options = Object.entries(words).filter(([role]) => offered.has(role as Role));
  const heading = ({ name, role }: ColumnReading): Html => {
    const control = fixed
      ? html`<small>${words[role]}</small>`
      : selectHtml({ of: "role", column: name, ...place }, options, role, `Role of the column ${name}`);
    return html`<th scope="col" data-role="${role}"><span title="${name}">${shorten(name, CELL_LENGTH)}</span>${control}</th>`;
  };
  const gap = html`<tr class="gap"><th scope="row">⋮</th><td colspan="${columns.length}"></td></tr>`;
  const rows = preview.map((row, index) => [
    index > 0 && row.number > preview[index - 1].number + 1 && gap,
    rowHtml(place, sheet, row, fixed),
  ]);
  const label = `First and last rows of ${file}${sheet.tab === undefined ? "" : `, ${sheet.tab}`}`;
  return html`<div class="table preview" tabindex="0" role="region" aria-label="${label}"><table>
<thead><tr><th scope="col">Row</th>${columns.map(heading)}</tr></thead><tbody>${rows}</tbody></table></div>`;
}

function rowHtml(place: SheetPlace, { columns, layout }: SheetReading, row: PreviewRow, fixed: boolean): Html {
  const { number, cells, leftOut, id } = row;
  // In a long sheet an id stands for many rows.
  const tick =
    !fixed &&
    id !== undefined &&
    (layout !== "long" || leftOut !== undefined) &&
    html`<input type="checkbox" aria-label="Read row ${number}"${!leftOut && " checked"}${sets({ of: "row", id, ...place })}>`;
  const shown = cells.map(
    (cell, column) => html`<td data-role="${columns[column]?.role}">${shorten(cell, CELL_LENGTH)}</td>`,
  );
  const mark = leftOut && html` class="unread" title="Left out: ${leftOut}"`;
  return html`<tr${mark}><th scope="row"><label>${tick}${number}</label></th>${shown}</tr>`;
}
