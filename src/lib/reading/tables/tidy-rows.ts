import { literal, literals } from "../../database/sql.js";
import { enforceLimit, LIMITS } from "../../study/limits.js";
import { FIELDS, type Field, ITEM_FIELDS, tidy } from "../columns/names.js";
import { rowIdField } from "../columns/plan.js";
import type { Draft } from "../draft.js";
import { quote } from "../problems.js";
import { leaveOut } from "../rows/leave-out.js";
import { leaveOutOtherRows } from "../rows/other-rows.js";
import { SUMMARY_WORD } from "../summaries.js";
import { cleaned, isFormulaError, isMissingWord, isPlain } from "./cell-sql.js";
import { reportRows } from "./report-rows.js";
import { columnName, fieldColumn, fieldSql, placeOf, type Source } from "./source.js";

const KEYS: Field[] = ["item", "rater", "criterion", "method", "sample", "status"];
const FEW_RATINGS = 25;

/** Cleans a sheet's ids in place, and deals with rows that are not data. A clean sheet costs one pass. */
export async function tidyRows(draft: Draft, source: Source): Promise<void> {
  const { sheet, plan, entry } = source;
  const ids: Field[] = [entry.table === "ratings" ? rowIdField(plan) : FIELDS[entry.table][0]];
  if (entry.table === "ratings" && plan.fields.has("rater") && ids[0] !== "rater") ids.push("rater");
  const keys = [...new Set([...ids, ...KEYS].flatMap((field) => plan.fields.get(field) ?? []))];
  const idColumns = ids.flatMap((field) => plan.fields.get(field) ?? []);
  const isHeader = idColumns
    .map((column) => `c${column} = ${literal(tidy(sheet.header[column]) || null)}`)
    .join(" AND ");
  const lacksId = ids.map((field) => `${fieldSql(source, field)} IS NULL`).join(" OR ");
  const measures = [
    ...sheet.header.map((_, column) => `max(strlen(c${column})) AS longest${column}`),
    `bool_or(${[...keys.map((column) => `NOT ${isPlain(`c${column}`)}`), lacksId, isHeader || "false"].join(" OR ")}) AS untidy`,
  ];
  const [found] = await draft.db.query<Record<string, number>>(`SELECT ${measures} FROM ${sheet.table}`);
  for (const column of sheet.header.keys()) await checkLength(draft, source, column, found[`longest${column}`], keys);
  for (const { number, cells } of sheet.above) {
    draft.warn(`${quote(cells.join(" ").trim())} stands above the header, and is not read.`, {
      file: sheet.file,
      row: `row ${number}`,
    });
  }
  const above = sheet.above.map(({ number }) => number);
  if (above.length > 0) source.reading.leftOut.unshift({ rows: above, count: above.length, why: "above the header" });
  for (const column of plan.unnamed) if (found[`longest${column}`] > 0) await reportUnnamed(draft, source, column);

  const drop = (where: string, why: string): Promise<void> => leaveOut(draft, source, where, why);
  if (found.untidy) {
    for (const cell of keys.map((column) => `c${column}`)) {
      await draft.db.run(`UPDATE ${sheet.table} SET ${cell} = ${cleaned(cell)} WHERE NOT ${isPlain(cell)}`);
    }
  }
  if (entry.table === "ratings") await leaveOutOtherRows(draft, source);
  await clearFailedFormulas(draft, source);
  if (plan.wide.length > 0 && idColumns.length > 0) {
    const others = [...sheet.header.keys()].filter((column) => !idColumns.includes(column));
    await drop(`NOT (${lacksId}) AND ${empty(others)}`, "holds nothing but a first cell");
  }
  if (!found.untidy) return;
  const remove = (where: string): Promise<void> => draft.db.run(`DELETE FROM ${sheet.table} WHERE ${where}`);
  await remove(`CASE WHEN ${lacksId} THEN ${empty([...sheet.header.keys()])} END`);
  if (isHeader) {
    const others = [...plan.fields.values(), ...plan.wide.map(({ column }) => [column])].flat();
    const same = others.map((column) => `${cleaned(`c${column}`)} = ${literal(tidy(sheet.header[column]))}`);
    await drop([isHeader, ...same].join(" AND "), "repeats the header");
  }
  if (answerColumns(source).length > 0) {
    const unrated = answerColumns(source).map((column) => isMissingWord(cleaned(`c${column}`)));
    await drop(`(${lacksId}) AND ${unrated.join(" AND ")}`, `lacks a rating and its ${ids.join(" or ")}`);
    const summary = `regexp_matches(lower(${fieldSql(source, "item")}), ${literal(SUMMARY_WORD.source)})`;
    await drop(`(${lacksId}) AND ${summary}`, "a total or an average");
    await drop(`(${lacksId}) AND ${isFootnote(source, idColumns)}`, "a note under the table");
  }
  for (const field of ids) {
    await reportRows(draft, source, {
      where: `${fieldSql(source, field)} IS NULL`,
      severity: "error",
      column: fieldColumn(source, field),
      describe: () => `the ${field} is empty. Fill it in on every row, or remove the row.`,
    });
  }
  await remove(lacksId);
}

/** SQL for the rows under the last that has an id, if no cell of theirs is one of the few ratings that occur above. */
function isFootnote(source: Source, idColumns: number[]): string {
  const { sheet, sample } = source;
  const ids = sample.keys(idColumns);
  const columns = answerColumns(source);
  const used = [...new Set(columns.flatMap((column) => sample.texts(column).filter((cell, row) => cell && ids[row])))];
  if (used.length === 0 || used.length > FEW_RATINGS) return "false";
  const unlike = columns.map((column) => `trim(coalesce(c${column}, '')) NOT IN (${literals(used)})`);
  const last = sample.positions[ids.findLastIndex(Boolean)];
  return `${sheet.position} > ${last} AND ${unlike.join(" AND ")}`;
}

function answerColumns({ plan }: Source): number[] {
  const own = (["rating", "reply"] as const).flatMap((field) => plan.fields.get(field) ?? []);
  return [...own, ...plan.wide.map(({ column }) => column)];
}

/** A failed formula among ratings is reported with them. Elsewhere it must not become an article or a filter's value. */
async function clearFailedFormulas(draft: Draft, source: Source): Promise<void> {
  const { sheet, plan } = source;
  const read = [...ITEM_FIELDS.flatMap((field) => plan.fields.get(field) ?? []), ...plan.facets.values()];
  const ids = KEYS.flatMap((field) => plan.fields.get(field) ?? []);
  for (const column of sheet.failedColumns ?? []) {
    if (![...read, ...ids].includes(column)) continue;
    const where = isFormulaError(`c${column}`);
    await reportRows<Record<string, string>>(draft, source, {
      where,
      severity: ids.includes(column) ? "error" : "warning",
      column: columnName(source, column),
      describe: (row) => `${quote(row[`c${column}`])} is a formula that failed, so the cell is not read. Correct it.`,
    });
    if (!ids.includes(column)) await draft.db.run(`UPDATE ${sheet.table} SET c${column} = NULL WHERE ${where}`);
  }
}

function empty(columns: number[]): string {
  return `NOT regexp_matches(concat('', ${columns.map((column) => `c${column}`)}), '[^\\s\\p{Z}]')`;
}

async function checkLength(draft: Draft, source: Source, column: number, bytes: number, keys: number[]): Promise<void> {
  const limit = keys.includes(column) ? "idLength" : "textLength";
  if (bytes <= LIMITS[limit][0]) return;
  const [{ position, characters }] = await draft.db.query<{ position: number; characters: number }>(
    `SELECT ${source.sheet.position} AS position, length(c${column}) AS characters FROM ${source.sheet.table} ORDER BY 2 DESC NULLS LAST LIMIT 1`,
  );
  const { file, row } = placeOf(source, position);
  enforceLimit(limit, characters, `${file}, ${row}, column ${quote(columnName(source, column) ?? "")}`, "Shorten it.");
}

async function reportUnnamed(draft: Draft, source: Source, column: number): Promise<void> {
  const { header, delimiter, file } = source.sheet;
  // Past the header of a text file, a cell means that those before it may have shifted.
  if (delimiter && column > header.findLastIndex((name) => name.trim())) {
    await reportRows(draft, source, {
      where: `${cleaned(`c${column}`)} IS NOT NULL`,
      severity: "error",
      describe: () =>
        `has more cells than the header. Put quotation marks around any cell that holds ${quote(delimiter)}, or name the column.`,
    });
  } else {
    draft.warn("has no name, and is not read. Name it to keep it.", { file, column: columnName(source, column) });
  }
}
