import { literal } from "../../database/sql.js";
import { labelOf, type Scale } from "../../study/scale.js";
import type { Draft } from "../draft.js";
import type { Series } from "../finish/census.js";
import { LOGPROB_METHODS } from "../infer-scale.js";
import { quote, quoteAll } from "../problems.js";

const ENOUGH = 6;
const FIX = 'If they are one scale, declare it with --scale. In a manifest, "labels:" maps one onto the other.';

/** Stops where a scale was inferred from raters who did not use the same one, as agreement would then mean nothing. */
export async function checkOneScale(draft: Draft, criterion: string, scale: Scale, census: Series[]): Promise<void> {
  const series = census.filter((own) => own.criterion === criterion && !LOGPROB_METHODS.includes(own.method));
  const cause =
    (await findUnread(draft, criterion)) ??
    (scale.type === "nominal" ? await findOtherLabels(draft, criterion, scale) : findOtherRange(series));
  if (cause)
    draft.doubtScale(criterion, `On ${quote(criterion)}, ${cause}. Give every rater the same scale.`, { fix: FIX });
}

/** One rater's words among the others' numbers. */
async function findUnread(draft: Draft, criterion: string): Promise<string | undefined> {
  const cells = `FROM cells WHERE criterion = ${literal(criterion)} AND role = 'rating' AND status = 'unparsed'`;
  const words = await draft.db.query<{ word: string; n: number }>(
    `SELECT word, sum(n) AS n ${cells} GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 3`,
  );
  // A judge that fails says many things once, or one thing always.
  if (words.length < 2 || words[1].n < 2) return undefined;
  const [found] = await draft.db.query<{ rater: string }>(`
    SELECT rater FROM answers WHERE criterion = ${literal(criterion)} GROUP BY rater
    HAVING count(value) = 0 AND sum((status = 'unparsed')::INTEGER) >= ${ENOUGH} ORDER BY 1 LIMIT 1`);
  return (
    found &&
    `${quote(found.rater)} answers only in words that are not on the others' scale, such as ${quoteAll(words.map(({ word }) => word))}`
  );
}

/** 1 to 5 beside 0 to 100, or 0 to 1 beside 1 to 5. */
function findOtherRange(all: Series[]): string | undefined {
  const series = all.filter(({ valued, least, greatest }) => valued >= ENOUGH + 2 && least !== greatest);
  const top = ({ greatest }: Series): number => greatest as number;
  const [narrow, wide] = [series.toSorted((a, b) => top(a) - top(b))[0], series.toSorted((a, b) => top(b) - top(a))[0]];
  if (!narrow || top(narrow) <= 0 || top(narrow) > 10 || top(wide) <= 4 * top(narrow)) return undefined;
  // Among many raters, one who keeps to the lowest points is only harsh.
  if (top(wide) <= 10 && narrow.fractions === 0 && (narrow.least as number) >= (wide.least as number)) return undefined;
  const range = ({ rater, least, greatest }: Series): string => `${quote(rater)} rates from ${least} to ${greatest}`;
  return `${range(narrow)} and ${range(wide)}`;
}

/** Pass and fail beside yes and no: two raters, or a rater and the reference, with no label in common. */
async function findOtherLabels(draft: Draft, criterion: string, scale: Scale): Promise<string | undefined> {
  if (scale.type === "continuous" || scale.points.length < 4) return undefined;
  const own = `WHERE criterion = ${literal(criterion)} AND value IS NOT NULL`;
  const used = await draft.db.query<{ rater: string | null; value: number; n: number }>(`
    SELECT rater, value, count(*) AS n FROM answers ${own} GROUP BY 1, 2
    UNION ALL SELECT NULL, value, count(*) FROM given ${own} GROUP BY 2 ORDER BY 1, 2`);
  const byRater = new Map<string | null, typeof used>();
  for (const row of used) byRater.set(row.rater, [...(byRater.get(row.rater) ?? []), row]);
  const settled = [...byRater.values()].filter(
    (rows) => rows.length > 1 && rows.reduce((sum, { n }) => sum + n, 0) >= Math.max(ENOUGH, 2 * rows.length),
  );
  // Raters who share a label, directly or through others, use one scale.
  const linked = new Set(settled[0]?.map(({ value }) => value));
  const touches = (rows: typeof used): boolean => rows.some(({ value }) => linked.has(value));
  for (let size = 0; size < linked.size; ) {
    size = linked.size;
    for (const { value } of [...byRater.values()].filter(touches).flat()) linked.add(value);
  }
  const apart = settled.find((rows) => !touches(rows));
  const labels = (rows: typeof used): string => {
    const who = rows[0].rater === null ? "the reference" : quote(rows[0].rater);
    return `${who} uses ${quoteAll(
      rows.map(({ value }) => labelOf(scale, value) ?? ""),
      3,
    )}`;
  };
  return apart && `${labels(settled[0])} and ${labels(apart)}, with no label in common`;
}
