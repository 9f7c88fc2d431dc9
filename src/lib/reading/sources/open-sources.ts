import { DataError } from "../../study/errors.js";
import type { FileEntry } from "../../study/files.js";
import { layoutOf } from "../columns/plan.js";
import { rolesOf, settingsOf } from "../columns/roles.js";
import type { Draft } from "../draft.js";
import type { Host } from "../formats/input.js";
import { openFile } from "../formats/open-file.js";
import { EarlierFiles } from "../importers/earlier-files.js";
import { problemsOf } from "../problems.js";
import type { SheetReading } from "../reading.js";
import type { Source } from "../tables/source.js";
import { tidyRows } from "../tables/tidy-rows.js";
import { chooseSheets } from "./choose-sheets.js";
import { markPreview, takePreview } from "./preview.js";
import type { StudyFile } from "./study-file.js";

/** Tries every file before it stops, so that one run reports on them all. */
export async function openSources(draft: Draft, host: Host, files: StudyFile[]): Promise<Source[]> {
  const sources: Source[] = [];
  const earlier = new EarlierFiles();
  let failed = false;
  for (const file of files) {
    const input = await file.open();
    const listed = draft.reading.sheets.length;
    const entry = { ...file.entry, encoding: file.entry.encoding ?? draft.options.encoding };
    try {
      const { sheets, imported, format, encoding } = await openFile(host, input, entry, earlier);
      for (const note of imported?.notes ?? []) draft.note(note);
      draft.suggestCriteria(imported?.criteria ?? []);
      const readings: SheetReading[] = [];
      for (const sheet of sheets) {
        const tab = sheets.length > 1 || entry.sheet !== undefined ? sheet.tab : undefined;
        const preview = draft.options.preview ? await takePreview(draft.db, sheet) : undefined;
        const own = { ...entry, sheet: tab ?? entry.sheet };
        readings.push({
          file: input.name,
          tab,
          format,
          encoding,
          columns: rolesOf(sheet),
          leftOut: [],
          entry: own,
          preview,
        });
      }
      draft.reading.sheets.push(...readings);
      // An importer has already unfolded the columns that "wide" names.
      const left = imported ? { ...entry, wide: undefined } : entry;
      const context = {
        ...file,
        entry: left,
        name: input.name,
        alone: files.length === 1,
        imported: imported !== undefined,
      };
      for (const chosen of await chooseSheets(draft, sheets, readings, context)) {
        const source: Source = { index: sources.length, ...chosen };
        await tidyRows(draft, source);
        sources.push(source);
        recordSource(source, imported ? { ...entry, format } : undefined);
      }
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
  return sources;
}

/** Brings a source's reading up to date with its plan. A tool's output needs no settings but its format. */
function recordSource({ sheet, entry, plan, reading }: Source, tool?: Partial<FileEntry>): void {
  reading.table = entry.table;
  reading.layout = entry.table === "ratings" ? layoutOf(plan) : undefined;
  reading.columns = rolesOf(sheet, plan);
  reading.entry = { ...entry, sheet: reading.entry.sheet, ...(tool ?? settingsOf(sheet, plan, reading.layout)) };
  markPreview(reading);
}
