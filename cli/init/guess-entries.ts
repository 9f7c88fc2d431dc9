import { basename } from "node:path";
import { idOfFile } from "../../src/lib/reading/bare-study.js";
import { columnKey, type Field, isUnnamed } from "../../src/lib/reading/columns/names.js";
import { has, type Plan, planColumns } from "../../src/lib/reading/columns/plan.js";
import { findRaterColumn, findWideColumns } from "../../src/lib/reading/columns/wide.js";
import type { Draft } from "../../src/lib/reading/draft.js";
import type { Host, Input } from "../../src/lib/reading/formats/input.js";
import { openFile } from "../../src/lib/reading/formats/open-file.js";
import type { Sheet } from "../../src/lib/reading/formats/sheet.js";
import { quote, quoteAll } from "../../src/lib/reading/problems.js";
import { completePlan } from "../../src/lib/reading/tables/choose-source.js";
import { DataError } from "../../src/lib/study/errors.js";
import { FILE_TABLES, type FileEntry, fileSchema } from "../../src/lib/study/files.js";

/** The settings of one entry under `files:`, without its place, and what to tell the user above it. */
export interface GuessedEntry {
  settings: Partial<FileEntry>;
  comments: string[];
  /** A sheet that is only mentioned, as it holds no table. */
  skipped?: boolean;
}

/** A bare file keeps these as facets. A manifest shows the guess, where it can be corrected. */
const LIKELY_NAMES: Partial<Record<Field, string[]>> = {
  article: ["article id", "principle", "norm", "topic"],
  rationale: ["reason", "reasoning", "explanation", "justification", "comment", "comments", "notes", "note"],
  reference: ["gold", "gold label", "ground truth", "answer key"],
};

function entryOf(settings: Partial<FileEntry>): FileEntry {
  return fileSchema.parse({ path: "-", ...settings });
}

/** What a file holds: an entry for each of its sheets. */
export async function guessEntries(draft: Draft, host: Host, input: Input): Promise<GuessedEntry[]> {
  const stem = idOfFile(basename(input.name));
  const { sheets, imported } = await openFile(host, input, entryOf(hintOf(stem) ?? {}));
  if (imported) {
    const comments = [
      `Output of ${imported.format}. "articleField:" names the field of your own that holds the article.`,
    ];
    return [{ settings: { format: imported.format }, comments }];
  }
  const entries: GuessedEntry[] = [];
  for (const sheet of sheets) {
    const tab = sheets.length > 1 ? sheet.tab : undefined;
    const { settings, comments, skipped } = await guessEntry(draft, sheet, tab ?? stem);
    entries.push({ settings: { sheet: tab, ...settings }, comments, skipped });
    await draft.db.run(`DROP TABLE ${sheet.table}`);
  }
  // With no table at all, the first sheet stays in the manifest for the user to map.
  if (entries.every(({ skipped }) => skipped)) entries[0].skipped = false;
  return entries;
}

/** A file or sheet called "articles" most likely holds them. */
function hintOf(name: string): Partial<FileEntry> | undefined {
  const table = FILE_TABLES.find((table) => columnKey(name).split(" ").includes(table));
  return table && { table };
}

async function guessEntry(draft: Draft, sheet: Sheet, name: string): Promise<GuessedEntry> {
  const candidates: (() => Promise<Partial<FileEntry> | undefined> | Partial<FileEntry> | undefined)[] = [
    () => hintOf(name),
    () => ({}),
    () => ({ set: { rater: name } }),
    () => criteriaInColumns(draft, sheet),
    () => (namesRaters(planColumns(sheet, entryOf({}))) ? undefined : { table: "items" }),
    () => ({ table: "articles" }),
    () => (planColumns(sheet, entryOf({})).fields.has("item") ? undefined : { table: "raters" }),
  ];
  const columns = `Columns: ${quoteAll(
    sheet.header.filter((column) => !isUnnamed(column)),
    40,
  )}.`;
  for (const candidate of candidates) {
    try {
      const settings = await candidate();
      if (!settings) continue;
      const plan = await completePlan(draft, sheet, entryOf(settings));
      // A file of annotations may well have an "article" column, but it is no list of articles.
      if (settings.table === "articles" && !has(plan, "title") && !has(plan, "text")) continue;
      const comments = settings.set ? [columns, `No column names the rater, so it is ${quote(name)}.`] : [columns];
      return { settings: { ...settings, ...spellOut(sheet, plan, settings) }, comments };
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
    }
  }
  const todo = 'TO DO: say which is which, with "columns: {item: …, rater: …, rating: …}" or "wide: […]".';
  return { settings: {}, comments: [columns, todo], skipped: true };
}

function namesRaters(plan: Plan): boolean {
  return has(plan, "rater") || findRaterColumn(plan) !== undefined;
}

/** A row for each item and rater, and a column for each thing that was asked. */
async function criteriaInColumns(draft: Draft, sheet: Sheet): Promise<Partial<FileEntry> | undefined> {
  const rater = findRaterColumn(planColumns(sheet, entryOf({})));
  const columns: FileEntry["columns"] = rater ? { rater } : {};
  const plan = planColumns(sheet, entryOf({ columns }));
  const wide = has(plan, "rater") ? await findWideColumns(draft.db, sheet, plan) : [];
  return wide.length > 0 ? { columns, wide: wide.map(({ name }) => name) } : undefined;
}

function spellOut(sheet: Sheet, plan: Plan, { table = "ratings", ...given }: Partial<FileEntry>): Partial<FileEntry> {
  const columns = { ...Object.fromEntries(plan.guessed), ...given.columns };
  for (const [field, names] of Object.entries(LIKELY_NAMES)) {
    const fits = table === "ratings" || (table === "items" && field !== "rationale");
    const found = [...plan.facets.values()]
      .map((column) => sheet.header[column].trim())
      .find((name) => names.includes(columnKey(name)));
    if (fits && found && !has(plan, field as Field)) columns[field] = found;
  }
  return {
    table: table === "ratings" ? undefined : table,
    columns: Object.keys(columns).length > 0 ? columns : undefined,
    wide: plan.wide.length > 0 ? plan.wide.map(({ name }) => name) : undefined,
  };
}
