import { join } from "node:path";
import { SCORE_COLUMNS, type ViewInfo, viewsOf } from "../../../src/components/notebook/dictionary.js";
import type { Store } from "../../../src/lib/store/store.js";
import type { Catalogue } from "../../../src/lib/study/catalogue.js";
import { datasetMetadata } from "../../../src/page/dataset-metadata.js";
import { writeTo } from "../build-cache.js";
import { MAX_FILE_BYTES } from "../output.js";
import { writeResearchPage } from "../research-page.js";
import type { StudyPlace } from "../study-pages.js";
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

/** Writes `download/` and its page from the stored tables alone, so they hold nothing that the study withholds. */
export async function writeDownloads(store: Store, place: StudyPlace): Promise<void> {
  const { catalogue } = store;
  const [folder, url] = [join(place.folder, "download"), place.site.url && `${place.site.url}${place.slug}/`];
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
  await writeResearchPage(catalogue, place, {
    file: "data",
    title: "Download the data",
    lead: "The study's tables as Parquet and CSV, with what each column means and where it came from.",
    body: dataPageHtml(catalogue, tables, url),
    dataset: datasetMetadata(catalogue, url, files),
  });
}
