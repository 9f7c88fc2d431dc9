import { DEFAULT_METHOD } from "../../study/tables.js";
import type { Field } from "../columns/names.js";
import { has } from "../columns/plan.js";
import type { Draft } from "../draft.js";
import { takeCensus } from "../finish/census.js";
import { count, quote } from "../problems.js";
import { mayRepeat, RATING_KEY, ratingsMayRepeat, suspectRows } from "../repeats.js";
import { checkOneScale } from "../scales/mixed-scales.js";
import { findConflicts } from "./conflicts.js";
import { placeOfBoth, type Source } from "./source.js";

const COLUMNS = `${RATING_KEY}, value, coalesce(failure, status) AS status, rationale`;

/** Fills `ratings` from the sources' rows, which have their readings. `alone` if no other loader adds any. */
export async function addRatings(
  draft: Draft,
  sources: Source[],
  rows: Map<Source, string>,
  alone: boolean,
): Promise<void> {
  if (rows.size === 0) return;
  const { db } = draft;
  const all = [...rows].map(([{ index }, sql]) => `SELECT ${index} AS source, position, cell, ${COLUMNS} FROM ${sql}`);
  // Ratings are read many times: that is cheap from a long sheet, but not if it is unfolded or its replies are matched.
  const costly = [...rows.keys()].some(({ plan }) => plan.wide.length > 0 || has(plan, "reply"));
  await db.run(`CREATE ${costly ? "TABLE" : "VIEW"} answers AS ${all.join(" UNION ALL ")}`);
  const census = await takeCensus(db, "answers");
  const varies = (field: string): boolean =>
    [...rows.keys()].some(({ plan }) => plan.wide.length > 0 || has(plan, field as Field));
  const kept = (await ratingsMayRepeat(db, "answers", RATING_KEY.filter(varies), census))
    ? await dropRepeats(draft, sources)
    : "answers";
  const ratings = `SELECT ${RATING_KEY}, value, status, rationale FROM ${kept}`;
  await db.run(alone ? `DROP TABLE ratings; CREATE VIEW ratings AS ${ratings}` : `INSERT INTO ratings ${ratings}`);
  draft.ratingsAreView = alone;
  for (const [criterion, scale] of draft.scales) {
    if (!draft.scaleSpec(criterion)) await checkOneScale(draft, criterion, scale, census);
  }
  if (alone && kept === "answers") draft.census = census;
}

/** The same rating twice counts once. Two different ones are an error, as either could be the one meant. */
async function dropRepeats(draft: Draft, sources: Source[]): Promise<string> {
  const { db } = draft;
  await db.run(`CREATE TABLE suspects AS SELECT * FROM ${suspectRows("answers", RATING_KEY)}`);
  const describe = ({ item, rater, criterion, method, sample }: Record<string, string>): string =>
    `${quote(rater)} rated item ${quote(item)} twice (criterion ${quote(criterion)}, ${method === DEFAULT_METHOD ? "" : `method ${quote(method)}, `}sample ${quote(sample)})`;
  const reading = "coalesce(value::VARCHAR, status)";
  for (const { key, first, second } of await findConflicts(draft, "suspects", RATING_KEY, reading, "cell")) {
    const cause = `${describe(key)}, as ${quote(first.shown)} and as ${quote(second.shown)}.`;
    const place = placeOfBoth(sources, first, second);
    const column = first.source === second.source ? tellingColumn(sources[first.source]) : undefined;
    if (column === undefined) draft.fail(`${cause} Remove one, or tell them apart in a "sample" column.`, place);
    else {
      draft.fail(
        `${cause} ${quote(column)} tells them apart: make it the criterion, the sample or a part of the item.`,
        {
          ...place,
          about: "columns",
          fix: `Head it "criterion" or "sample", or write "columns: {item: […, …]}" in a manifest.`,
        },
      );
    }
  }
  draft.stopIfFailed();
  for (const { key, first, second } of await findConflicts(draft, "suspects", RATING_KEY, "source * 1e12 + position")) {
    draft.warn(
      `${describe(key)} in the same way, which counts once. If these are two samples, add a "sample" column.`,
      placeOfBoth(sources, first, second),
    );
  }
  await db.run(`
    CREATE TABLE surplus AS SELECT ${RATING_KEY}, source, position FROM suspects
    QUALIFY row_number() OVER (PARTITION BY ${RATING_KEY} ORDER BY rationale IS NULL, source, position) > 1`);
  const [{ n }] = await db.query<{ n: number }>("SELECT count(*) AS n FROM surplus");
  await db.run("DROP TABLE suspects");
  if (n === 0) return "answers";
  draft.note(`Left out, as exact repeats of another rating: ${count(n, "row")}.`);
  const same = ["source", "position", "item", "rater", "criterion"]
    .map((name) => `s.${name} = a.${name}`)
    .join(" AND ");
  return `(SELECT * FROM answers a WHERE NOT EXISTS (SELECT 1 FROM surplus s WHERE ${same}))`;
}

/** A column of a few values, such as the model that answered, with which no rating is there twice. */
function tellingColumn({ plan, sample }: Source): string | undefined {
  const key = RATING_KEY.flatMap((field) => plan.fields.get(field as Field) ?? []);
  const tells = (column: number): boolean => sample.repeats([column]) > 0.4 && sample.repeats([...key, column]) === 0;
  return sample.repeats(key) > 0.2 ? [...plan.facets].find(([, column]) => tells(column))?.[0] : undefined;
}

export async function addReferences(draft: Draft, sources: Source[], rows: Map<Source, string>): Promise<void> {
  if (rows.size === 0) return;
  const { db } = draft;
  const all = [...rows].map(
    ([{ index }, sql]) => `SELECT ${index} AS source, position, item, criterion, cell, value FROM ${sql}`,
  );
  const references = `(SELECT * FROM (${all.join(" UNION ALL ")}) WHERE value IS NOT NULL)`;
  await db.run(`CREATE TABLE stated AS SELECT DISTINCT item, criterion, value FROM ${references}`);
  if (await mayRepeat(db, "stated", ["item", "criterion"])) {
    for (const { key, first, second } of await findConflicts(
      draft,
      references,
      ["item", "criterion"],
      "value",
      "cell",
    )) {
      draft.fail(
        `item ${quote(key.item)} has two references, ${quote(first.shown)} and ${quote(second.shown)}. Give it one.`,
        placeOfBoth(sources, first, second, "reference"),
      );
    }
  }
  await db.run("INSERT INTO given SELECT * FROM stated ORDER BY item, criterion; DROP TABLE stated");
}
