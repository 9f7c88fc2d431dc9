import { DataError } from "../../study/errors.js";
import { STATUSES } from "../../study/tables.js";
import type { Draft } from "../draft.js";
import type { Sheet } from "../formats/sheet.js";
import { quoteAll } from "../problems.js";
import { cleaned } from "../tables/cell-sql.js";
import type { Plan } from "./plan.js";

const SUCCESSES = ["success", "done", "complete", "completed"];

/** A column named "status" that holds other words, such as "draft", is a facet like any other. */
export async function checkStatusColumn(draft: Draft, sheet: Sheet, plan: Plan): Promise<void> {
  const column = plan.fields.get("status")?.[0];
  if (column === undefined) return;
  const words = await draft.db.query<{ word: string | null }>(
    `SELECT lower(${cleaned("cell")}) AS word FROM (SELECT DISTINCT c${column} AS cell FROM ${sheet.table} LIMIT 100) ORDER BY 1`,
  );
  const known: string[] = [...STATUSES, ...SUCCESSES, "status"];
  const unknown = words.flatMap(({ word }) => (word === null || known.includes(word) ? [] : [word]));
  if (unknown.length === 0) return;
  const place = { file: sheet.file, column: sheet.header[column] };
  const allowed = `A rating's status is one of ${STATUSES.join(", ")}`;
  if (words.some(({ word }) => word !== "ok" && STATUSES.some((status) => status === word))) {
    throw new DataError(`${sheet.file}: the status column holds ${quoteAll(unknown)}. ${allowed}.`);
  }
  draft.warn(`read as a facet, as it holds ${quoteAll(unknown, 3)}. ${allowed}.`, place);
  plan.fields.delete("status");
  plan.facets.set("status", column);
}
