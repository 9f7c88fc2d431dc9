import { DataError } from "../../study/errors.js";
import { completePlan } from "../columns/complete-plan.js";
import { findDerivation, POOLED, type Series } from "../columns/derived.js";
import { NAME_THE_RATERS, raterSide } from "../columns/grid.js";
import { columnKey, type Field } from "../columns/names.js";
import { has, MAP_IT } from "../columns/plan.js";
import { rolesOf, settingsOf } from "../columns/roles.js";
import type { Draft } from "../draft.js";
import { isRaterName } from "../kinds/evidence.js";
import { AmbiguityError, InvalidStudyError, problemsOf, quoteAll, ReadingError } from "../problems.js";
import type { FileContext, OpenSheet, SheetChoice } from "./study-file.js";
import { type Understood, understand } from "./understand.js";

type Chosen = OpenSheet & Understood;

/** The sheets of a file that hold a table, each with its plan. Their readings say so, and why the others are left out. */
export async function chooseSheets(draft: Draft, sheets: OpenSheet[], file: FileContext): Promise<Chosen[]> {
  const choiceOf = ({ reading }: OpenSheet): SheetChoice | undefined =>
    file.choices?.find(({ tab }) => tab === reading.tab);
  const context = { ...file, alone: file.alone && sheets.length === 1 };
  let chosen: Chosen[] = [];
  const errors: DataError[] = [];
  for (const open of sheets) {
    const choice = choiceOf(open);
    if (choice?.skip) open.reading.skipped = "you chose to";
    try {
      if (!choice?.skip) chosen.push({ ...open, ...(await understand(draft, open, context, choice)) });
    } catch (error) {
      if (!(error instanceof DataError) || choice) throw error;
      errors.push(error);
    }
  }
  if (sheets.length > 1) chosen = chosen.filter((own) => choiceOf(own) || !isAside(draft, own, chosen));
  const doubtful = errors.filter((error) => error instanceof AmbiguityError);
  const hasRatings = chosen.some(({ entry }) => entry.table === "ratings");
  if (errors.length > 0 && (chosen.length === 0 || (doubtful.length > 0 && !hasRatings))) {
    throw new InvalidStudyError(errors.flatMap(problemsOf));
  }
  for (const own of chosen) record(own);
  if (!chosen.some(choiceOf)) await tellApart(draft, chosen, file);
  for (const { sheet, reading } of sheets.filter(({ sheet }) => !chosen.some((own) => own.sheet === sheet))) {
    await draft.db.run(`DROP TABLE ${sheet.table}`);
    if (reading.skipped) continue;
    reading.skipped = "it holds no table that is known";
    draft.warn(`not read, as it is not a table of ${file.entry.table}.`, {
      file: sheet.file,
      about: "sheet",
      fix: `To read it, list it ${MAP_IT}.`,
    });
  }
  return chosen;
}

function record({ sheet, entry, plan, reading }: Chosen): void {
  reading.table = entry.table;
  reading.layout = entry.table === "ratings" ? plan.layout : undefined;
  reading.columns = rolesOf(sheet, plan);
  reading.entry = { ...entry, sheet: reading.entry.sheet, ...settingsOf(sheet, plan) };
}

/** A summary or a codebook can pass for a table. Beside a plain table of ratings, a sheet must be plainly one too. */
function isAside(draft: Draft, chosen: Chosen, all: Chosen[]): boolean {
  const { entry, plan, sheet } = chosen;
  const { tab = "" } = sheet;
  const others = all.filter((other) => other.sheet !== sheet && other.entry.table === "ratings");
  if (others.length === 0 || columnKey(tab).split(" ").includes(entry.table)) return false;
  const gives = (...fields: Field[]): boolean => fields.some((field) => has(plan, field));
  if (entry.table === "items") return !gives("text", "title", "article", "reference", "country", "author");
  if (entry.table !== "ratings") return false;
  const namesItems = ({ header }: Chosen["sheet"], own: Chosen["plan"]): boolean =>
    own.fields.has("item") && (header.map(columnKey).includes("item") || own.guessed.has("item"));
  if (!namesItems(sheet, plan)) return others.some((other) => namesItems(other.sheet, other.plan));
  const byTab = (own: Chosen["plan"]): boolean => own.constants.has("rater");
  if (!byTab(plan) || isRaterName(draft, tab)) return false;
  return others.some((other) => !byTab(other.plan)) || sumsUp(chosen, others);
}

/** Whether a sheet that passes for one rater's holds the mean, or the like, of the other raters' sheets. */
function sumsUp(own: Chosen, others: Chosen[]): boolean {
  const itemsOf = ({ sample, plan }: Chosen): string[] => sample.keys(plan.fields.get("item") ?? []);
  const seriesOf = (chosen: Chosen): Series => {
    const [column = chosen.plan.wide[0]?.column ?? 0] = chosen.plan.fields.get("rating") ?? [];
    const values = new Map(itemsOf(chosen).map((item, row) => [item, chosen.sample.values(column)[row]]));
    return { name: chosen.sheet.tab ?? "", values: itemsOf(own).map((item) => values.get(item) ?? null) };
  };
  const found = findDerivation(seriesOf(own), others.map(seriesOf), false);
  return found?.certain === true && POOLED.includes(found.relation);
}

/**
 * Several sheets of ratings are read together if each has raters of its own. With the same raters and items, each sheet
 * is a criterion, so that nothing is pooled. Whether other sheets belong together is for the user to say.
 */
async function tellApart(draft: Draft, chosen: Chosen[], file: FileContext): Promise<void> {
  const rated = chosen.filter(({ entry, plan }) => entry.table === file.entry.table && !plan.constants.has("rater"));
  const ids = (field: "rater" | "item"): string[][] =>
    rated.map(({ plan, sample }) =>
      plan.layout === `${field}-columns`
        ? plan.wide.map(({ name, as }) => as?.[field] ?? name)
        : [...new Set(sample.keys(plan.fields.get(field) ?? []))],
    );
  const overlap = (lists: string[][]): boolean => new Set(lists.flat()).size < lists.flat().length * 0.9;
  if (rated.length < 2 || (file.entry.table === "ratings" && !overlap(ids("rater")))) return;
  const tabs = rated.map(({ sheet }) => sheet.tab ?? "");
  const plain = rated.every(
    ({ plan }) => !has(plan, "criterion") && plan.layout !== "criterion-columns" && plan.wide.every(({ as }) => !as),
  );
  if (file.entry.table !== "ratings" || !plain || !overlap(ids("item"))) {
    if (file.guess === "init") return;
    throw new ReadingError(
      `${file.name}: the sheets ${quoteAll(tabs)} all hold ${file.entry.table}. Say which to read.`,
      {
        about: "sheet",
        fix: `List each with "sheet:" ${MAP_IT}.`,
      },
    );
  }
  const [headings] = ids("rater");
  const side = rated[0].plan.layout === "rater-columns" ? raterSide(draft, [headings, tabs]) : 0;
  if (side === undefined) {
    const cause = `either its sheets (${quoteAll(tabs, 4)}) or their columns (${quoteAll(headings, 4)}) could be the raters.`;
    throw new AmbiguityError(cause, { file: file.name, about: "sheet", fix: NAME_THE_RATERS });
  }
  for (const [index, own] of rated.entries()) {
    own.entry = { ...own.entry, set: { ...own.entry.set, [side === 0 ? "criterion" : "rater"]: tabs[index] } };
    own.plan = await completePlan(draft, own.sheet, own.sample, own.entry);
    record(own);
  }
}
