import { UsageError } from "../../lib/study/errors.js";
import { splitWhere } from "../../lib/study/state.js";
import { type ColumnType, headingFor, isId } from "../../lib/tables/columns.js";
import { tableNamed } from "../../lib/tables/index.js";
import { reportTable } from "../../lib/tables/report.js";
import { type Format, show } from "../../lib/text/format.js";
import type { Block } from "../blocks.js";
import { namesOf } from "../figures/names.js";
import type { Context } from "./context.js";
import type { Slot } from "./slot.js";

const IN_A_SENTENCE: Partial<Record<ColumnType, Format>> = {
  count: "count",
  share: "percent",
  points: "points",
  p: "p",
};

/** One cell of a table, for a sentence of the page's own: `name="raters.mae" row="rater=gpt5"`. */
export async function valueBlocks({ name = "", row = "" }: Slot, context: Context): Promise<Block[]> {
  const [tableName, key = ""] = name.split(".");
  const { columns } = tableNamed(tableName);
  const heading = [key, key.replace(/_(low|high)$/, "")].find((each) => Object.hasOwn(columns, each));
  if (!heading) {
    throw new UsageError(`Write name="${tableName}.FIELD", with one of: ${Object.keys(columns).join(", ")}.`);
  }
  // "article=" picks the row that has no article.
  const wanted = row
    .split(";")
    .flatMap((part) => (part.trim() ? [splitWhere(part) ?? [part.replace("=", "").trim(), ""]] : []));
  const rows = (await reportTable(context.study, tableName, context.state)).filter((each) =>
    wanted.every(([field, value]) => String(each[field] ?? "") === value.trim()),
  );
  if (rows.length === 0) return [];
  if (rows.length > 1) {
    const differing = Object.keys(rows[0]).filter(
      (field) => typeof rows[0][field] !== "number" && rows.some((each) => each[field] !== rows[0][field]),
    );
    throw new UsageError(
      `${rows.length} rows of "${tableName}" fit. Pick one with row="FIELD=VALUE"; they differ in: ${differing.join(", ")}.`,
    );
  }
  const [cell, { type }] = [rows[0][key], headingFor(columns[heading], rows[0])];
  if (typeof cell !== "string") return [{ type: "words", text: show(cell as number | null, IN_A_SENTENCE[type]) }];
  return [{ type: "words", text: isId(type) ? namesOf(await context.select())[type](cell) : cell }];
}
