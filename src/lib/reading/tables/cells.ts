/**
 * The table `cells` has a row for each distinct cell of each source, so that a rating is read once however often it
 * occurs. `word` is the cell cleaned and relabelled, `number` what it holds; `value` and `status` follow from the scale.
 */
import { literal } from "../../database/sql.js";
import { scaleRange } from "../../study/scale.js";
import { parseScale } from "../../study/scale-spec.js";
import { tidy } from "../columns/names.js";
import { MAP_IT } from "../columns/plan.js";
import type { Draft } from "../draft.js";
import { quote } from "../problems.js";
import { cleaned, labelKey, numberIn } from "./cell-sql.js";
import { placeOf, type Source } from "./source.js";

const THOUSANDS = {
  ",": String.raw`[+-]?[1-9]\d{0,2}(\.\d{3})+(,\d+)?`,
  ".": String.raw`[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?`,
};

export async function createCells(draft: Draft): Promise<void> {
  await draft.db.run(`
    CREATE TABLE cells (source INTEGER, role VARCHAR, criterion VARCHAR, method VARCHAR, cell VARCHAR,
      n BIGINT, earliest BIGINT, word VARCHAR, number DOUBLE, value DOUBLE, status VARCHAR)`);
}

export async function collectCells(draft: Draft, source: Source, rows: string): Promise<void> {
  const { labels, decimal } = source.entry;
  const relabel = Object.entries(labels).map(
    ([from, to]) => `WHEN ${labelKey("word")} = ${labelKey(literal(tidy(from)))} THEN ${literal(tidy(to ?? ""))}`,
  );
  const ungroup = decimal
    ? `WHEN regexp_full_match(word, ${literal(THOUSANDS[decimal])}) THEN replace(word, '${decimal === "," ? "." : ","}', '')`
    : "";
  await draft.db.run(`
    INSERT INTO cells SELECT ${source.index}, *, ${numberIn("word")}, NULL, NULL FROM (
      SELECT * REPLACE (CASE WHEN role = 'reply' THEN '' ${relabel.join(" ")} ${ungroup} ELSE word END AS word) FROM (
        SELECT *, coalesce(${cleaned("cell")}, '') AS word FROM (
          SELECT role, criterion, method, cell, count(*) AS n, min(position) AS earliest FROM ${rows} GROUP BY 1, 2, 3, 4)))`);
}

/** 1,234 is a little over one, or over a thousand. Semicolons, other cells or a narrow scale settle which. */
export async function checkDecimalMark(draft: Draft, source: Source): Promise<void> {
  if (source.entry.decimal === "," || source.sheet.delimiter === ";") return;
  const [found] = await draft.db.query<{ word: string; criterion: string; earliest: number; doubtful: boolean }>(`
    SELECT word, criterion, earliest, regexp_full_match(word, ${literal(THOUSANDS["."])}) AS doubtful FROM cells
    WHERE source = ${source.index} AND number IS NOT NULL AND regexp_matches(word, '^[^,]?\\d*,\\d')
    ORDER BY doubtful, earliest LIMIT 1`);
  if (!found?.doubtful) return;
  const spec = draft.scaleSpec(found.criterion);
  if (spec && scaleRange(parseScale(spec)).every((end) => Math.abs(end) < 1000)) return;
  draft.fail(`the comma in ${quote(found.word)} could mark decimals or thousands. Declare the scale.`, {
    ...placeOf(source, found.earliest),
    about: "scale",
    fix: `Or set "decimal:" ${MAP_IT}.`,
  });
}

const FEW_CELLS = 16;

/** SQL that gives each of these rows its `value` and `status`. */
export async function withReadings(draft: Draft, source: Source, rows: string, roles: string): Promise<string> {
  const own = `(SELECT * FROM cells WHERE source = ${source.index} AND role IN (${roles}))`;
  const few = await draft.db.query<Record<string, string | number | null>>(
    `SELECT * FROM ${own} LIMIT ${FEW_CELLS + 1}`,
  );
  const key = ["role", "criterion", "method", "cell"];
  if (few.length > FEW_CELLS || few.length === 0) {
    const on = key.map((name) => `a.${name} = c.${name}`).join(" AND ");
    return `(SELECT a.*, c.value, c.status FROM ${rows} a JOIN ${own} c ON ${on})`;
  }
  // The ratings are read many times, and a short CASE is quicker than a join.
  const varying = key.filter((name) => name === "cell" || few.some((cell) => cell[name] !== few[0][name]));
  const choose = (column: string): string => {
    const usual = column === "status" ? "ok" : null;
    const branches = few
      .filter((cell) => cell[column] !== usual)
      .map(
        (cell) =>
          `WHEN ${varying.map((name) => `${name} = ${literal(cell[name])}`).join(" AND ")} THEN ${literal(cell[column])}::${usual ? "VARCHAR" : "DOUBLE"}`,
      );
    return branches.length === 0
      ? usual
        ? "'ok'"
        : "NULL::DOUBLE"
      : `CASE ${branches.join(" ")} ELSE ${literal(usual)} END`;
  };
  return `(SELECT *, ${choose("value")} AS value, ${choose("status")} AS status FROM ${rows})`;
}
