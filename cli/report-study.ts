import { loadStudy } from "../loaders/load-study.js";
import type { LoadOptions } from "../loaders/study-context.js";
import { resolveCountry } from "../src/lib/geography/countries.js";
import { StudyData } from "../src/lib/selection/study-data.js";
import { indexStudy } from "../src/lib/store/index-study.js";
import { memoryStore } from "../src/lib/store/store.js";
import { UsageError } from "../src/lib/study/errors.js";
import { stateOf } from "../src/lib/study/state.js";
import type { FlatRow } from "../src/lib/tables/rows.js";
import type { TableName } from "../src/lib/tables/table-names.js";
import { reportTable } from "../src/lib/tables/tables.js";

const OPTIONS = ["threshold", "western", "conflict", "against", "a", "b"];

/** Loads a study for questions of its own, with no files written. */
export async function openStudy(path: string, options: LoadOptions): Promise<StudyData> {
  const loaded = await loadStudy(path, options);
  return new StudyData(memoryStore(loaded.db, await indexStudy(loaded, { publish: false })));
}

export async function reportStudy(
  path: string,
  table: TableName,
  where: [string, string][],
  options: LoadOptions,
): Promise<FlatRow[]> {
  const study = await openStudy(path, options);
  try {
    if (study.catalogue.simulated) options.log("This study is simulated: its figures describe no real model.");
    const fields = ["criterion", "method", "rater", ...study.fields.map(({ key }) => key)];
    const state = stateOf(
      where.map(([typed, value]) => {
        const known = [...fields, ...OPTIONS];
        const field =
          known.find((key) => key === typed) ?? known.find((key) => key.toLowerCase() === typed.toLowerCase());
        if (!field)
          throw new UsageError(
            `This study cannot be filtered by "${typed}". Its filters: ${fields.join(", ")}. Options: ${OPTIONS.join(", ")}.`,
          );
        return [field, field === "country" || field === "western" ? (resolveCountry(value) ?? value) : value];
      }),
    );
    return await reportTable(study, table, state);
  } finally {
    study.store.db.close();
  }
}
