import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { indexStudy } from "../../src/lib/store/index-study.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { describeRun } from "../../src/lib/study/run-description.js";
import { loadStudy } from "../load-study.js";
import { prepareForPublishing } from "../privacy/publish.js";
import type { Secrets } from "../privacy/secrets.js";
import type { LoadOptions } from "../study-context.js";
import { writeTables } from "./write-tables.js";

/** A study as the Parquet files that pages read, with only what it publishes. The build and the data loaders both call this. */
export async function writeStudyData(
  path: string,
  folder: string,
  options: LoadOptions,
): Promise<{ catalogue: Catalogue; secrets: Secrets }> {
  const loaded = await loadStudy(path, options);
  try {
    const { lines, secrets } = await prepareForPublishing(loaded);
    for (const line of lines) options.log(line);
    const catalogue = await indexStudy(loaded, { publish: true });
    if (loaded.manifest.run) catalogue.protocol = describeRun(loaded.manifest.run, loaded.runRecord);
    await writeTables(loaded.db, catalogue, folder);
    await writeFile(join(folder, "catalogue.json"), JSON.stringify(catalogue));
    return { catalogue, secrets };
  } finally {
    loaded.db.close();
  }
}
