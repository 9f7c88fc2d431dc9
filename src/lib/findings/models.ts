import { againstBaseline } from "../analysis/alignment.js";
import { estimate, resample } from "../analysis/errors.js";
import type { ModelErrors, Yardstick } from "../analysis/model-ranking.js";
import type { Ranking } from "../analysis/ranking.js";
import type { Selection } from "../selection/selection.js";
import { clearSign, testable } from "../statistics/interval.js";
import { capital, counted, listed, show, withInterval } from "../text/format.js";
import { onSide, referenceName, seriesName } from "../text/words.js";

export function rankingFinding(
  selection: Selection,
  { order, level, separated }: Ranking<ModelErrors>,
  by: Yardstick,
): string {
  const reference = `${referenceName(selection)}${onSide(selection)}`;
  if (order.length === 0) return `No model can be ranked against ${reference} by ${by.name}`;
  const name = ({ series }: ModelErrors): string => seriesName(selection, series);
  const value = ({ sums }: ModelErrors): string => show(estimate(selection, sums, by.measure).value, by.format);
  const [best, worst] = [order[0], order[order.length - 1]];
  if (order.length === 1)
    return `${name(best)} has ${by.name === "r" ? "an" : "a"} ${by.name} of ${withInterval(estimate(selection, best.sums, by.measure), by.format)} against ${reference}`;
  const span = `${by.name} ${value(best)} to ${value(worst)}`;
  if (!testable(...level.map(({ sums }) => resample(selection, sums, by.measure))))
    return `There is too little data to rank the models against ${reference} (${span})`;
  if (level.length === 1)
    return `${name(best)} is closest to ${reference} (${by.name} ${value(best)}), clearly ahead of the rest`;
  if (level.length === order.length) return `No model is clearly the closest to ${reference} (${span})`;
  const top = level.length <= 3 ? listed(level.map(name)) : `${name(best)} and ${counted(level.length - 1, "other")}`;
  return `${top} come closest to ${reference}, with no clear winner. ${capital(by.name).replace(/^R$/, "Correlation")} runs from ${value(best)} for ${name(best)} to ${value(worst)} for ${name(worst)}${separated ? ", a clear gap" : ""}`;
}

export function baselineFinding(selection: Selection, models: ModelErrors[]): string | undefined {
  const results = models
    .map(({ series }) => ({ series, ...againstBaseline(selection, series) }))
    .filter(({ gap }) => typeof gap.value === "number");
  if (results.length === 0) return undefined;
  const widest = results.reduce((a, b) => (b.n > a.n ? b : a));
  const baseline = `a baseline that ignores the country${onSide(selection)} (r ${show(widest.second.value)})`;
  if (!testable(widest.gap)) return `There are too few countries to tell whether a model beats ${baseline}`;
  if (results.every(({ gap }) => (gap.value as number) <= 0)) return `No model beats ${baseline}`;
  const ahead = results.filter(({ gap }) => clearSign(gap, results.length) > 0);
  if (ahead.length === 0) return `No model clearly beats ${baseline}`;
  return `${listed(
    ahead.map(({ series }) => seriesName(selection, series)),
    3,
  )} clearly ${ahead.length === 1 ? "beats" : "beat"} ${baseline}`;
}
