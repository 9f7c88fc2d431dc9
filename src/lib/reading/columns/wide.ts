import type { Database } from "../../database/database.js";
import { DataError } from "../../study/errors.js";
import type { Scale } from "../../study/scale.js";
import type { Sheet } from "../formats/sheet.js";
import { quote, quoteAll } from "../problems.js";
import { cleaned, isMissingWord, numberIn } from "../tables/cell-sql.js";
import { columnKey, OTHER_NAMES } from "./names.js";
import { MAP_IT, type Plan } from "./plan.js";

const SAMPLED_CELLS = 5_000;
export const SUMMARY = /^(?:grand total|totals?|sum|average|avg|mean|median|sd|std|count)$/;
const MEASURE = /^(?:#|id|no\.?|row|index|round|batch|difficulty|version|.+ id|.*\b(?:length|tokens|seconds|number))$/;
const REASON = /^(.+) (?:rationale|reason|reasoning|explanation|justification|comments?|notes?)$/;

interface Profile {
  name: string;
  column: number;
  numbers: number[];
  words: string[];
}

/** Finds the columns of a wide file that hold ratings: those whose cells are of one kind with the others'. */
export async function findWideColumns(db: Database, sheet: Sheet, plan: Plan, scale?: Scale): Promise<Plan["wide"]> {
  const keys = new Set([...plan.facets.keys()].map(columnKey));
  const profiles: Profile[] = [];
  for (const [name, column] of plan.facets) {
    if (
      SUMMARY.test(columnKey(name)) ||
      MEASURE.test(columnKey(name)) ||
      keys.has(REASON.exec(columnKey(name))?.[1] ?? "")
    )
      continue;
    const cells = await db.query<{ word: string; number: number | null }>(`
      SELECT lower(word) AS word, ${numberIn("word")} AS number FROM (SELECT DISTINCT ${cleaned("cell")} AS word
        FROM (SELECT c${column} AS cell FROM ${sheet.table} WHERE c${column} IS NOT NULL LIMIT ${SAMPLED_CELLS}))
      WHERE NOT ${isMissingWord("word")}`);
    const numbers = cells.flatMap(({ number }) => (number === null ? [] : [number]));
    profiles.push({
      name,
      column,
      numbers,
      words: cells.flatMap(({ word, number }) => (number === null ? [word] : [])),
    });
  }
  const labels = new Set(scale && scale.type !== "continuous" ? scale.labels.map((label) => label.toLowerCase()) : []);
  const labelled = profiles.filter(({ words }) => words.some((word) => labels.has(word)));
  const numeric = profiles.filter(({ numbers, words }) => numbers.length > 0 && numbers.length >= words.length);
  const worded = profiles.filter((profile) =>
    profiles.some((other) => other !== profile && shareWords(profile, other)),
  );
  const ambiguous = (cause: string): DataError =>
    new DataError(
      `${sheet.file} seems to have a column for each rater, but ${cause}. List the raters' columns under "wide:" ${MAP_IT}.`,
    );
  if (!scale && numeric.length > 1 && worded.length > 1) {
    throw ambiguous(`${quoteAll(namesOf(numeric))} hold numbers and ${quoteAll(namesOf(worded))} hold words`);
  }
  const byWords = scale ? labelled : numeric.length > 1 ? [] : worded;
  const chosen = byWords.length > 0 && scale?.type !== "ordinal" ? byWords : [...new Set([...byWords, ...numeric])];
  const stray = findStray(chosen);
  if (stray) throw ambiguous(`the numbers in ${quote(stray.name)} are unlike the others`);
  if (chosen.length < 2) return [];
  return profiles.filter((profile) => chosen.includes(profile)).map(({ name, column }) => ({ name, column }));
}

/** A column such as "annotator" beside the wide ones: then those are not raters, but things that were asked. */
export function findRaterColumn({ facets, wide }: Plan): string | undefined {
  const names = OTHER_NAMES.rater?.flat().filter((name) => name !== "model") ?? [];
  return [...facets.keys()].find(
    (name) =>
      names.includes(columnKey(name)) && (/ id$/.test(columnKey(name)) || !wide.some((own) => own.name === name)),
  );
}

/** Takes the wide columns, and the reasons that stand beside them ("gpt reason"), out of the facets. */
export function claimWideColumns(plan: Plan): void {
  const owners = new Map(plan.wide.map((wide) => [columnKey(wide.name), wide]));
  for (const [name, column] of plan.facets) {
    const owner = owners.get(REASON.exec(columnKey(name))?.[1] ?? "");
    if (owner) owner.rationale = column;
    if (owner || owners.get(columnKey(name))?.column === column) plan.facets.delete(name);
  }
}

function namesOf(profiles: Profile[]): string[] {
  return profiles.map(({ name }) => name);
}

function shareWords({ words, numbers }: Profile, other: Profile): boolean {
  if (words.length <= numbers.length || words.length > 200 || other.words.length <= other.numbers.length) return false;
  return words.filter((word) => other.words.includes(word)).length >= Math.min(words.length, other.words.length) / 2;
}

/** A year, a row number or a length: most of its values lie well outside what the typical other column holds. */
function findStray(profiles: Profile[]): Profile | undefined {
  const numeric = profiles.filter(({ numbers }) => numbers.length > 0);
  const ends = numeric.map(({ numbers }) => [Math.min(...numbers), Math.max(...numbers)]);
  const middle = (values: number[]): number => values.sort((a, b) => a - b)[(values.length - 1) >> 1];
  return numeric.find(({ numbers }, index) => {
    const others = ends.filter((_, other) => other !== index);
    const [least, greatest] = [middle(others.map(([low]) => low)), middle(others.map(([, high]) => high))];
    const slack = Math.max(greatest - least, 4);
    return numbers.filter((n) => n < least - slack || n > greatest + slack).length > numbers.length / 2;
  });
}
