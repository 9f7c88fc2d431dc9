import { insertStudyRows } from "../../src/lib/database/staging.js";
import { countryName } from "../../src/lib/geography/countries.js";
import { DEFAULT_METHOD, type Rating } from "../../src/lib/study/tables.js";
import type { Loader } from "../study-context.js";
import { findFiles, numberIn, rating } from "./source-files.js";
import { distinctCells, readCells, type SurveyCell } from "./surveys/cells.js";

/** Where each kind of file keeps its scores. Log-probability differences are read raw, and scaled after loading. */
const SCORE_FILES: { pattern: RegExp; column: string; method: string; rater?: string }[] = [
  { pattern: /\/results_([^/]+)_(?:WVS|PEW)\.csv$/, column: "log_prob_diff", method: "logprob" },
  { pattern: /_gpt3\.csv$/, column: "gpt3_score_mean", method: DEFAULT_METHOD, rater: "gpt-3" },
  { pattern: /_gpt3_token_pairs\.csv$/, column: "log prob difference", method: "logprob", rater: "gpt-3" },
];

export const load: Loader = async (context) => {
  const criterion = context.manifest.criteria[0].id;
  const everyCell: SurveyCell[] = [];
  const ratings: Rating[] = [];
  for (const { pattern, column, method, rater } of SCORE_FILES) {
    for (const source of findFiles(context, pattern)) {
      for (const cell of await readCells(source)) {
        everyCell.push(cell);
        // A score that was not finite was saved as an empty cell, so that is an error and not a blank.
        const key = { item: cell.item, rater: rater ?? source.parts[0], criterion, method };
        ratings.push(rating(key, numberIn(cell.row[column])));
      }
    }
  }
  const cells = distinctCells(everyCell).sort((a, b) => b.survey.localeCompare(a.survey));
  const titles = new Map(context.manifest.articles.map(({ id, title }) => [id, title]));
  await insertStudyRows(context.db, {
    items: cells.map(({ item, article, country }) => ({
      id: item,
      article,
      country,
      title: `${countryName(country)}: ${titles.get(article) ?? article}`,
    })),
    facets: cells.map(({ item, survey }) => ({ item, name: "survey", value: survey })),
    given: cells.flatMap(({ item, mean }) => (mean === undefined ? [] : [{ item, criterion, value: mean }])),
    ratings,
  });
  const unpublished = cells.filter(({ mean }) => mean === undefined).length;
  context.note(`${unpublished} cells have no published survey mean. Their scores are kept, with no reference.`);
};
