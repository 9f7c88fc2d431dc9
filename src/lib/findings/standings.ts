import { againstReference, comparable, sharedItems } from "../analysis/comparison.js";
import { errorSums, errorsNetOfAuthors, estimateOf, resample } from "../analysis/errors.js";
import { errorYardstick, headlineYardstick, modelErrors, type Yardstick } from "../analysis/model-ranking.js";
import type { Measures } from "../analysis/reclustering.js";
import { anyScaled } from "../analysis/scaling.js";
import { perSelection } from "../selection/per-selection.js";
import { selectedItems } from "../selection/selected-rows.js";
import type { Selection, Series } from "../selection/selection.js";
import { transformed } from "../statistics/jackknife.js";
import type { Estimate } from "../statistics/value.js";
import { isNoise, type Ranked, testRanking } from "./checks.js";
import { constantAnswer } from "./constant-answer.js";
import type { ConstantAnswer } from "./facts.js";

export interface Standings extends Ranked {
  by: Yardstick;
  /** The items that all the ranked models scored, or wrote. */
  shared: Selection;
  /** `order`, `level`, `values` and `estimates` refer to these by position. */
  ranked: Series[];
  estimates: Estimate[];
  /** Those with too few of those items. */
  unranked: Series[];
  /** Some did not judge their own work, so errors are net of who wrote an item. */
  ownWork: boolean;
  noise: boolean;
  constant?: ConstantAnswer;
}

/** Keeps a perfect correlation finite on Fisher's z. */
const NEARLY_ONE = 1 - 1e-12;

/** The ranking that a headline and its chart both show. */
export const standingsOf = perSelection((selection) => standingsBy(selection, headlineYardstick(selection)));

/** The ranking by error, which in a survey is not the headline's. Scores without a level have none. */
export const errorStandingsOf = perSelection((selection): Standings => {
  const by = errorYardstick(selection);
  const same = by === headlineYardstick(selection) || anyScaled(selection);
  return same ? standingsOf(selection) : standingsBy(selection, by);
});

function standingsBy(selection: Selection, by: Yardstick): Standings {
  const all = modelErrors(selection).map(({ series }) => series);
  const written = new Map(all.map((series) => [series, unjudgedOwnWork(selection, series)]));
  const { shared, ranked } = sharedItems(comparable(selection), all, (series) => {
    const judged = selectedItems(comparable(selection), againstReference(selection, series));
    const own = written.get(series) ?? [];
    return own.length === 0 ? judged : Int32Array.from([...judged, ...own]);
  });
  const ownWork = by.measure !== "r" && ranked.some((series) => written.get(series)?.length);

  const measure: Measures = (each) => {
    const comparisons = ranked.map((series) => againstReference(each, series));
    if (ownWork && by.measure !== "r") return errorsNetOfAuthors(each, comparisons, by.measure);
    const values = comparisons.map((comparison) => resample(each, errorSums(each, [comparison]), by.measure));
    // Losing an article moves a low r further than a high one. On Fisher's z they move alike, and so cancel.
    return by.measure === "r" ? values.map((r) => transformed(r, (value) => Math.atanh(value * NEARLY_ONE))) : values;
  };
  const test = (noise: boolean): Ranked => testRanking(shared, measure, by.first, { alwaysWiden: true, noise });
  const first = test(false);
  const noise =
    first.level.length < first.order.length && isNoise(shared, [ranked[first.order[0]]]) && by.measure !== "r";
  const checked = noise ? test(true) : first;
  const values = checked.values.map((z) =>
    by.measure === "r" ? transformed(z, (value) => Math.tanh(value) / NEARLY_ONE) : z,
  );
  return {
    ...checked,
    values,
    estimates: values.map((value) => estimateOf(selection, value, by.measure, shared.items.length)),
    by,
    shared,
    ranked,
    unranked: all.filter((series) => !ranked.includes(series)),
    ownWork,
    noise,
    constant: constantAnswer(shared, ranked, by.measure),
  };
}

/** A judge's own responses that have a reference, if it judged none of them. No item would otherwise have every judge. */
function unjudgedOwnWork(selection: Selection, series: Series): number[] {
  const { items, keys, frame, catalogue } = comparable(selection);
  if (!catalogue.authors.includes(series.rater)) return [];
  const { item, length } = againstReference(selection, series);
  const isOwn = (each: number): boolean => keys.author[each] === series.rater;
  if (item.subarray(0, length).some(isOwn)) return [];
  return [...items.filter((each) => isOwn(each) && !Number.isNaN(frame.reference[each]))];
}
