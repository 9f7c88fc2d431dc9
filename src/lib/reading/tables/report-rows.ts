import { literal } from "../../database/sql.js";
import type { Draft } from "../draft.js";
import { type Advice, count, type Problem } from "../problems.js";
import { placeOf, type Source } from "./source.js";

interface RowProblem<T> extends Advice {
  /** A relation with a `position`; the sheet itself if left out. */
  from?: string;
  where: string;
  severity: Problem["severity"];
  /** Used where the relation has no `header` that names each cell's column. */
  column?: string;
  describe(row: T): string;
  advise?(row: T): Advice;
}

/** Reports the first rows that have a problem, and how many more have it. Returns their number. */
export async function reportRows<T>(draft: Draft, source: Source, problem: RowProblem<T>): Promise<number> {
  const { sheet } = source;
  const from = `${problem.from ?? `(SELECT ${sheet.position} AS position, * FROM ${sheet.table})`} WHERE`;
  const where = problem.from
    ? problem.where
    : `position IN (SELECT ${sheet.position} FROM ${sheet.table} WHERE ${problem.where})`;
  const [{ total }] = await draft.db.query<{ total: number }>(`SELECT count(*) AS total FROM ${from} ${where}`);
  if (total === 0) return 0;
  const rows = await draft.db.query<T & { position: number; header?: string }>(
    `SELECT * FROM ${from} ${where} ORDER BY position LIMIT ${literal(draft.examples)}`,
  );
  const report = problem.severity === "error" ? draft.fail.bind(draft) : draft.warn.bind(draft);
  for (const row of rows) {
    const place = placeOf(source, row.position, row.header ?? problem.column);
    report(problem.describe(row), { ...place, about: problem.about, ...problem.advise?.(row) });
  }
  if (total > rows.length)
    report(`the same holds for ${count(total - rows.length, "more row")}.`, { file: sheet.file });
  return total;
}
