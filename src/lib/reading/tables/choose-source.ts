import { DataError } from "../../study/errors.js";
import type { FileEntry } from "../../study/files.js";
import { enforceLimit } from "../../study/limits.js";
import { parseScale } from "../../study/scale-spec.js";
import { STATUSES } from "../../study/tables.js";
import { FIELDS } from "../columns/names.js";
import { has, MAP_IT, missingColumn, type Plan, planColumns } from "../columns/plan.js";
import { claimWideColumns, findRaterColumn, findWideColumns } from "../columns/wide.js";
import type { Draft } from "../draft.js";
import type { Sheet } from "../formats/sheet.js";
import { quote, quoteAll } from "../problems.js";
import { cleaned } from "./cell-sql.js";
import { DEFAULT_CRITERION, type Source } from "./source.js";

const SUCCESSES = ["success", "done", "complete", "completed"];

/** Of a workbook's sheets, the one that holds the entry's table. */
export async function chooseSource(draft: Draft, sheets: Sheet[], entry: FileEntry): Promise<Omit<Source, "index">> {
  const usable: Omit<Source, "index">[] = [];
  const errors: DataError[] = [];
  for (const sheet of sheets) {
    try {
      usable.push({ sheet, entry, plan: await completePlan(draft, sheet, entry) });
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      errors.push(error);
    }
  }
  if (usable.length === 0) throw new DataError(errors.map(({ message }) => message).join("\n"));
  if (usable.length > 1) {
    const tabs = quoteAll(usable.map(({ sheet }) => sheet.tab ?? ""));
    throw new DataError(
      `${usable[0].sheet.file}: the sheets ${tabs} all hold ${entry.table}. List each with "sheet:" ${MAP_IT}.`,
    );
  }
  const [{ sheet, plan }] = usable;
  for (const other of sheets.filter((other) => other !== sheet)) {
    draft.warn(`not read, as it is not a table of ${entry.table}. To read it, list it ${MAP_IT}.`, {
      file: other.file,
    });
    await draft.db.run(`DROP TABLE ${other.table}`);
  }
  for (const [field, name] of plan.guessed)
    draft.options.log(`${sheet.file}: the column ${quote(name)} is read as the ${field}.`);
  if (plan.wide.length > 0 && !entry.wide) {
    draft.options.log(
      `${sheet.file}: each of these columns is read as a rater: ${quoteAll(
        plan.wide.map(({ name }) => name),
        100,
      )}.`,
    );
  }
  if (plan.wide.length > 0 && !entry.wide && plan.facets.size > 0) {
    draft.options.log(`${sheet.file}: and these as facets: ${quoteAll([...plan.facets.keys()], 100)}.`);
  }
  return usable[0];
}

/** A plan that has every column which its table needs. */
export async function completePlan(draft: Draft, sheet: Sheet, entry: FileEntry): Promise<Plan> {
  const plan = planColumns(sheet, entry);
  const [id] = FIELDS[entry.table];
  if (!has(plan, id)) throw missingColumn(sheet, id);
  if (entry.table === "ratings") {
    const answered = has(plan, "rating") || has(plan, "reply");
    if (!answered && !has(plan, "rater") && !entry.wide) {
      const spec = draft.scaleSpec(
        plan.constants.get("criterion") ?? draft.manifest.criteria[0]?.id ?? DEFAULT_CRITERION,
      );
      plan.wide = await findWideColumns(draft.db, sheet, plan, spec ? parseScale(spec) : undefined);
    }
    const raterColumn = answered || entry.wide ? undefined : findRaterColumn(plan);
    if (raterColumn || (plan.wide.length === 0 && !answered)) throw missingColumn(sheet, "rating");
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
