import type { Layout } from "../../study/files.js";
import { isRaterName } from "../kinds/evidence.js";
import { quote } from "../problems.js";
import { truthOf } from "../tables/cell-value.js";
import { isRatingHeading, isReference } from "./headings.js";
import { columnLabels } from "./names.js";
import { keyColumns, takeItemColumn } from "./orientation.js";
import { has, MAP_IT, missingColumn, UNNUMBERED } from "./plan.js";
import { ambiguous, assign, type Planning } from "./planning.js";
import { holdsAnswers, holdsTimes, type Profile, profileOf, shareWords } from "./profile.js";

/** Whether the headings give a row for each rating. A guess that the cells belie is taken back. */
export function isLong(planning: Planning): boolean {
  const { entry, plan, sheet, sample } = planning;
  if (entry.wide || entry.layout === "item-columns") return false;
  const labels = columnLabels(sheet.header);
  const long = entry.layout === "long" || entry.layout === "unnamed-raters";
  if (long || has(plan, "reply") || entry.columns.rating) return true;
  if (!has(plan, "rating")) return false;
  const [rater, rating] = (["rater", "rating"] as const).map((field) => plan.fields.get(field)?.[0]);
  if (!entry.layout && (rater === undefined || rating === undefined || !plan.guessed.has("rater")))
    return has(plan, "rater");
  if (!entry.layout && rater !== undefined && rating !== undefined) {
    // In "id, label, judge", the judge's column holds ratings and not names.
    const [one, other] = [rater, rating].map((column) => profileOf(sample, labels[column], column));
    const binary = [one, other].every(({ values }) =>
      values.every((value) => value === null || truthOf(value) !== undefined),
    );
    const alike =
      one.numeric && other.numeric
        ? one.numbers.filter((n) => other.numbers.includes(n)).length >= one.numbers.length / 2
        : shareWords(one, other);
    const onePerItem = sample.positions.length > 2 && sample.repeats(keyColumns(planning, "item")) === 0;
    if (!((alike || binary) && onePerItem && !/id$/i.test(one.name))) return true;
  }
  for (const field of ["rater", "rating"] as const) {
    const [column] = plan.fields.get(field) ?? [];
    if (!plan.guessed.delete(field) || (field === "rater" && entry.layout && entry.layout !== "rater-columns"))
      continue;
    plan.fields.delete(field);
    plan.facets.set(labels[column], column);
  }
  return false;
}

/** Takes a sheet for long after all, if it has only one column of ratings. */
export function readAsLong(planning: Planning, layout: Layout, several: boolean, columns: Profile[]): boolean {
  const { draft, plan, sheet, sample, entry } = planning;
  const headed = columns.filter(({ name }) => isRatingHeading(name));
  const others = plan.wide.filter(({ name }) => !isRatingHeading(name));
  const named = others.some(({ name, as }) => as || isRaterName(draft, name));
  const itemsRepeat = sample.repeats(keyColumns(planning, "item")) > 0.2;
  // One unknown column beside "score" is more likely a measure than a second rater.
  const lone =
    headed.length === 1 && layout === "rater-columns" && !named && (itemsRepeat || others.length < 2) && !entry.layout;
  const referenced = plan.fields.get("reference")?.[0] !== headed[0]?.column && has(plan, "reference");
  if (several && plan.wide.length > 0 && !(lone && (itemsRepeat || !referenced))) return false;
  const sole =
    layout === "criterion-columns" && plan.wide.length === 1 && sample.positions.length > 3 ? plan.wide[0] : undefined;
  const rating = headed.length === 1 ? headed[0] : sole;
  plan.wide = [];
  if (plan.made.delete("item") || !has(plan, "item")) throw missingColumn(sheet, "item");
  if (!rating) throw missingColumn(sheet, "rating");
  assign(plan, "rating", rating.column);
  completeLong(
    planning,
    columns.filter(({ column }) => [...plan.facets.values()].includes(column)),
  );
  return true;
}

export function completeLong(planning: Planning, columns: Profile[]): void {
  const { plan, sheet, sample, entry, draft } = planning;
  if (!has(plan, "rating") && !has(plan, "reply")) {
    const headed = columns.filter(({ name }) => isRatingHeading(name));
    if (headed.length !== 1) throw missingColumn(sheet, "rating");
    assign(plan, "rating", headed[0].column);
  }
  const open = columns.filter(({ column }) => [...plan.facets.values()].includes(column));
  if (!has(plan, "item") && !(has(plan, "rater") && takeItemColumn(planning, open))) throw missingColumn(sheet, "item");
  const [id] = plan.fields.get("item") ?? [];
  // An "id" that numbers the rows would leave no item with two ratings.
  if (
    plan.guessed.has("item") &&
    plan.fields.has("rater") &&
    sample.repeats([id]) === 0 &&
    takeItemColumn(planning, open, true)
  ) {
    plan.ignored.set(id, "it numbers the rows, not the items");
  }
  const gold = open.find(
    (own) =>
      isReference(own.name) && !isRatingHeading(own.name) && /gold|truth|key/i.test(own.name) && holdsAnswers(own),
  );
  if (gold && !has(plan, "reference") && draft.manifest.files.length === 0) assign(plan, "reference", gold.column);
  if (entry.layout === "unnamed-raters" || !has(plan, "rater")) takeUnnamed(planning, open);
}

/** Several ratings of an item, with nothing that tells their raters apart, are by unnamed people. */
function takeUnnamed(planning: Planning, columns: Profile[]): void {
  const { plan, sheet, sample, entry } = planning;
  if (entry.layout !== "unnamed-raters") {
    const items = keyColumns(planning, "item");
    if (entry.layout || sample.repeats(items) <= 0.2) throw missingColumn(sheet, "rater");
    const key = columns.find(
      ({ column, words, filled }) =>
        filled > sample.positions.length * 0.9 &&
        !holdsTimes(words) &&
        sample.repeats([column]) > 0.4 &&
        sample.repeats([...items, column]) < 0.05,
    );
    if (key) {
      throw ambiguous(
        planning,
        `no column is headed "rater", and ${quote(key.name)} tells each item's rows apart. If it names the raters, head it "rater".`,
        `Or map it with "columns:", or write "layout: unnamed-raters", ${MAP_IT}.`,
      );
    }
  }
  plan.layout = "unnamed-raters";
  plan.made.set("rater", UNNUMBERED);
}
