import { literal, literals } from "../../database/sql.js";
import { describeScale, type Scale } from "../../study/scale.js";
import { tidy } from "../columns/names.js";
import type { Draft } from "../draft.js";
import { beyondRange, offScale } from "../finish/criteria.js";
import { quote } from "../problems.js";
import { BETWEEN } from "../scales/mean-scores.js";
import { DECLARE_IT, type SettledScale } from "../scales/settle-scale.js";
import { synonymsOn } from "../scales/words.js";
import { isFormulaError, isMissingWord, labelKey } from "./cell-sql.js";
import { readReplies } from "./replies.js";
import { reportRows } from "./report-rows.js";
import type { Source } from "./source.js";

const MOST_SYNONYMS = 1000;

/** Gives each of a criterion's cells its value and status. */
export async function readCells(draft: Draft, criterion: string, { scale, numeric, raw }: SettledScale): Promise<void> {
  const own = `criterion = ${literal(criterion)} AND role <> 'reply'`;
  // A reference may be a mean, and so lie between the points.
  const fits = `CASE WHEN role = 'reference' AND ${scale.type !== "nominal"} THEN NOT (${beyondRange(scale, "number")})
    ELSE NOT (${offScale(draft, scale, "number")}) END`;
  const between =
    scale.type === "ordinal" ? `NOT (${beyondRange(scale, "number")}) AND number <> floor(number)` : "false";
  await draft.db.run(`
    UPDATE cells SET value = CASE WHEN method IN (${literals(raw)}) THEN number
      ELSE coalesce(${pointsByLabel(scale)}, CASE WHEN ${numeric} AND ${fits} THEN number END) END WHERE ${own}`);
  await readSynonyms(draft, own, scale);
  await draft.db.run(`
    UPDATE cells SET status = CASE WHEN value IS NOT NULL THEN 'ok' WHEN ${numeric} AND ${between} THEN '${BETWEEN}'
      WHEN number IS NOT NULL THEN 'out_of_scale' WHEN ${isFormulaError("word")} THEN 'error'
      WHEN ${isMissingWord("word")} OR lower(word) = 'none' THEN 'blank'
      WHEN lower(word) IN ('refused', 'error') THEN lower(word) ELSE 'unparsed' END WHERE ${own}`);
  await draft.db.run(`UPDATE cells SET value = number WHERE ${own} AND status = '${BETWEEN}'`);
  await readReplies(draft, criterion, scale);
}

/** SQL for the point that a cell names by its label. Lists are searched, since a test for each label is slow to plan. */
function pointsByLabel(scale: Scale): string {
  if (scale.type === "continuous") return "NULL";
  const steps = scale.labels.map((label, step) => ({ label: tidy(label), point: scale.points[step] }));
  const numerals = steps.filter(({ label }) => /^[+-]?[\d.]+$/.test(label) && Number.isFinite(Number(label)));
  const words = steps.filter((step) => !numerals.includes(step));
  const find = (own: typeof steps, list: string, cell: string): string =>
    own.length === 0
      ? "NULL"
      : `([${literals(own.map(({ point }) => point))}]::DOUBLE[])[list_position(${list}, ${cell})]`;
  const keys = `[${labelKey("written")} FOR written IN [${literals(words.map(({ label }) => label))}]]`;
  const numbers = `[${literals(numerals.map(({ label }) => Number(label)))}]::DOUBLE[]`;
  return `${find(words, keys, labelKey("word"))}, ${find(numerals, numbers, "number")}`;
}

async function readSynonyms({ db }: Draft, own: string, scale: Scale): Promise<void> {
  const words = await db.query<{ word: string }>(
    `SELECT word FROM cells WHERE ${own} AND value IS NULL GROUP BY word ORDER BY sum(n) DESC, word LIMIT ${MOST_SYNONYMS}`,
  );
  const pointOf = synonymsOn(scale);
  const found = words.filter(({ word }) => word !== "" && pointOf(word) !== undefined);
  if (found.length === 0) return;
  const branches = found.map(({ word }) => `WHEN ${literal(word)} THEN ${literal(pointOf(word))}::DOUBLE`);
  await db.run(`UPDATE cells SET value = CASE word ${branches.join(" ")} END WHERE ${own} AND value IS NULL`);
}

interface Unread {
  cell: string;
  role: string;
  criterion: string;
  status: string;
}

/** Names the rows whose cell is neither on its scale nor empty. Returns their number. */
export function reportUnread(
  draft: Draft,
  source: Source,
  rows: string,
  scales: Map<string, SettledScale>,
): Promise<number> {
  return reportRows<Unread>(draft, source, {
    from: rows,
    where: isUnread("cell"),
    severity: "warning",
    describe({ cell, role, criterion, status }) {
      const scale = describeScale((scales.get(criterion) as SettledScale).scale);
      const fate = role === "reference" ? "the item has no given reference" : `it counts as missing (${status})`;
      if (role === "reply")
        return `${quote(cell)} gives no clear answer on the scale (${scale}), so ${fate}. Correct it, or ask again.`;
      if (status === "error") return `${quote(cell)} is a formula that failed, so ${fate}. Correct it.`;
      return `${quote(cell)} is not on the scale (${scale}), so ${fate}. Correct it.`;
    },
    advise({ role, status }) {
      if (role === "reply" || status === "error") return {};
      return {
        about: "scale",
        fix:
          status === "unparsed"
            ? 'Or map it under "labels:" in a manifest.'
            : `Or declare the right scale ${DECLARE_IT}.`,
      };
    },
  });
}

/** SQL, on rows with a `status`. */
export function isUnread(cell: string): string {
  return `(status IN ('unparsed', 'out_of_scale', '${BETWEEN}') OR (status = 'error' AND ${isFormulaError(`trim(${cell})`)}))`;
}
