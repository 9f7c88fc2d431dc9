import type { Database } from "../database/database.js";
import { literal } from "../database/sql.js";
import type { Catalogue, RangeInfo } from "../study/catalogue.js";
import type { Manifest } from "../study/manifest.js";
import { facetKey } from "../study/state.js";

/** A code such as 007, or one too long to be held exactly, is no quantity. */
const NUMBER = String.raw`[-+]?(0|[1-9]\d{0,14})?(\.\d+)?([eE][-+]?\d{1,2})?`;
/** Two values are a pair of groups, whatever they are written as. */
const FEWEST_VALUES = 3;
/** Up to this many values each get a band of their own. More are cut into quarters. */
const MOST_OWN_BANDS = 6;

/** Rows of `item, value`: a numeric facet or, without one, the length of each text. */
export function numbersSql(facet?: string): string {
  return facet === undefined
    ? "SELECT id AS item, length(text)::DOUBLE AS value FROM items WHERE text IS NOT NULL"
    : `SELECT item, TRY_CAST(value AS DOUBLE) AS value FROM facets WHERE name = ${literal(facet)}`;
}

/** The facets that hold only numbers, and the length of the texts. */
export async function describeRanges(
  db: Database,
  declared: Manifest["facets"],
  { itemColumns }: Pick<Catalogue, "itemColumns">,
): Promise<RangeInfo[]> {
  const numeric = await db.query<{ name: string }>(
    `SELECT name FROM facets GROUP BY name
     HAVING bool_and(regexp_full_match(value, ${literal(NUMBER)}) AND TRY_CAST(value AS DOUBLE) IS NOT NULL)`,
  );
  const candidates: Omit<RangeInfo, "bands">[] = itemColumns.flatMap((facet) => {
    const { title = facet, split = false } = declared.find(({ id }) => id === facet) ?? {};
    return !split && numeric.some(({ name }) => name === facet) ? { facet, key: facetKey(facet), title } : [];
  });
  const taken = itemColumns.some((facet) => facet.toLowerCase() === "length");
  // Where each article has one text, as a survey has one question, length only names the article.
  const [{ varies }] = await db.query<{ varies: boolean | null }>(
    `SELECT bool_or(varies) AS varies
     FROM (SELECT min(length(text)) < max(length(text)) AS varies FROM items GROUP BY article)`,
  );
  if (varies) candidates.push({ key: taken ? "text.length" : "length", title: "Length in characters" });
  const ranges: RangeInfo[] = [];
  for (const candidate of candidates) {
    const bands = await bandsOf(db, numbersSql(candidate.facet));
    if (bands) ranges.push({ ...candidate, bands });
  }
  return ranges;
}

async function bandsOf(db: Database, numbers: string): Promise<RangeInfo["bands"] | undefined> {
  const counts = `(SELECT value, count(*) AS n FROM (${numbers}) GROUP BY value)`;
  const [{ size }] = await db.query<{ size: number }>(`SELECT count(*) AS size FROM ${counts}`);
  if (size < FEWEST_VALUES) return undefined;
  // Equal values stay together, in the quarter that their middle falls in.
  const quarter = "floor(4 * (sum(n) OVER (ORDER BY value) - n / 2) / sum(n) OVER ())";
  const bands = await db.query<{ least: number; most: number }>(
    `SELECT min(value) AS least, max(value) AS most
     FROM (SELECT value, ${size <= MOST_OWN_BANDS ? "value" : quarter} AS band FROM ${counts})
     GROUP BY band ORDER BY band`,
  );
  return bands.map(({ least, most }) => [least, most]);
}
