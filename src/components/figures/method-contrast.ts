import { methodContrasts, methodRow } from "../../lib/analysis/alignment.js";
import type { Selection } from "../../lib/selection/selection.js";
import { clearSign, interval, testable } from "../../lib/statistics/interval.js";
import { average } from "../../lib/statistics/jackknife.js";
import { counted, withInterval } from "../../lib/text/format.js";
import { methodName, onSide } from "../../lib/text/words.js";
import type { Figure } from "../../page/page.js";
import { dot, figure, sortedRows } from "./figure.js";
import { errorsSql } from "./figure-sql.js";

export function methodContrastFigure(selection: Selection): Figure[] {
  const { catalogue } = selection;
  const contrasts = methodContrasts(selection);
  if (contrasts.length === 0) return [];
  const pairName = ({ first, second }: (typeof contrasts)[number]): string =>
    `${methodName(catalogue, first.method)} less ${methodName(catalogue, second.method)}`;
  const alike = contrasts.filter((contrast) => pairName(contrast) === pairName(contrasts[0]));
  const gap = average(alike.map(({ r }) => r.gap));
  const [first, second] = [alike[0].first, alike[0].second].map(({ method }) => methodName(catalogue, method));
  const whom = `${alike.length === 1 ? `For ${alike[0].first.name}` : `On average over ${counted(alike.length, "model")}`}${onSide(selection)}`;
  const verdict = [
    `${second} scores track the reference better than ${first} ones`,
    testable(gap)
      ? `neither ${first} nor ${second} scores are clearly better`
      : `there is too little data to compare ${first} with ${second} scores`,
    `${first} scores track the reference better than ${second} ones`,
  ][clearSign(gap) + 1];
  return figure({
    id: "methods",
    title: `${whom}, ${verdict}`,
    subtitle: `Difference in r, ${pairName(alike[0])}, on the items that have both: ${withInterval(interval(gap), "signed")}.`,
    chart: {
      type: "dots",
      axis: `r, ${pairName(alike[0])}`,
      format: "signed",
      include: [0],
      rules: [{ value: 0, label: "No difference" }],
      rows: sortedRows(
        contrasts.map((contrast) => ({
          label: alike.includes(contrast) ? contrast.first.name : `${contrast.first.name} (${pairName(contrast)})`,
          dots: [dot(interval(contrast.r.gap))],
        })),
      ),
    },
    rows: contrasts.map((contrast) => ({ name: contrast.first.name, ...methodRow(contrast) })),
    terms: ["logprob", "r", "interval"],
    sql: errorsSql(
      selection,
      ["rater", "method"],
      [...new Set(contrasts.flatMap(({ first, second }) => [first, second]))],
    ),
  });
}
