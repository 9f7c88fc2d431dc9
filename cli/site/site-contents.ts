import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { UnreachableError } from "../../loaders/sources/source-errors.js";
import type { LoadOptions } from "../../loaders/study-context.js";
import type { FoundStudy } from "./find-studies.js";
import type { StudySummary } from "./study-summary.js";

/** A paper's own figures get a page if this file lies beside the studies' folders. */
const REPORTED = "reported.yaml";

/** What the pages outside any study are made of. */
export interface SiteContents {
  /** Real studies first, then pilots, then the simulated. */
  studies: StudySummary[];
  /** The titles of those whose sources could not be reached. */
  missing: string[];
  /** The file of the paper's figures. */
  reported?: string;
}

/** Summarises each study in turn. An optional one that is out of reach is left out. */
export async function gatherStudies(
  found: FoundStudy[],
  log: LoadOptions["log"],
  summaryOf: (study: FoundStudy) => Promise<StudySummary>,
): Promise<SiteContents> {
  const studies: StudySummary[] = [];
  const missing: string[] = [];
  for (const study of found) {
    try {
      studies.push(await summaryOf(study));
    } catch (error) {
      if (!(error instanceof UnreachableError && study.manifest?.optional && found.length > 1)) throw error;
      log(`Left out "${study.title}". ${error.message}`);
      missing.push(study.title);
    }
  }
  const rank = ({ simulated, badge }: StudySummary): number => (simulated ? 2 : Number(badge !== undefined));
  const beside = found.flatMap(({ path, manifest }) => (manifest ? [resolve(path, "..", REPORTED)] : []));
  return { studies: studies.sort((a, b) => rank(a) - rank(b)), missing, reported: beside.find(existsSync) };
}
