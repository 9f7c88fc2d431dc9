import { enforceLimit } from "../../study/limits.js";
import type { LoadedStudy } from "../../study/study.js";
import { finishDecisions } from "../decisions.js";
import type { Draft } from "../draft.js";
import { finishArticles, finishRaters } from "./articles-and-raters.js";
import { type Series, takeCensus } from "./census.js";
import { markOutOfScale, resolveCriteria } from "./criteria.js";
import { checkDeclared } from "./declared.js";
import { checkDanglingIds, checkDuplicates } from "./integrity.js";
import { finishItems } from "./items.js";
import { scaleRawScores } from "./min-max.js";

/** The last step of every study, whatever filled its tables: completes, scales and validates them. */
export async function finishStudy(draft: Draft, { needsRatings }: { needsRatings: boolean }): Promise<LoadedStudy> {
  const { db } = draft;
  let census = draft.census ?? (await takeCensus(db));
  if (census.some(({ unsound }) => unsound > 0)) census = await settleStatuses(draft);
  const total = census.reduce((sum, { ratings }) => sum + ratings, 0);
  enforceLimit("ratings", total, draft.id, "Split the study.");
  const methods = new Set(census.map(({ method }) => method));
  enforceLimit("methods", methods.size, draft.id, "Check that the method column names ways of scoring.");
  if (needsRatings && total === 0) {
    const fix = draft.manifest.run ? 'Collect some with "alignment-atlas run".' : "Give it a file that holds some.";
    draft.fail(`${draft.id} has no ratings. ${fix}`);
  }

  if (needsRatings) await finishDecisions(draft);
  await finishItems(draft);
  await finishArticles(draft);
  await finishRaters(draft, census);
  // A public source often gives references for more items than anyone rated.
  if (draft.manifest.adapter) await db.run("DELETE FROM given WHERE item NOT IN (SELECT id FROM items)");
  await checkDuplicates(draft, census);
  await checkDanglingIds(draft);
  draft.stopIfFailed();

  const criteria = resolveCriteria(draft, census);
  draft.raiseDoubts();
  if (needsRatings) await checkDeclared(draft, criteria, census);
  draft.stopIfFailed();
  if (await scaleRawScores(draft, criteria, census)) census = await takeCensus(db);
  for (const criterion of criteria) await markOutOfScale(draft, criterion, census);
  draft.reportReading();
  draft.reportWarnings();
  return { id: draft.id, manifest: draft.manifest, criteria, db, notes: draft.notes, reading: draft.reading };
}

/** Only an `ok` rating has a value, and that value is finite. */
async function settleStatuses(draft: Draft): Promise<Series[]> {
  await draft.storeRatings();
  await draft.db.run(`
    UPDATE ratings SET value = NULL, status = CASE WHEN status <> 'ok' THEN status WHEN value IS NULL THEN 'blank' ELSE 'error' END
    WHERE status <> 'ok' OR status IS NULL OR value IS NULL OR NOT isfinite(value)`);
  return takeCensus(draft.db);
}
