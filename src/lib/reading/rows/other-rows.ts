import { literal, literals } from "../../database/sql.js";
import { findDerivation, POOLED, type Series } from "../columns/derived.js";
import { columnKey } from "../columns/names.js";
import { rowIdField } from "../columns/plan.js";
import type { Draft } from "../draft.js";
import { isRaterName } from "../kinds/evidence.js";
import { quote } from "../problems.js";
import { SUMMARY_WORD } from "../summaries.js";
import { fieldSql, placeOf, type Source } from "../tables/source.js";
import { leaveOut } from "./leave-out.js";
import { findSummaries } from "./number-rows.js";

/** Rows that an export marks as no real answer: a column, its value, and what such a row is. */
const MARKED = [
  ["assignmentstatus", "Rejected", "a rejected assignment"],
  ["distributionchannel", "preview", "a preview of the survey"],
  ["distributionchannel", "test", "a test response"],
];
/** Ids that mark a row as no data, where the others are numbered. */
const MARKING_IDS: [RegExp, string][] = [
  [/^\W*(?:example(?: row)?|e\.g\.)\W*$/i, "an example of how to fill in the sheet"],
  [/^[-–—=]+$/, "a line of dashes"],
];
const MOST_RATERS = 20;

/** Leaves out the rows of a sheet of ratings that look like data, but are not. */
export async function leaveOutOtherRows(draft: Draft, source: Source): Promise<void> {
  const { sheet, entry, plan } = source;
  const { keepRows = [], ignoreRows = [] } = entry;
  const id = fieldSql(source, rowIdField(plan));
  if (ignoreRows.length > 0)
    await leaveOut(draft, source, `${id} IN (${literals(ignoreRows)})`, "listed to be ignored");
  if (source.imported) return;
  for (const [heading, value, why] of MARKED) {
    const column = sheet.header.findIndex((name) => columnKey(name).replaceAll(" ", "") === heading);
    if (column >= 0 && !keepRows.includes(value)) await leaveOut(draft, source, `c${column} = ${literal(value)}`, why);
  }

  const ids = plan.fields.get(rowIdField(plan)) ?? [];
  for (const [label, why] of markingIds(source.sample.keys(ids)))
    if (!keepRows.includes(label)) await leaveOut(draft, source, `${id} = ${literal(label)}`, why);

  const long = plan.wide.length === 0;
  const ratings = long ? (plan.fields.get("rating") ?? []) : plan.wide.map(({ column }) => column);
  const owners = long ? plan.fields.get("rater") : undefined;
  // Rows that are only numbered have no label to tell them by, but their numbers still can.
  const grid = { ids, ratings, owners };
  const found = await findSummaries(draft.db, sheet, source.sample, grid);
  for (const { position, label, why, certain } of found) {
    if (keepRows.includes(label) || ignoreRows.includes(label)) continue;
    if (certain) await leaveOut(draft, source, `${sheet.position} = ${position}`, why);
    else if (!isRaterName(draft, label)) {
      draft.fail(`${quote(label)} may be ${why}, or ratings like the rest. If it is not data, remove it.`, {
        ...placeOf(source, position),
        about: "rows",
        fix: 'In a manifest, list it under "ignoreRows:" or "keepRows:".',
      });
    }
  }
  if (long && owners && ratings.length === 1) await leaveOutDerivedRaters(draft, source, owners, ratings[0]);
}

/** Among words, "example" is one more item. */
function markingIds(labels: string[]): [label: string, why: string][] {
  const unnumbered = [...new Set(labels)].filter((label) => label !== "" && !/\d/.test(label));
  const marking = unnumbered.flatMap((label): [string, string][] =>
    MARKING_IDS.flatMap(([pattern, why]): [string, string][] => (pattern.test(label) ? [[label, why]] : [])),
  );
  const words = unnumbered.filter((label) => !SUMMARY_WORD.test(label.toLowerCase()));
  return marking.length >= words.length && labels.some((label) => /\d/.test(label)) ? marking : [];
}

/** In a long sheet, each item's mean can stand as if it were one more rater's. */
async function leaveOutDerivedRaters(draft: Draft, source: Source, owners: number[], rating: number): Promise<void> {
  const { sample, plan, entry } = source;
  const raters = sample.keys(owners);
  const names = [...new Set(raters.filter(Boolean))];
  const unknown = names.filter((name) => !isRaterName(draft, name) && !entry.keepRows?.includes(name));
  if (names.length < 3 || names.length > MOST_RATERS || unknown.length === 0) return;
  const keys = sample.keys(
    (["item", "criterion", "method", "sample"] as const).flatMap((field) => plan.fields.get(field) ?? []),
  );
  const slots = new Map([...new Set(keys)].map((key, slot) => [key, slot]));
  const series: Series[] = names.map((name) => ({ name, values: new Array(slots.size).fill(null) }));
  for (const [row, rater] of raters.entries()) {
    if (rater) series[names.indexOf(rater)].values[slots.get(keys[row]) as number] = sample.values(rating)[row];
  }
  const last = series[series.length - 1];
  const derived = unknown.includes(last.name) ? findDerivation(last, series.slice(0, -1), true) : undefined;
  if (derived?.certain && POOLED.includes(derived.relation)) {
    await leaveOut(draft, source, `${fieldSql(source, "rater")} = ${literal(last.name)}`, derived.why);
  }
}
