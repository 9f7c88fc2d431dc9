import { DataError } from "../../study/errors.js";
import { FILE_TABLES, type FileEntry } from "../../study/files.js";
import { idOfFile } from "../bare-study.js";
import { completePlan } from "../columns/complete-plan.js";
import { columnKey, type Field } from "../columns/names.js";
import { has, MAP_IT, type Plan, planColumns } from "../columns/plan.js";
import { rolesOf, withRoles } from "../columns/roles.js";
import type { Draft } from "../draft.js";
import type { Sheet } from "../formats/sheet.js";
import { AmbiguityError, InvalidStudyError, problemsOf, quoteAll } from "../problems.js";
import type { SheetReading } from "../reading.js";
import type { Source } from "../tables/source.js";
import type { SheetChoice, StudyFile } from "./study-file.js";

type Chosen = Omit<Source, "index">;

interface FileContext extends StudyFile {
  name: string;
  /** Whether the study has no other file. */
  alone: boolean;
  imported: boolean;
}

/** A bare file keeps these as facets. A manifest shows the guess, where it can be corrected. */
const LIKELY_NAMES: Partial<Record<Field, string[]>> = {
  article: ["article id", "principle", "norm", "topic"],
  rationale: ["reason", "reasoning", "explanation", "justification", "comment", "comments", "notes", "note"],
};

/** The sheets of a file that hold a table, each with its plan. */
export async function chooseSheets(
  draft: Draft,
  sheets: Sheet[],
  readings: SheetReading[],
  file: FileContext,
): Promise<Chosen[]> {
  const chosen: Chosen[] = [];
  const errors: DataError[] = [];
  const choiceOf = ({ tab }: SheetReading): SheetChoice | undefined => file.choices?.find((own) => own.tab === tab);
  for (const [index, sheet] of sheets.entries()) {
    const reading = readings[index];
    const choice = choiceOf(reading);
    if (choice?.skip) {
      reading.skipped = "you chose to";
      continue;
    }
    try {
      const found = await understand(
        draft,
        sheet,
        { ...file, alone: file.alone && sheets.length === 1 },
        reading,
        choice,
      );
      chosen.push({ sheet, reading, ...found });
    } catch (error) {
      if (!(error instanceof DataError) || choice) throw error;
      errors.push(error);
    }
  }
  if (chosen.length === 0 && errors.length > 0) throw new InvalidStudyError(errors.flatMap(problemsOf));
  const rated = chosen.filter(({ entry, plan }) => entry.table === file.entry.table && !plan.constants.has("rater"));
  if (rated.length > 1 && file.guess !== "init" && !rated.some(({ reading }) => choiceOf(reading))) {
    const tabs = quoteAll(rated.map(({ sheet }) => sheet.tab ?? ""));
    throw new DataError(
      `${file.name}: the sheets ${tabs} all hold ${file.entry.table}. List each with "sheet:" ${MAP_IT}.`,
    );
  }
  for (const [index, sheet] of sheets.entries()) {
    if (chosen.some((own) => own.sheet === sheet)) continue;
    await draft.db.run(`DROP TABLE ${sheet.table}`);
    if (readings[index].skipped) continue;
    readings[index].skipped = "it holds no table that is known";
    draft.warn(`not read, as it is not a table of ${file.entry.table}. To read it, list it ${MAP_IT}.`, {
      file: sheet.file,
    });
  }
  return chosen;
}

/** The plan that is found, and then the one with the user's changes. */
async function understand(
  draft: Draft,
  sheet: Sheet,
  file: FileContext,
  reading: SheetReading,
  { table, layout, roles, settings }: SheetChoice = {},
): Promise<Pick<Source, "entry" | "plan">> {
  const entry: FileEntry = { ...file.entry, ...settings, layout: layout ?? file.entry.layout };
  const guesses = table ? [{ table }] : guessesFor(file, reading.tab ?? idOfFile(file.name));
  const found = await firstThatFits(draft, sheet, entry, guesses);
  const plan = found instanceof DataError ? partialPlan(sheet, entry) : found.plan;
  reading.columns = rolesOf(sheet, plan);
  if (roles && Object.keys(roles).length > 0) {
    const base = found instanceof DataError ? { ...entry, table: table ?? entry.table } : found.entry;
    const changed = { ...base, ...withRoles(sheet, plan, roles) };
    for (const column of reading.columns) if (Object.hasOwn(roles, column.name)) column.role = roles[column.name];
    return { entry: changed, plan: await completePlan(draft, sheet, changed) };
  }
  if (found instanceof DataError) throw found;
  if (file.guess === "init" && !file.imported) takeLikelyNames(found.plan, found.entry);
  return found;
}

/** What a sheet may hold, the likeliest first. A file or sheet called "articles" most likely holds them. */
function guessesFor({ guess, alone, imported }: FileContext, name: string): Partial<FileEntry>[] {
  if (!guess || imported || (alone && guess === "bare")) return [{}];
  const named = FILE_TABLES.filter((table) => columnKey(name).split(" ").includes(table)).map((table) => ({ table }));
  return [...named, {}, { set: { rater: name } }, { table: "items" }, { table: "articles" }, { table: "raters" }];
}

/** Or else why the sheet is no table of ratings. */
async function firstThatFits(
  draft: Draft,
  sheet: Sheet,
  given: FileEntry,
  guesses: Partial<FileEntry>[],
): Promise<Pick<Source, "entry" | "plan"> | DataError> {
  let fault: DataError | undefined;
  for (const guess of guesses) {
    const entry = { ...given, ...guess, set: { ...guess.set, ...given.set } };
    try {
      const plan = await completePlan(draft, sheet, entry);
      if (guesses.length === 1 || isConvincing(sheet, given, entry, plan)) return { entry, plan };
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      if (entry.table === "ratings") fault ??= error;
      if (entry.table === "ratings" && error instanceof AmbiguityError) return error;
    }
  }
  return fault ?? new DataError(`${sheet.file} holds no table that is known.`);
}

/** A sheet of ratings that was not understood still has items, and perhaps articles, but it is no list of them. */
function isConvincing(sheet: Sheet, given: FileEntry, { table }: FileEntry, plan: Plan): boolean {
  const asRatings = partialPlan(sheet, given);
  if (table === "items") return !asRatings || !has(asRatings, "rater");
  if (table === "articles") return has(plan, "title") || has(plan, "text");
  return table === "ratings" || !asRatings?.fields.has("item");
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

function takeLikelyNames(plan: Plan, { table }: FileEntry): void {
  for (const [field, names] of Object.entries(LIKELY_NAMES) as [Field, string[]][]) {
    const fits = table === "ratings" || (table === "items" && field !== "rationale");
    const found = [...plan.facets].find(([name]) => names.includes(columnKey(name)));
    if (!fits || !found || has(plan, field)) continue;
    plan.fields.set(field, [found[1]]);
    plan.facets.delete(found[0]);
  }
}
