import { literal } from "../../src/lib/database/sql.js";
import { columnKey } from "../../src/lib/reading/columns/names.js";
import { namesModel } from "../../src/lib/reading/kinds/rater-names.js";
import type { Role } from "../../src/lib/reading/reading.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";
import { headsCategories, headsPrivateMatter, isAboutPeople } from "./headings.js";
import type { NameScrubber } from "./names.js";
import { hasNameShape, isAllOrdinary } from "./ordinary-words.js";
import { wordsOf } from "./phrase-index.js";

/** The most values of a category: under a heading that says it is one, and under any other. */
const [MAX_VALUES, MAX_UNANNOUNCED_VALUES] = [300, 50];
const [MAX_LABEL_LENGTH, MAX_LABEL_WORDS] = [80, 8];
/** An address, a link, or a number as long as a phone number or a date. */
const NO_LABEL = /@|:\/\/|(?:\d[\s()./-]{0,2}){7}/;
const SHORT_CODE = /^(?:\p{L}{1,2}|\p{L}{0,3}[-_ ]?-?\d{1,2}(?:[.,]\d{1,2})?%?|(?:19|20)\d\d)$/u;

export interface Facet {
  name: string;
  /** The manifest names it, which is the author's word that it may be published. */
  listed: boolean;
  items: number;
  distinct: number;
}

export async function facetsOf({ db, manifest }: LoadedStudy): Promise<Facet[]> {
  // `init` shortens each "Input.topic" of a crowd batch to "topic", which is nobody's choice to publish it.
  const mapped = manifest.files.flatMap(({ columns }) => Object.entries(columns));
  const listed = new Set(
    [
      ...manifest.facets.map(({ id }) => id),
      ...manifest.files.flatMap(({ set }) => Object.keys(set)),
      ...mapped.filter(([name, column]) => column !== `Input.${name}`).map(([name]) => name),
      ...(manifest.run?.cells.flatMap(({ facets }) => Object.keys(facets)) ?? []),
    ].map(columnKey),
  );
  const found = await db.query<Omit<Facet, "listed">>(
    `SELECT name, count(*) AS items, count(DISTINCT value) AS "distinct" FROM facets GROUP BY name ORDER BY name`,
  );
  return found.map((facet) => ({ ...facet, listed: listed.has(columnKey(facet.name)) }));
}

/** In an order that says nothing of them. */
export async function valuesOfFacet({ db }: LoadedStudy, name: string): Promise<string[]> {
  const rows = await db.query<{ value: string }>(
    `SELECT value FROM facets WHERE name = ${literal(name)} GROUP BY value ORDER BY min(md5(item)), value`,
  );
  return rows.map(({ value }) => value);
}

/** The headings that a field had in the user's files. */
export function headingsOf({ reading }: LoadedStudy, field: Role): string[] {
  const columns = reading?.sheets.flatMap((sheet) => sheet.columns) ?? [];
  return columns.filter(({ role }) => role === field).map(({ name }) => name);
}

/** Why an unlisted column is not published. Undefined if it is plainly a category of items. */
export async function whyHeldBack(
  study: LoadedStudy,
  { name, items, distinct }: Facet,
  scrubber: NameScrubber,
): Promise<string | undefined> {
  const [ABOUT_PEOPLE, NO_CATEGORY] = ["may name people", "not plainly a category"];
  const announced = headsCategories(name);
  if (isAboutPeople(name) && distinct > MAX_VALUES) return ABOUT_PEOPLE;
  if (distinct > MAX_VALUES) return NO_CATEGORY;
  const values = await valuesOfFacet(study, name);
  const labels = values.filter((value) => !namesModel(value));
  if (labels.length === 0) return undefined;
  if (isAboutPeople(name) || labels.some((value) => scrubber.isInId(value))) return ABOUT_PEOPLE;
  if (!labels.every(isLabel)) return NO_CATEGORY;
  // "Hate Speech" is written as "Mark Brown" is, and only the heading tells them apart.
  const nameLike = labels.filter((value) => hasNameShape(value) && !(announced && isAllOrdinary(value)));
  if (nameLike.length * 2 > labels.length) return ABOUT_PEOPLE;
  if (announced) return undefined;
  const groups = distinct <= MAX_UNANNOUNCED_VALUES && distinct * 2 <= items;
  return groups && !headsPrivateMatter(name) && labels.every(isPlainLabel) ? undefined : NO_CATEGORY;
}

function isLabel(value: string): boolean {
  return value.length <= MAX_LABEL_LENGTH && value.split(/\s+/).length <= MAX_LABEL_WORDS && !NO_LABEL.test(value);
}

function isPlainLabel(value: string): boolean {
  return SHORT_CODE.test(value) || (isAllOrdinary(value) && !/\d{3}/.test(value) && wordsOf(value).length <= 5);
}
