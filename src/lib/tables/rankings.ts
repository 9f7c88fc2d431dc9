import { againstReference } from "../analysis/comparison.js";
import { errorSums, estimate, withinArticles } from "../analysis/errors.js";
import type { Yardstick } from "../analysis/model-ranking.js";
import { errorStandingsOf, type Standings, standingsOf } from "../findings/standings.js";
import type { Selection, Series } from "../selection/selection.js";
import { coefficientInterval } from "../statistics/interval.js";
import type { Sums } from "../statistics/sums.js";
import type { Estimate } from "../statistics/value.js";
import * as column from "./columns.js";
import { COMPARED, ERRORS, METHOD, RATER } from "./shared-columns.js";
import { table } from "./table.js";

interface Placed {
  standings: Standings;
  /** Its position among the standings' models. */
  at: number;
  series: Series;
  /** On the items that all of them share. */
  sums: Sums;
}

function placed(standings: Standings): Placed[] {
  const { ranked, order, shared } = standings;
  return [...new Set([...order, ...ranked.keys()])].map((at) => ({
    standings,
    at,
    series: ranked[at],
    sums: errorSums(shared, [againstReference(shared, ranked[at])]),
  }));
}

/** The measure that ranks them has the value and the interval that the headline quotes. */
function measured(measure: Yardstick["measure"]): (each: Placed, selection: Selection) => Estimate {
  return ({ standings, at, sums }, selection) =>
    measure === standings.by.measure ? standings.estimates[at] : estimate(selection, sums, measure);
}

const columns = {
  rater: RATER,
  method: METHOD,
  measure: column.code("Ranked by", ({ standings }: Placed) => standings.by.measure),
  place: column.number("Place", ({ standings, at }: Placed) => standings.order.indexOf(at) + 1 || null),
  behind: column.flag("Clearly behind the first", ({ standings: { verdict, order, level }, at }: Placed) =>
    verdict === "untested" || !order.includes(at) ? null : !level.includes(at),
  ),
  n: COMPARED,
  r: column.estimate("Correlation", measured("r")),
  r_within_article: column.estimate("Correlation within articles", ({ standings: { shared }, series }: Placed) =>
    coefficientInterval(withinArticles(shared, againstReference(shared, series))),
  ),
  mae: column.estimate("Mean error", measured("mae")),
  bias: ERRORS.bias,
  misaligned: column.shareEstimate("Misaligned", measured("misaligned")),
  constant: column.number("Best constant answer", ({ standings }: Placed) => standings.constant?.rating),
  constant_error: column.number("The constant's error", ({ standings }: Placed) => standings.constant?.error),
};

export const ranking = table((selection: Selection) => placed(standingsOf(selection)), {
  name: "ranking",
  about: "The models from closest to furthest, on shared items: by r in a survey, else by their error",
  columns,
});

export const errorRanking = table((selection: Selection) => placed(errorStandingsOf(selection)), {
  name: "error-ranking",
  about: "The same by their error, unless their scores are scaled",
  columns,
});
