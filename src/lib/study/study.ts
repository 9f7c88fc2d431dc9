import type { Database } from "../database/database.js";
import type { Reading } from "../reading/reading.js";
import type { Criterion } from "./criterion.js";
import type { Manifest } from "./manifest.js";
import type { RunRecord } from "./run-record.js";

/**
 * A validated study in the tables of `tables.ts`: ids are unique and resolve, every rating is on its criterion's
 * scale, log-probability scores are scaled, and `articles` and `raters` are stored in the order to show them.
 */
export interface LoadedStudy {
  /** The folder's or file's name. */
  id: string;
  manifest: Manifest;
  /** Those with at least one rating, the default first. */
  criteria: Criterion[];
  db: Database;
  /** What readers should know of how the data was read. Published, so never a path or a person's name. */
  notes: string[];
  /** What was taken for what. Absent only from a study that was put together in memory. */
  reading?: Reading;
  /** How the stored replies of the manifest's run were really asked. */
  runRecord?: RunRecord;
}
