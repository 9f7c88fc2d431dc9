import { DataError } from "../../study/errors.js";
import type { FileEntry } from "../../study/files.js";
import { UNNUMBERED } from "../columns/plan.js";
import { rolesOf } from "../columns/roles.js";
import { takeSample } from "../columns/sample.js";
import { readSubheads } from "../columns/subheads.js";
import type { Draft } from "../draft.js";
import type { Host, Input } from "../formats/input.js";
import { openFile } from "../formats/open-file.js";
import type { Sheet } from "../formats/sheet.js";
import { EarlierFiles } from "../importers/earlier-files.js";
import { problemsOf } from "../problems.js";
import type { SheetReading } from "../reading.js";
import { fillArticlesDown } from "../rows/fill-down.js";
import { numberUnnamedRaters } from "../rows/unnamed-raters.js";
import type { Source } from "../tables/source.js";
import { tidyRows } from "../tables/tidy-rows.js";
import { chooseSheets } from "./choose-sheets.js";
import { markPreview, previewOf } from "./preview.js";
import type { FileContext, OpenSheet, StudyFile } from "./study-file.js";

/** What is carried from one of a study's files to the next. */
interface Progress {
  sources: Source[];
  earlier: EarlierFiles;
  /** How many unnamed raters have been numbered. */
  unnamed: number;
}

/** Tries every file before it stops, so that one run reports on them all. */
export async function openSources(draft: Draft, host: Host, files: StudyFile[]): Promise<Source[]> {
  const progress: Progress = { sources: [], earlier: new EarlierFiles(), unnamed: 0 };
  let failed = false;
  for (const file of files) {
    const input = await file.open();
    const listed = draft.reading.sheets.length;
    const entry = { ...file.entry, encoding: file.entry.encoding ?? draft.options.encoding };
    try {
      await addSources(draft, host, input, { ...file, entry, name: input.name, alone: files.length === 1 }, progress);
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      if (draft.reading.sheets.length === listed)
        draft.reading.sheets.push({ file: input.name, columns: [], leftOut: [], entry });
      for (const { message, ...more } of problemsOf(error)) draft.fail(message, more);
      failed = true;
    }
  }
  // Rows without an id are already reported. The rest can still be checked.
  if (failed) draft.stopIfFailed();
  return progress.sources;
}

async function addSources(
  draft: Draft,
  host: Host,
  input: Input,
  file: FileContext,
  progress: Progress,
): Promise<void> {
  const { entry } = file;
  const { sheets, imported, format, encoding } = await openFile(host, input, entry, progress.earlier);
  for (const note of imported?.notes ?? []) draft.note(note);
  draft.suggestCriteria(imported?.criteria ?? []);
  const opened: OpenSheet[] = [];
  for (const sheet of sheets) {
    const tab = sheets.length > 1 || entry.sheet !== undefined ? sheet.tab : undefined;
    const whole = await takeSample(draft.db, sheet);
    const leftOut = await readSubheads(draft.db, sheet, whole);
    const reading: SheetReading = {
      ...{ file: input.name, tab, format, encoding, columns: rolesOf(sheet), leftOut },
      entry: { ...entry, sheet: tab ?? entry.sheet },
      preview: draft.options.preview ? previewOf(whole, sheet.header.length) : undefined,
    };
    draft.reading.sheets.push(reading);
    opened.push({ sheet, reading, sample: whole.without(leftOut.flatMap(({ rows }) => rows)) });
  }
  const context =
    imported && sheets[0] ? { ...file, guess: undefined, entry: await importedEntry(draft, sheets[0], entry) } : file;
  for (const chosen of await chooseSheets(draft, opened, context)) {
    const source: Source = { index: progress.sources.length, ...chosen, imported: imported !== undefined };
    await tidyRows(draft, source);
    if (source.plan.made.get("rater") === UNNUMBERED)
      progress.unnamed = await numberUnnamedRaters(draft, source, progress.unnamed);
    if (!imported && source.entry.table !== "articles") await fillArticlesDown(draft, source);
    progress.sources.push(source);
    // A tool's output needs no settings but its format.
    if (imported) source.reading.entry = { ...entry, format };
    markPreview(source);
  }
}

/** An importer has already unfolded the columns that "wide" names. It leaves the rater empty where a person has no name. */
async function importedEntry({ db }: Draft, { table, header }: Sheet, entry: FileEntry): Promise<FileEntry> {
  const rater = header.indexOf("rater");
  const unnamed = rater < 0 || (await db.query(`SELECT 1 FROM ${table} WHERE c${rater} IS NULL LIMIT 1`)).length > 0;
  return { ...entry, wide: undefined, layout: unnamed && !entry.set.rater ? "unnamed-raters" : "long" };
}
