import { byArticle, byAuthor, TOGETHER } from "../analysis/grouping.js";
import { FAILING, hasResponses, responseSides, responseTable, SPLIT } from "../analysis/responses.js";
import { perSelection } from "../selection/per-selection.js";
import { shareInterval } from "../statistics/interval.js";
import { jackknife } from "../statistics/jackknife.js";
import type { Sums } from "../statistics/sums.js";
import { ratio } from "../statistics/value.js";
import * as column from "./columns.js";
import { table } from "./table.js";

interface Written {
  author: string;
  article: string | null;
  sums: Sums;
}

const cases = perSelection((selection): Written[] => {
  const { raters, articles, authors } = selection.catalogue;
  if (!hasResponses(selection.criterion)) return [];
  const sides = responseSides(selection);
  const overall = responseTable(selection, sides, byAuthor(selection), TOGETHER);
  const each = responseTable(selection, sides, byAuthor(selection), byArticle(selection));
  return [
    ...authors.map((author) => ({ author: raters[author].id, article: null, sums: overall.cell(author) })),
    ...authors.flatMap((author) =>
      articles.map(({ id }, at) => ({
        author: raters[author].id,
        article: id,
        sums: each.cell(author * articles.length + at),
      })),
    ),
  ].filter(({ sums }) => sums.count > 0);
});

export const responses = table(cases, {
  name: "responses",
  about: "How many of each author's responses fail, on each article; with no article, on all",
  perMethod: true,
  columns: {
    author: column.rater("Author", ({ author }) => author),
    article: column.article("Article", ({ article }) => article, "All"),
    responses: column.count("Responses", ({ sums }) => sums.count),
    failing: column.count("Failing", ({ sums }) => sums.total[FAILING]),
    split: column.count("Split", ({ sums }) => sums.total[SPLIT]),
    share: column.shareEstimate("Share that fails", ({ sums }) =>
      shareInterval(
        jackknife(sums, (row) => ratio(row[FAILING], row[0])),
        sums.count,
      ),
    ),
  },
});
