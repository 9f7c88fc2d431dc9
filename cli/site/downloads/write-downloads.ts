import { join } from "node:path";
import type { Html } from "../../../src/components/html.js";
import { SCORE_COLUMNS, type ViewInfo, viewsOf } from "../../../src/lib/store/dictionary.js";
import type { Store } from "../../../src/lib/store/store.js";
import type { Catalogue } from "../../../src/lib/study/catalogue.js";
import { writeTo } from "../build-cache.js";
import { MAX_FILE_BYTES } from "../output.js";
import type { DataFile } from "./data-file.js";
import { describeFile } from "./data-file.js";
import { dataPackage } from "./data-package.js";
import { dataPageHtml } from "./data-page.js";
import { dictionaryMarkdown } from "./dictionary-text.js";
import { provenanceRecord } from "./provenance.js";
import { type TableFiles, writeTableFiles } from "./table-files.js";

/** The notebook's views, less what a join with `items`, `raters` or `item_references` gives. */
function publicTables(catalogue: Catalogue): ViewInfo[] {
  return viewsOf(catalogue)
    .filter(({ name }) => name !== "errors")
    .map((view) => (view.name === "scores" ? { ...view, columns: SCORE_COLUMNS } : view));
}

/**
 * Writes the files to download from the stored tables alone, so they hold nothing that the study withholds.
 * `url` is the study's address, where that is known.
 */
export async function writeDownloads(
  store: Store,
  folder: string,
  url?: string,
): Promise<{ page: Html; files: DataFile[] }> {
  const { catalogue } = store;
  const tables: TableFiles[] = [];
  for (const view of publicTables(catalogue)) {
    const table = await writeTableFiles(store, view, folder, MAX_FILE_BYTES);
    if (table.rows > 0) tables.push(table);
  }
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const documents = {
    "datapackage.json": json(dataPackage(catalogue, tables, url)),
    "dictionary.md": dictionaryMarkdown(catalogue, tables),
    "provenance.json": json(provenanceRecord(catalogue)),
  };
  const files = tables.flatMap(({ parquet, csv }) => [...parquet, ...csv]);
  for (const [path, text] of Object.entries(documents)) {
    await writeTo(join(folder, path), text);
    files.push(await describeFile(folder, path));
  }
  await writeTo(join(folder, "SHA256SUMS"), files.map(({ sha256, path }) => `${sha256}  ${path}\n`).join(""));
  return { page: dataPageHtml(catalogue, tables, url), files };
}
