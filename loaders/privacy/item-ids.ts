import { literal, literals } from "../../src/lib/database/sql.js";
import { count } from "../../src/lib/reading/problems.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";
import { headingsOf } from "./columns.js";
import { headsContent } from "./headings.js";
import type { NameScrubber } from "./names.js";
import { ITEM_IDS, publishedIdSql } from "./published-id.js";
import { applyRenamed, type Column, eachBatch, valuesOf } from "./rewrite.js";
import type { Secrets } from "./secrets.js";
import type { Withheld } from "./withhold.js";

const WORD = String.raw`[^\s\d]*\pL\pL[^\s\d]*`;
/** Two words, or a run of a script without spaces. "Item 1" and "q1 / gpt-4o" are not prose. */
const PROSE = String.raw`(^|\s)${WORD}\s(.*\s)?${WORD}(\s|$)|[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}]{4}`;
const NUMBERING = String.raw`\pL{0,8}[-_ #]?\d[\d._-]*\pL?`;
/** What items are resampled by, as the catalogue has it. */
const CLUSTER = "coalesce(cluster, country, parent, id)";

export interface Hidden {
  withheld: Withheld;
  secrets: Secrets;
  /** Undefined if names are published. */
  scrubber?: NameScrubber;
}

/** SQL that is true of a row of `items` whose id is content, as when a prompt was taken for the id. */
export function proseIdSql(study: LoadedStudy): string {
  const byHeading = headingsOf(study, "item").some(headsContent);
  return `(parent IS NULL AND NOT regexp_full_match(id, ${literal(NUMBERING)})
    AND (${byHeading} OR id = text OR regexp_matches(id, ${literal(PROSE)})))`;
}

/** Replaces the ids that would give away a name or something withheld. Call it before that is removed. */
export async function replaceIds(study: LoadedStudy, hidden: Hidden): Promise<string[]> {
  const { db, manifest } = study;
  const { fields, facets } = hidden.withheld;
  const spaced = (text: string): string => `' ' || regexp_replace(lower(${text}), '[^\\pL\\pN]+', ' ', 'g') || ' '`;
  const conditions = [
    fields.includes("ids") && "true",
    fields.includes("texts") && proseIdSql(study),
    fields.includes("titles") && `id = title`,
    // A code, a number or a mere order can stand for the country.
    fields.includes("countries") && "country IS NOT NULL",
    facets.length > 0 &&
      `id IN (SELECT item FROM facets WHERE name IN (${literals(facets)}) AND contains(${spaced("item")}, ${spaced("value")}))`,
  ].filter((condition) => condition !== false);
  await db.run(`CREATE TABLE telling AS SELECT id AS cell FROM items WHERE ${conditions.join(" OR ") || "false"}`);
  const names =
    (await findTelling(study, ["items", "id"], hidden)) + (await findTelling(study, ["items", "cluster"], hidden));
  await db.run(`CREATE TABLE renamed AS SELECT id AS stale, ${publishedIdSql("id", manifest.publish.key)} AS fresh
    FROM items WHERE id IN (FROM telling) OR parent IN (FROM telling)`);
  const guessable = names > 0 || fields.includes("countries");
  await renameClusters(study, { all: fields.includes("countries"), keepOrder: !guessable });
  await db.run("DROP TABLE telling");
  const replaced = await applyRenamed(db, ITEM_IDS);
  if (replaced === 0) return [];
  const note = `Replaced, as they would show a name or something withheld: ${count(replaced, "item id")}.`;
  study.notes.push(note);
  return [
    `${note} Ratings that use the new ids load onto the right items.`,
    ...(manifest.publish.key === undefined
      ? ["Whoever guesses one of the old ids can test the guess. To prevent that, set publish: {key: ANY SECRET}."]
      : []),
  ];
}

/** Adds to `telling` the values of a column that hold a secret or a name. Returns how many hold a name. */
async function findTelling({ db }: LoadedStudy, column: Column, { secrets, scrubber }: Hidden): Promise<number> {
  const where = secrets.withholdsAny ? "true" : (scrubber?.suspectSql ?? "false");
  let names = 0;
  await eachBatch(db, valuesOf(column, where), (cells) => {
    const named = new Set(cells.filter((cell) => scrubber?.isInId(cell)));
    names += named.size;
    const telling = cells.filter((cell) => named.has(cell) || secrets.isIn(cell));
    return db.insert(
      "telling",
      { cell: "VARCHAR" },
      telling.map((cell) => ({ cell })),
    );
  });
  return names;
}

/**
 * Items that depend on each other still do, so clusters are numbered and never dropped. Kept in their order, they give
 * the very intervals that `report` gives; but the order of names or of countries would tell which is which.
 */
async function renameClusters(
  { db, manifest }: LoadedStudy,
  { all, keepOrder }: { all: boolean; keepOrder: boolean },
): Promise<void> {
  const affected = `SELECT 1 FROM items WHERE ${CLUSTER} IN (FROM telling) AND (cluster IS NOT NULL OR country IS NULL) LIMIT 1`;
  if (!all && (await db.query(affected)).length === 0) return;
  const order = keepOrder ? "name" : publishedIdSql("name", manifest.publish.key);
  await db.run(`
    UPDATE items SET cluster = 'group-' || lpad(k::VARCHAR, 8, '0')
    FROM (SELECT name, row_number() OVER (ORDER BY ${order}) AS k FROM (SELECT DISTINCT ${CLUSTER} AS name FROM items))
    WHERE name = ${CLUSTER}`);
}
