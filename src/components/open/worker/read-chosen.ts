import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { literals } from "../../../lib/database/sql.js";
import type { WasmDatabase } from "../../../lib/database/wasm-database.js";
import { type ReadFiles, readRatingsFiles } from "../../../lib/reading/ratings-file.js";
import { StudyData } from "../../../lib/selection/study-data.js";
import { indexStudy } from "../../../lib/store/index-study.js";
import { memoryStore } from "../../../lib/store/store.js";
import { facetKeys } from "../../../lib/study/catalogue.js";
import type { Chosen } from "../chosen.js";
import { type Glance, glanceAt } from "./glance.js";

export interface OpenedStudy {
  /** The first file's name, which other files may have too. */
  name: string;
  /** The name and a digest of the files' content. */
  id: string;
  /** The facets' keys in addresses. */
  facets: string[];
  notes: string[];
  glance: Glance;
}

/** What the page shows of a reading. There is no study if an error stopped it. */
export interface Outcome extends Omit<ReadFiles, "study"> {
  study?: OpenedStudy;
}

/** Reads the files as the command line would, in place of whatever the engine held. */
export async function readChosen(db: WasmDatabase, chosen: Chosen): Promise<[Outcome, StudyData?]> {
  const files = await Promise.all(
    chosen.files.map(async ({ content, ...file }) => ({ ...file, bytes: new Uint8Array(await content.arrayBuffer()) })),
  );
  await db.run("SET schema = 'main'; DROP SCHEMA IF EXISTS opened CASCADE");
  await db.run("CREATE SCHEMA opened; SET schema = 'opened'");
  const { study: loaded, ...read } = await readRatingsFiles({ db, mount: db.mount }, files, chosen.overrides);
  if (!loaded) return [read];

  // What a browser keeps for a study, such as an arbiter's decisions, is kept under its id.
  const digests = files.map(({ bytes }) => bytesToHex(sha256(bytes))).sort();
  const id = `${loaded.id}~${bytesToHex(sha256(digests.join())).slice(0, 16)}`;
  const catalogue = await indexStudy({ ...loaded, id }, { publish: false });
  const data = new StudyData(memoryStore(db, catalogue));
  const facets = facetKeys(catalogue);
  return [{ ...read, study: { name: loaded.id, id, facets, notes: loaded.notes, glance: await glanceAt(data) } }, data];
}

/** How many of these ids are items of the study that was last read. */
export async function countItems(db: WasmDatabase, ids: string[]): Promise<number> {
  const [{ n }] = await db.query<{ n: number }>(`SELECT count(*) AS n FROM items WHERE id IN (${literals(ids)})`);
  return n;
}
