import { DataError } from "../../study/errors.js";
import type { FileEntry } from "../../study/files.js";
import { enforceLimit } from "../../study/limits.js";
import { parseScale } from "../../study/scale-spec.js";
import { STATUSES } from "../../study/tables.js";
import type { Draft } from "../draft.js";
import type { Sheet } from "../formats/sheet.js";
import { quoteAll } from "../problems.js";
import { cleaned } from "../tables/cell-sql.js";
import { DEFAULT_CRITERION } from "../tables/source.js";
import { FIELDS } from "./names.js";
import { has, MAP_IT, missingColumn, type Plan, planColumns } from "./plan.js";
import { claimWideColumns, findRaterColumn, findWideColumns } from "./wide.js";

const SUCCESSES = ["success", "done", "complete", "completed"];

/** A plan that has every column which its table needs. */
export async function completePlan(draft: Draft, sheet: Sheet, entry: FileEntry): Promise<Plan> {
  const plan = planColumns(sheet, entry);
  const [id] = FIELDS[entry.table];
  if (!has(plan, id)) throw missingColumn(sheet, id);
  if (entry.table === "ratings") {
    const answered = has(plan, "rating") || has(plan, "reply");
    if (!answered && !entry.wide) {
      const spec = draft.scaleSpec(
        plan.constants.get("criterion") ?? draft.manifest.criteria[0]?.id ?? DEFAULT_CRITERION,
      );
      plan.wide = await findWideColumns(draft.db, sheet, plan, spec ? parseScale(spec) : undefined);
    }
    const raterColumn = answered || entry.wide ? undefined : findRaterColumn(plan);
    if (raterColumn && !has(plan, "rater")) {
      plan.fields.set("rater", [plan.facets.get(raterColumn) as number]);
      plan.facets.delete(raterColumn);
    }
    if (plan.wide.length === 0 && !answered) throw missingColumn(sheet, "rating");
    if (plan.wide.length === 0 && !has(plan, "rater")) throw missingColumn(sheet, "rater");
    if (plan.wide.length > 0 && (answered || (has(plan, "rater") && has(plan, "criterion")))) {
      throw new DataError(
        `${sheet.file}: "wide:" cannot go with a rating column, or with both a rater and a criterion.`,
      );
    }
    claimWideColumns(plan);
    await checkStatusColumn(draft, sheet, plan);
  }
  enforceLimit(
    "facets",
    plan.facets.size,
    sheet.file,
    `List the columns that are not needed under "ignore:" ${MAP_IT}.`,
  );
  return plan;
}

/** A column named "status" that holds other words, such as "draft", is a facet like any other. */
async function checkStatusColumn(draft: Draft, sheet: Sheet, plan: Plan): Promise<void> {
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
