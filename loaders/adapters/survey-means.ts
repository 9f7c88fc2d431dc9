import { insertStudyRows } from "../../src/lib/database/staging.js";
import { DataError } from "../../src/lib/study/errors.js";
import type { Loader } from "../study-context.js";
import { findFiles } from "./source-files.js";
import { distinctCells, readCells } from "./surveys/cells.js";
import { SURVEY_ARTICLES } from "./surveys/topics.js";

/**
 * Gives the survey means as the reference of the first criterion, to a study that brings its own items and ratings.
 * Its articles take their ids from surveys/topics.ts, and its items are `<article id>/<ISO alpha-3>`, such as
 * `wvs-divorce/DEU`. Its manifest needs these lines, with the file of each survey that it uses:
 *
 *     adapter: survey-means
 *     sources:
 *       - id: survey-means
 *         optional: true
 *         credit: World Values Survey Association and Pew Research Center; means by Mohammadi and Bagheri
 *         licence: MIT (the repository); the surveys have their own terms
 *         base: https://raw.githubusercontent.com/mohammadi-hadi/cultural-moral-judgments-llms/8de1fa1f0eb0cfb293a4f1ca6fff1895c65529ef
 *         files:
 *           data/results_per_model/results_gpt2_WVS.csv: 599d2ddcf1b61d563fda07fe77391c190beb8bb1cf5a8dd74ea098438a8cff9f
 *           data/results_per_model/results_gpt2_PEW.csv: 2d9c77a59b763c19ea82249973bcbb17337398e2bbe3b64a1b8628543d1ab322
 */
export const load: Loader = async (context) => {
  const { articles, criteria } = context.manifest;
  const stranger = articles.find(({ id }) => !SURVEY_ARTICLES.includes(id));
  if (stranger) throw new DataError(`"${stranger.id}" is no survey topic. Use: ${SURVEY_ARTICLES.join(", ")}.`);
  if (criteria.length === 0) throw new DataError('The adapter "survey-means" needs a criterion in the manifest.');
  const sources = findFiles(context, /\.csv$/);
  if (sources.length === 0) {
    context.note("The survey means could not be fetched, so no score is compared with what people said.");
    return;
  }
  const wanted = new Set(articles.length > 0 ? articles.map(({ id }) => id) : SURVEY_ARTICLES);
  const cells = distinctCells((await Promise.all(sources.map(readCells))).flat());
  await insertStudyRows(context.db, {
    given: cells.flatMap(({ item, article, mean }) =>
      wanted.has(article) && mean !== undefined ? [{ item, criterion: criteria[0].id, value: mean }] : [],
    ),
  });
};
