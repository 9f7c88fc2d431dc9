import { join } from "node:path";
import { loadStudy } from "../../loaders/load-study.js";
import { prepareForPublishing } from "../../loaders/privacy/publish.js";
import { contents, studyFolder } from "../reading/support.js";
import { scratch } from "../support/cli.js";
import { ROOT } from "../support/environment.js";

export const CASES = join(ROOT, "tests/fixtures/publishing");

/** A study's tables as they would be published, and what the build would say. */
export async function publish(path, options = {}) {
  const study = await loadStudy(path, { log() {}, ...options });
  try {
    const { lines, secrets } = await prepareForPublishing(study);
    const result = await contents(study);
    const columns = [...new Set(result.tables.facets.map(({ name }) => name))].sort();
    return {
      ...result,
      secrets,
      columns,
      lines: lines.join("\n"),
      everything: JSON.stringify([result, study.manifest]),
    };
  } finally {
    study.db.close();
  }
}

export function publishFile(csv, options = {}) {
  return publish(join(scratch({ "r.csv": csv }), "r.csv"), options);
}

export function publishWith(manifest, csv) {
  return publish(studyFolder(`files: [{path: r.csv}]\n${manifest}`, { "r.csv": csv }));
}
