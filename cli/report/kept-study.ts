import { keyCodes } from "../../src/lib/selection/item-keys.js";
import { StudyData } from "../../src/lib/selection/study-data.js";
import type { ReadColumns } from "../../src/lib/store/store.js";
import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { reportTable } from "../../src/lib/tables/report.js";

/** What `StudyData` has read that most tables need. None of it holds an item's id or text. */
const KEPT_LOADS = /^(?:keys$|frame |failures )/;

/** Enough of a study to give most of its tables without its files, and without DuckDB. */
export interface KeptStudy {
  catalogue: Catalogue;
  /** The reading and its warnings, which are said with every table. */
  said: string[];
  loads: Map<string, unknown>;
  /** The items' codes, by the column's name, on which filters are answered. */
  codes: Record<string, Int32Array>;
}

/** A question needs more of the study than was kept. */
export class NotKept extends Error {}

/** The criteria that have been read, by their ids. */
function criteriaIn({ catalogue, loads }: Pick<KeptStudy, "catalogue" | "loads">): string[] {
  return catalogue.criteria.filter((_, index) => loads.has(`frame ${index}`)).map(({ id }) => id);
}

/** What a study has read so far, with the criteria of an `earlier` keeping. */
export async function keep(study: StudyData, said: string[], earlier?: KeptStudy): Promise<KeptStudy> {
  const { catalogue } = study;
  const criteria = [...criteriaIn({ catalogue, loads: study.loads }), ...(earlier ? criteriaIn(earlier) : [])];
  // This table reads all that is kept of a criterion.
  for (const id of new Set(criteria)) await reportTable(study, "missing", { criterion: [id] });
  const loads = new Map<string, unknown>();
  for (const [name, load] of study.loads) if (KEPT_LOADS.test(name)) loads.set(name, await load);
  const facets = catalogue.facets.map((_, index) => `facet${index}`);
  const codes = { ...(await study.keys()), ...(facets.length > 0 ? await keyCodes(study, facets) : {}) };
  return { catalogue, said, loads, codes };
}

export function reopen({ catalogue, loads, codes }: KeptStudy): StudyData {
  const absent = (): Promise<never> => Promise.reject(new NotKept());
  const read: ReadColumns = async (table, _part, names) =>
    table === "keys" && names?.every((name) => name in codes) ? codes : absent();
  const db = { run: absent, query: absent, scan: absent, insert: absent, close: (): void => undefined };
  const study = new StudyData({ catalogue, db, sorted: true, open: absent, standIn: () => read });
  for (const [name, value] of loads) study.loads.set(name, Promise.resolve(value));
  return study;
}
