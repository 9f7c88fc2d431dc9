import { literal } from "../../database/sql.js";
import { enforceLimit } from "../../study/limits.js";
import { has } from "../columns/plan.js";
import { takeDecisions } from "../decisions.js";
import type { Draft } from "../draft.js";
import type { Host } from "../formats/input.js";
import { placeRaters } from "../kinds/place-raters.js";
import { count, quote, quoteAll, ReadingError } from "../problems.js";
import { BETWEEN, keepMeanScores } from "../scales/mean-scores.js";
import { type SettledScale, settleScale } from "../scales/settle-scale.js";
import { openSources } from "../sources/open-sources.js";
import type { StudyFile } from "../sources/study-file.js";
import { answersSql, referencesSql } from "./answers.js";
import { addArticlesAndRaters } from "./articles-and-raters.js";
import { checkDecimalMark, collectCells, createCells, withReadings } from "./cells.js";
import { addItems } from "./items.js";
import { addRatings, addReferences } from "./ratings.js";
import { isUnread, readCells, reportUnread } from "./read-cells.js";
import { DEFAULT_CRITERION, type Source } from "./source.js";

/** Reads a study's files into its tables. `alone` if no other loader adds ratings. */
export async function readFiles(draft: Draft, host: Host, files: StudyFile[], alone: boolean): Promise<void> {
  const sources = await openSources(draft, host, files);
  const [answers, references] = await collectAllCells(draft, sources);
  const scales = await settleScales(draft, sources);
  const unread = await draft.db.query<{ source: number; status: string }>(
    `SELECT DISTINCT source, status FROM cells WHERE ${isUnread("word")}`,
  );
  for (const [rows, roles] of [
    [answers, "'rating', 'reply'"],
    [references, "'reference'"],
  ] as const) {
    let total = 0;
    for (const [source, sql] of rows) {
      let read = await withReadings(draft, source, sql, roles);
      const between = unread.some((found) => found.source === source.index && found.status === BETWEEN);
      if (between && rows === answers) read = await keepMeanScores(draft, read);
      rows.set(source, read);
      if (unread.some((found) => found.source === source.index))
        total += await reportUnread(draft, source, read, scales);
    }
    if (rows === references && total > 0)
      draft.note(`Left out, as not on the scale: the given reference on ${count(total, "row")}.`);
  }
  await addArticlesAndRaters(draft, sources);
  await takeDecisions(draft, answers, alone);
  await placeRaters(draft, sources);
  await addItems(draft, sources, answers);
  await addReferences(draft, sources, references);
  await addRatings(draft, sources, answers, alone);
  draft.stopIfFailed();
  if (answers.size > 0) await keepScaledScores(draft, scales);
}

async function collectAllCells(draft: Draft, sources: Source[]): Promise<[Map<Source, string>, Map<Source, string>]> {
  await createCells(draft);
  const declared = draft.manifest.criteria[0]?.id;
  const answers = new Map<Source, string>();
  for (const source of sources.filter(({ entry }) => entry.table === "ratings")) {
    answers.set(source, answersSql(source, declared ?? DEFAULT_CRITERION));
    await collectCells(draft, source, answers.get(source) as string);
  }
  const [{ total }] = await draft.db.query<{ total: number }>("SELECT coalesce(sum(n), 0) AS total FROM cells");
  enforceLimit("ratings", total, draft.id, "Split the study.");
  const rated = await criteriaOfCells(draft, sources);
  const references = new Map<Source, string>();
  for (const source of sources.filter(({ plan }) => has(plan, "reference"))) {
    if (!declared && rated.length > 1 && !has(source.plan, "criterion")) {
      throw new ReadingError(
        `${source.sheet.file}: its references could be on any of ${quoteAll(rated)}. Add a "criterion" column.`,
        { about: "columns", fix: 'Or write "set: {criterion: …}" in a manifest.' },
      );
    }
    references.set(source, referencesSql(source, declared ?? rated[0] ?? DEFAULT_CRITERION));
    await collectCells(draft, source, references.get(source) as string);
  }
  for (const source of sources) await checkDecimalMark(draft, source);
  return [answers, references];
}

/** In the order of the files, so that the first is the default. */
async function criteriaOfCells(draft: Draft, sources: Source[]): Promise<string[]> {
  const found = await draft.db.query<{ criterion: string; source: number; place: number }>(
    "SELECT criterion, min(source) AS source, min(source * 1e12 + earliest) AS place FROM cells GROUP BY 1 ORDER BY 3, 1",
  );
  enforceLimit("criteria", found.length, draft.id, "Check that the criterion column names what was asked, not items.");
  const column = ({ source, criterion }: (typeof found)[number]): number =>
    sources[source].plan.wide.findIndex(({ name, as }) => (as?.criterion ?? name) === criterion);
  return found.sort((a, b) => a.source - b.source || column(a) - column(b)).map(({ criterion }) => criterion);
}

async function settleScales(draft: Draft, sources: Source[]): Promise<Map<string, SettledScale>> {
  const scales = new Map<string, SettledScale>();
  const declared = draft.manifest.criteria.map(({ id }) => id);
  for (const criterion of await criteriaOfCells(draft, sources)) {
    if (declared.length > 0 && !declared.includes(criterion)) {
      draft.warn(
        `The files use the criterion ${quote(criterion)}, but the manifest lists ${quoteAll(declared)}. List it, or correct its spelling.`,
      );
    }
    const settled = await settleScale(draft, criterion, sources);
    await readCells(draft, criterion, settled);
    scales.set(criterion, settled);
    const rated = await draft.db.query(
      `SELECT 1 FROM cells WHERE criterion = ${literal(criterion)} AND role <> 'reference' LIMIT 1`,
    );
    if (rated.length > 0 || !settled.numeric) draft.scales.set(criterion, settled.scale);
  }
  return scales;
}

async function keepScaledScores(draft: Draft, scales: Map<string, SettledScale>): Promise<void> {
  for (const [criterion, { scaled }] of scales) {
    for (const method of scaled) {
      const where = `criterion = ${literal(criterion)} AND method = ${literal(method)}`;
      const raters = await draft.db.query<{ rater: string }>(`SELECT DISTINCT rater FROM answers WHERE ${where}`);
      draft.scaledAlready.push(...raters.map(({ rater }) => ({ rater, criterion, method })));
      draft.note(`Scores by ${quote(method)} were taken as already scaled, and are shown as given.`);
    }
  }
}
