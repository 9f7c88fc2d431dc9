import { agreementEstimates, kappaEstimate, resampleKappa, tallyOf } from "../analysis/agreement.js";
import { againstRater, againstReference } from "../analysis/comparison.js";
import { yardstick } from "../analysis/like-for-like.js";
import { pairTallies } from "../analysis/pairs.js";
import { panelRows } from "../analysis/panels.js";
import { chosenOne } from "../selection/filters.js";
import { type Selection, seriesOf, withMethod } from "../selection/selection.js";
import { classScores } from "../statistics/classification.js";
import { interval } from "../statistics/interval.js";
import { difference } from "../statistics/jackknife.js";
import { kappaStandardError, WEIGHTINGS } from "../statistics/kappa.js";
import { point } from "../statistics/value.js";
import { categoryLabels } from "../study/scale.js";
import type { RichRow } from "./rows.js";

/** People are the same under every method, so they are listed with the first alone. */
function peopleListed({ method, methods, series, humans }: Selection): boolean {
  return method === methods[0] || series.filter(({ kind }) => kind === "human").length > humans.length;
}

/** Each pair once, `a` before `b` by id. A pair with no item in common has n 0 and says so. */
export function pairTable(selection: Selection): RichRow[] {
  const list = [...selection.models, ...selection.humans].sort((a, b) => (a.id < b.id ? -1 : 1));
  const rows: RichRow[] = [];
  for (const [a, b, tally] of pairTallies(selection, list)) {
    if (list[a].kind === "human" && list[b].kind === "human" && !peopleListed(selection)) continue;
    rows.push({
      a: list[a].id,
      b: list[b].id,
      n: tally.sums.count,
      ...agreementEstimates(selection, tally),
      kappa_se: point(kappaStandardError(tally)),
    });
  }
  return rows;
}

export function panelTable(selection: Selection): RichRow[] {
  return panelRows(selection).filter(({ kind }) => kind === "model" || peopleListed(selection));
}

export function yardstickTable(selection: Selection): RichRow[] {
  return yardstick(selection).models.flatMap(({ model, people, items }, slot) =>
    items === 0
      ? []
      : WEIGHTINGS.map((weighting) => ({
          rater: selection.models[slot].id,
          weighting,
          n: items,
          kappa_with_people: kappaEstimate(selection, model, weighting),
          kappa_among_people: kappaEstimate(selection, people, weighting),
          difference: interval(
            difference(resampleKappa(selection, model, weighting), resampleKappa(selection, people, weighting)),
          ),
        })),
  );
}

/** Precision, recall and F1 for each rater and category, against the reference or the rater named by `against`. */
export function classTable(selection: Selection): RichRow[] {
  const { state, catalogue, criterion, method } = selection;
  const named = chosenOne(state, "against", catalogue.raters);
  // The rater filter picks the rows, not what they are held against.
  const everyone = withMethod({ ...selection, series: seriesOf(catalogue, criterion) }, method);
  const other = [...everyone.models, ...everyone.humans].find(({ id }) => id === named?.id);
  if (named && !other) return [];
  const list = [...selection.models, ...selection.humans].filter(({ id }) => id !== named?.id);
  const comparisons = other
    ? againstRater(selection, list, other)
    : list.map((series) => againstReference(selection, series));
  const labels = categoryLabels(selection.scale);
  return list.flatMap(({ id }, slot) => {
    const tally = tallyOf(selection, comparisons[slot]);
    return tally.sums.count === 0
      ? []
      : classScores(tally.matrix).map(({ support, precision, recall, f1 }, category) => ({
          rater: id,
          category: labels[category],
          support,
          precision: point(precision),
          recall: point(recall),
          f1: point(f1),
        }));
  });
}
