import { DataError } from "../../study/errors.js";
import type { FileEntry, Layout } from "../../study/files.js";
import { enforceLimit } from "../../study/limits.js";
import type { Draft } from "../draft.js";
import type { Sheet } from "../formats/sheet.js";
import { quote } from "../problems.js";
import { findSummaries } from "../rows/number-rows.js";
import { valueOfCell } from "../tables/cell-value.js";
import { refuseCategoryColumns } from "./category-columns.js";
import { findCriterionColumns } from "./criterion-columns.js";
import { crowdSettings } from "./crowd-batch.js";
import { isMeasure, isQuestion, ownerOfReasons } from "./headings.js";
import { findItemColumns, nameRespondents } from "./item-columns.js";
import { completeLong, isLong, readAsLong } from "./long.js";
import { columnKey, columnLabels, FIELDS, tidy } from "./names.js";
import { findOrientation } from "./orientation.js";
import { has, MAP_IT, missingColumn, type Plan, planColumns, repeated, UNNUMBERED, type WideColumn } from "./plan.js";
import { ambiguous, type Planning, release } from "./planning.js";
import { type Profile, profileOf } from "./profile.js";
import { findRaterColumns } from "./rater-columns.js";
import type { Sample } from "./sample.js";
import { checkStatusColumn } from "./status-column.js";

const FINDERS: Partial<Record<Layout, (planning: Planning, candidates: Profile[]) => WideColumn[]>> = {
  "rater-columns": findRaterColumns,
  "criterion-columns": findCriterionColumns,
  "item-columns": findItemColumns,
};

/** A plan that has every column which its table needs: by the entry, by the headings, and then by what the cells hold. */
export async function completePlan(draft: Draft, sheet: Sheet, sample: Sample, given: FileEntry): Promise<Plan> {
  if (given.table === "ratings" && sample.positions.length === 0 && draft.manifest.files.length === 0)
    throw new DataError(`${sheet.file} has a header, but no ratings under it.`);
  const entry = { ...given, ...crowdSettings(sheet, sample, given) };
  const plan = planColumns(sheet, entry);
  const planning = { draft, sheet, entry, plan, sample };
  if (entry.table === "ratings") {
    if (isLong(planning)) completeLong(planning, await profilesOf(planning));
    else await completeWide(planning);
    await checkStatusColumn(draft, sheet, plan);
  } else if (!has(plan, FIELDS[entry.table][0])) throw missingColumn(sheet, FIELDS[entry.table][0]);
  enforceLimit("facets", plan.facets.size, sheet.file, "Leave out the columns that are not needed.");
  return plan;
}

async function completeWide(planning: Planning): Promise<void> {
  const { sheet, entry, plan } = planning;
  if (entry.wide && (has(plan, "rating") || has(plan, "reply"))) {
    throw ambiguous(
      planning,
      "it has both a column named for the rating and several columns of ratings.",
      `Leave one out ${MAP_IT}.`,
    );
  }
  await setTotalsAside(planning);
  const listed = plan.wide.map(({ name, column }) => profileOf(planning.sample, name, column));
  const settled =
    entry.wide && has(plan, "item") ? (has(plan, "rater") ? "criterion-columns" : "rater-columns") : undefined;
  const layout = entry.layout ?? settled ?? findOrientation(planning, [...(await profilesOf(planning)), ...listed]);
  if (!entry.wide) {
    const columns = await profilesOf(planning);
    const candidates = columns.filter(({ name }) => !isMeasure(name) && ownerOfReasons(name) === undefined);
    if (layout !== "item-columns") refuseCategoryColumns(planning, candidates);
    plan.wide = FINDERS[layout]?.(planning, candidates) ?? [];
    const several =
      plan.wide.length > 1 ||
      has(plan, "reference") ||
      plan.wide.some(({ name }) => layout === "item-columns" && isQuestion(name));
    if (readAsLong(planning, layout, several, columns)) return;
  }
  plan.layout = layout;
  claimWideColumns(plan);
  if (layout === "item-columns") return nameRespondents(planning);
  if (!has(plan, "item")) plan.made.set("item", `'Row ' || (${sheet.position})::VARCHAR`);
  if (layout === "criterion-columns" && has(plan, "criterion")) {
    throw ambiguous(
      planning,
      `its rows name their item, rater and criterion, so ${quote(plan.wide[0].name)} cannot stand for one.`,
    );
  }
  if (layout === "criterion-columns" && !has(plan, "rater")) plan.made.set("rater", UNNUMBERED);
  const headings = plan.wide.filter(({ as }) => !as).map(({ column }) => tidy(sheet.header[column]));
  const twice = headings.find((name, index) => headings.indexOf(name) < index);
  if (twice) throw repeated(sheet.file, twice);
}

/** Rows of totals would hide what the columns are to each other. They are left out for good later. */
async function setTotalsAside(planning: Planning): Promise<void> {
  const { draft, sheet, plan, sample } = planning;
  const ids = plan.fields.get("item") ?? plan.fields.get("rater") ?? [0];
  const ratings = [...plan.facets].flatMap(([name, column]) =>
    !ids.includes(column) && profileOf(sample, name, column).numeric ? [column] : [],
  );
  const totals = await findSummaries(draft.db, sheet, sample, { ids, ratings });
  const blank = sample.keys(ratings.length > 0 ? [...sheet.header.keys()].slice(1) : [...sheet.header.keys()]);
  const notes = sample.positions.filter((_, row) => blank[row] === "");
  const headers = sample.positions.filter((_, row) =>
    sheet.header.every((name, column) => tidy(name) === sample.texts(column)[row]),
  );
  planning.sample = sample.without([...totals.map(({ position }) => position), ...notes, ...headers]);
}

/** The columns that have no role yet. One that the sample of a large sheet finds empty is looked at further. */
async function profilesOf({ draft, sheet, plan, sample, entry }: Planning): Promise<Profile[]> {
  const profiles: Profile[] = [];
  const labels = columnLabels(sheet.header);
  const rating = has(plan, "rater") || entry.columns.rating ? [] : (plan.fields.get("rating") ?? []);
  const open = [...plan.facets].filter(([name]) => !Object.hasOwn(entry.columns, name)).map(([, column]) => column);
  for (const column of [...open, ...rating].sort((a, b) => a - b)) {
    const profile = profileOf(sample, labels[column], column);
    if (profile.filled > 0 || !sample.gap) {
      profiles.push(profile);
      continue;
    }
    const cells = await draft.db.query<{ cell: string }>(
      `SELECT trim(c${column}) AS cell FROM ${sheet.table} WHERE c${column} <> '' LIMIT 200`,
    );
    profiles.push({
      ...profileOf(
        sample,
        labels[column],
        column,
        cells.map(({ cell }) => valueOfCell(cell)),
      ),
      values: profile.values,
    });
  }
  return profiles;
}

/** Takes the wide columns, and the reasons that stand beside them ("gpt reason"), out of the facets. */
function claimWideColumns(plan: Plan): void {
  const owners = new Map(
    plan.wide.flatMap((wide) =>
      [columnKey(wide.name).replace(/(?: \/)? (?:score|rating|label|verdict)$/, ""), columnKey(wide.name)].map(
        (key) => [key, wide],
      ),
    ),
  );
  for (const { column } of plan.wide) release(plan, column);
  for (const [name, column] of plan.facets) {
    const owner = owners.get(ownerOfReasons(name) ?? "");
    if (!owner) continue;
    owner.rationale = column;
    plan.facets.delete(name);
  }
}
