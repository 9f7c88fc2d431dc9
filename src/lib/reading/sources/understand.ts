import { DataError } from "../../study/errors.js";
import { FILE_TABLES, type FileEntry } from "../../study/files.js";
import { completePlan } from "../columns/complete-plan.js";
import { columnKey, type Field, LIKELY_NAMES } from "../columns/names.js";
import { has, type Plan, planColumns } from "../columns/plan.js";
import { assign } from "../columns/planning.js";
import { rolesOf, withRoles } from "../columns/roles.js";
import type { Draft } from "../draft.js";
import { idOfFile } from "../file-id.js";
import type { Sheet } from "../formats/sheet.js";
import { isRaterName } from "../kinds/evidence.js";
import { namesModel, namesRater } from "../kinds/rater-names.js";
import { AmbiguityError } from "../problems.js";
import type { Source } from "../tables/source.js";
import type { FileContext, OpenSheet, SheetChoice } from "./study-file.js";

export type Understood = Pick<Source, "entry" | "plan">;

/** A sheet's plan: the one that is found, and then the one with the user's changes. */
export async function understand(
  draft: Draft,
  open: OpenSheet,
  file: FileContext,
  { table, layout, roles = {}, settings }: SheetChoice = {},
): Promise<Understood> {
  const { sheet, reading, sample } = open;
  const entry: FileEntry = { ...file.entry, ...settings, layout: layout ?? file.entry.layout };
  const name = reading.tab ?? idOfFile(file.name);
  const found = await firstThatFits(draft, open, entry, table ? [{ table }] : guessesFor(draft, file, name, sheet));
  const plan = found instanceof DataError ? partialPlan(sheet, entry) : found.plan;
  reading.columns = rolesOf(sheet, plan);
  if (Object.keys(roles).length > 0) {
    const base = found instanceof DataError ? { ...entry, table: table ?? entry.table } : found.entry;
    const reshapes = Object.values(roles).some((role) => ["item", "rater", "rating", "reply"].includes(role));
    const kept = reshapes || found instanceof DataError || plan?.layout === "long" ? undefined : plan?.layout;
    const changed = { ...base, ...withRoles(sheet, plan, roles), layout: layout ?? kept };
    for (const column of reading.columns) if (Object.hasOwn(roles, column.name)) column.role = roles[column.name];
    return { entry: changed, plan: await completePlan(draft, sheet, sample, changed) };
  }
  if (found instanceof DataError) throw found;
  if (file.guess === "init") takeLikelyNames(found);
  // Each judge's file may call its one column "prediction".
  const [only, ...more] = found.plan.layout === "rater-columns" ? found.plan.wide : [];
  if (file.guess && !file.alone && only && more.length === 0 && namesModel(name) && !namesModel(only.name))
    only.as = { rater: name };
  return found;
}

/** What a sheet may hold, the likeliest first. A file or sheet called "articles" most likely holds them. */
function guessesFor(
  draft: Draft,
  { guess, alone }: FileContext,
  name: string,
  { header }: Sheet,
): Partial<FileEntry>[] {
  if (!guess || (alone && guess === "bare")) return [{}];
  const named = FILE_TABLES.filter((table) => columnKey(name).split(" ").includes(table)).map((table) => ({ table }));
  const own = { set: { rater: name } };
  const isOwn = isRaterName(draft, name) && !header.some((heading) => isRaterName(draft, heading));
  return [...named, ...(isOwn ? [own, {}] : [{}, own]), { table: "items" }, { table: "articles" }, { table: "raters" }];
}

/** Or else why the sheet is no table of ratings. */
async function firstThatFits(
  draft: Draft,
  { sheet, sample }: OpenSheet,
  given: FileEntry,
  guesses: Partial<FileEntry>[],
): Promise<Understood | DataError> {
  let fault: DataError | undefined;
  for (const guess of guesses) {
    const entry = { ...given, ...guess, set: { ...guess.set, ...given.set } };
    try {
      const plan = await completePlan(draft, sheet, sample, entry);
      if (guesses.length === 1 || isConvincing(sheet, given, entry, plan)) return { entry, plan };
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      if (entry.table === "ratings" && error instanceof AmbiguityError) return error;
      if (guesses.length === 1 || (entry.table === "ratings" && !guess.set)) fault ??= error;
    }
  }
  return fault ?? new DataError(`${sheet.file} holds no table that is known.`);
}

/** A sheet of ratings that was not understood still has items, and perhaps articles, but it is no list of them. */
function isConvincing(sheet: Sheet, given: FileEntry, { table, set }: FileEntry, plan: Plan): boolean {
  const asRatings = partialPlan(sheet, given);
  if (table === "items")
    return !(asRatings && has(asRatings, "rater")) && [...plan.facets.keys()].filter(namesRater).length < 2;
  if (table === "articles") return has(plan, "title") || has(plan, "text");
  if (table === "raters")
    return (
      (["kind", "name", "family"] as const).some((field) => has(plan, field)) &&
      (has(plan, "kind") || !asRatings?.fields.has("item"))
    );
  return set.rater === given.set.rater || plan.fields.has("item");
}

/** What the headings alone say. */
function partialPlan(sheet: Sheet, entry: FileEntry): Plan | undefined {
  try {
    return planColumns(sheet, entry);
  } catch (error) {
    if (error instanceof DataError) return undefined;
    throw error;
  }
}

function takeLikelyNames({ plan, entry: { table } }: Understood): void {
  for (const [field, names] of Object.entries(LIKELY_NAMES) as [Field, string[]][]) {
    const fits = table === "ratings" || (table === "items" && field !== "rationale");
    const found = [...plan.facets].find(([name]) => names.includes(columnKey(name)));
    if (fits && found && !has(plan, field)) assign(plan, field, found[1]);
  }
}
