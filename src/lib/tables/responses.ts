import { byArticle, TOGETHER } from "../analysis/grouping.js";
import {
  byWriter,
  FAILING,
  failingNetOfRaters,
  failingShare,
  hasResponses,
  ratedBy,
  responseParts,
  responseTable,
  SPLIT,
} from "../analysis/responses.js";
import { authorsOf } from "../analysis/systems.js";
import { perSelection } from "../selection/per-selection.js";
import type { Selection } from "../selection/selection.js";
import { interval } from "../statistics/interval.js";
import { transformed } from "../statistics/jackknife.js";
import type { Sums } from "../statistics/sums.js";
import type { Estimate } from "../statistics/value.js";
import * as column from "./columns.js";
import { table } from "./table.js";

interface Counted {
  sums: Sums;
}

interface Written extends Counted {
  author: number;
  article: string | null;
}

const COUNTS = {
  rated_by: column.text("Rated by", (_: Counted, selection) => ratedBy(selection)),
  responses: column.count("Responses", ({ sums }: Counted) => sums.count),
  failing: column.count("That fail", ({ sums }: Counted) => sums.total[FAILING]),
  split: column.count("Split", ({ sums }: Counted) => sums.total[SPLIT]),
  share: column.shareEstimate("Share", ({ sums }: Counted) => failingShare(sums)),
};

const written = perSelection((selection): Written[] => {
  const { articles, authors } = selection.catalogue;
  if (!hasResponses(selection.criterion)) return [];
  const overall = responseTable(selection, byWriter(selection));
  const each = responseTable(selection, byWriter(selection), byArticle(selection));
  return [
    ...authors.map((_, author) => ({ author, article: null, sums: overall.cell(author) })),
    ...authors.flatMap((_, author) =>
      articles.map(({ id }, at) => ({ author, article: id, sums: each.cell(author * articles.length + at) })),
    ),
  ].filter(({ sums }) => sums.count > 0);
});

/** An adjusted share can fall just outside 0 to 1. */
const adjustedShares = perSelection((selection): Estimate[] =>
  failingNetOfRaters(selection, ratedBy(selection)).map((share) => {
    const shift = Math.min(1, Math.max(0, Number(share.value))) - Number(share.value);
    return interval(
      transformed(share, (value) => value + shift),
      [0, 1],
    );
  }),
);

export const responses = table(written, {
  name: "responses",
  about: "How many of each author's responses are on the failing side, on each article; with no article, on all",
  perMethod: true,
  columns: {
    author: column.rater("Author", ({ author }: Written, selection) => authorsOf(selection)[author].id),
    article: column.article("Article", ({ article }: Written) => article, "All"),
    ...COUNTS,
    adjusted: column.shareEstimate("With the same raters", ({ author, article }: Written, selection) =>
      article === null ? adjustedShares(selection)[author] : undefined,
    ),
  },
});

interface Total extends Counted {
  facet: string | null;
  value: string | null;
}

async function totals(selection: Selection): Promise<Total[]> {
  if (!hasResponses(selection.criterion)) return [];
  const all = { facet: null, value: null, sums: responseTable(selection, TOGETHER).cell(0) };
  const parts = await responseParts(selection);
  if (!parts) return all.sums.count > 0 ? [all] : [];
  const { facet, value, other = null, most, rest } = parts;
  return [all, { facet: facet.key, value, sums: most }, { facet: facet.key, value: other, sums: rest }];
}

export const responseTotals = table(totals, {
  name: "response-totals",
  about: "The same over all authors; and, where a facet's value stands out, for that value and for the rest",
  perMethod: true,
  columns: {
    facet: column.field("Facet", ({ facet }: Total) => facet, "None"),
    value: column.text("Value", ({ value }: Total) => value, "Any other"),
    ...COUNTS,
  },
});
