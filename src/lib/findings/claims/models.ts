import { greatest, sum } from "d3-array";
import { againstBaseline, methodContrasts, paired } from "../../analysis/alignment.js";
import { isSurvey } from "../../analysis/baseline.js";
import { againstReference, comparable } from "../../analysis/comparison.js";
import { failureCounts, totalFailures } from "../../analysis/failures.js";
import { TOGETHER } from "../../analysis/grouping.js";
import { modelErrors } from "../../analysis/model-ranking.js";
import { isScaled } from "../../analysis/scaling.js";
import { twoModelsOf } from "../../analysis/two-models.js";
import type { Selection } from "../../selection/selection.js";
import { clearSign, interval } from "../../statistics/interval.js";
import { average } from "../../statistics/jackknife.js";
import { methodName, seriesName } from "../../text/words.js";
import { endsOf, isDefined, isNoise, onSide, sidesOf, testSigns } from "../checks.js";
import { constantAnswer } from "../constant-answer.js";
import type { Finding } from "../finding.js";
import { finding, scopeOf } from "../scope.js";
import { standingsOf } from "../standings.js";
import { noLevel } from "./errors.js";
import { idsOf, ownModel } from "./subject.js";

export function closest(selection: Selection): Finding[] {
  const standings = standingsOf(selection);
  const { order, level, estimates, ranked, shared, by, noise, constant, verdict, test } = standings;
  const names = ranked.map((series) => seriesName(selection, series));
  const common = { measure: by.measure, items: shared.items.length, constant };
  const own = ownModel(selection);
  if (own === undefined && order.length > 1) {
    const unranked = standings.unranked.map((series) => seriesName(selection, series));
    return [
      finding(selection, "closest", {
        subject: idsOf(level.map((at) => ranked[at])),
        scope: scopeOf(selection, selection.methods),
        estimate: estimates[order[0]],
        verdict,
        test,
        facts: { ...endsOf(standings, names), ...common, unranked, noise, ownWork: standings.ownWork },
      }),
    ];
  }
  const repeats = idsOf(ranked).length < ranked.length;
  return order.flatMap((at, place) => {
    if (own !== undefined && ranked[at].id !== own) return [];
    const rivals = place === 0 ? level.length - 1 : 0;
    return finding(selection, "standing", {
      subject: [ranked[at].id],
      scope: scopeOf(selection, [ranked[at].method]),
      estimate: estimates[at],
      test: { method: "jackknife", comparisons: 1, general: test.general },
      facts: { ...common, name: ranked[at].name, place: place + 1, count: order.length, rivals, repeats },
    });
  });
}

export function baseline(selection: Selection): Finding[] {
  if (!isSurvey(selection.criterion)) return [];
  const own = ownModel(selection);
  const all = modelErrors(selection).map(({ series }) => ({ series, ...againstBaseline(selection, series) }));
  const models = all.filter(({ series, gap }) => isDefined(gap) && (own === undefined || series.id === own));
  const list = models.map(({ series }) => series);
  // The claim is that a model beats the baseline, so one that is behind it is no finding. Nor is one that cannot be
  // told from shuffled scores, which beat it too where the articles hardly differ.
  const ahead = models.filter(({ gap, first }) => (gap.value as number) > 0 && clearSign(first, all.length) > 0);
  const best = greatest(ahead.length > 0 ? ahead : models, ({ gap }) => gap.value as number);
  if (!best) return [];
  const tried = (ahead.length > 0 ? ahead : [best]).map(({ series }) => series);
  const checked = testSigns(selection, (each) => tried.map((series) => againstBaseline(each, series).gap), {
    among: all.length,
    noise: ahead.length === 0,
  });
  const winners = onSide(checked, 1).map((at) => tried[at]);
  const names = tried.map((series) => seriesName(selection, series));
  return [
    finding(selection, "baseline", {
      ...checked,
      subject: idsOf(winners.length > 0 ? winners : list),
      scope: scopeOf(
        selection,
        list.map(({ method }) => method),
      ),
      estimate: interval(checked.values[tried.indexOf(best.series)]),
      facts: {
        ...sidesOf(checked, names),
        count: list.length,
        best: { name: seriesName(selection, best.series), value: best.first.value as number },
        baseline: best.second.value as number,
        only: idsOf(list).length === 1 ? best.series.name : undefined,
      },
    }),
  ];
}

export function compare(selection: Selection): Finding[] {
  const pair = twoModelsOf(selection);
  if (!pair) return [];
  const { a, b, measure } = pair;
  const [{ n, first, second, gap }] = pair.contrasts(TOGETHER);
  if (!isDefined(gap)) return [];
  if (measure === "als" && isScaled(selection)) return [noLevel(selection)];
  const part = measure === "als" ? selection : comparable(selection);
  const noise = measure !== "r" && measure !== "als" && [a, b].every((series) => isNoise(selection, [series]));
  const checked = testSigns(part, (each) => [pair.contrasts(TOGETHER, each)[0].gap], { noise });
  const aLeads = (gap.value as number) > 0 === (measure === "r" || measure === "als");
  return [
    finding(selection, "compare", {
      ...checked,
      subject: idsOf(aLeads ? [a, b] : [b, a]),
      estimate: interval(checked.values[0]),
      facts: {
        measure,
        items: n,
        a: { name: a.name, value: first.value as number },
        b: { name: b.name, value: second.value as number },
        constant: constantAnswer(pair.shared, [a, b], measure),
      },
    }),
  ];
}

/** The first pair of methods that a model has, over all the models that have it. */
export function methods(selection: Selection): Finding[] {
  const all = methodContrasts(selection).filter(({ r }) => isDefined(r.gap));
  if (all.length === 0) return [];
  const alike = all.filter(
    (each) => each.first.method === all[0].first.method && each.second.method === all[0].second.method,
  );
  const checked = testSigns(selection, (each) => [
    average(
      alike.map(
        ({ first, second }) => paired(each, againstReference(each, first), againstReference(each, second), "r").gap,
      ),
    ),
  ]);
  const [first, second] = [all[0].first, all[0].second].map(({ method }) => methodName(selection.catalogue, method));
  return [
    finding(selection, "methods", {
      ...checked,
      subject: alike.map((each) => each.first.id),
      scope: scopeOf(selection, []),
      estimate: interval(checked.values[0]),
      facts: { first, second, models: alike.map((each) => each.first.name) },
    }),
  ];
}

export async function missing(selection: Selection): Promise<Finding[]> {
  const own = ownModel(selection);
  const list = selection.series.filter(({ id }) => own === undefined || id === own);
  if (list.length === 0) return [];
  const counts = await failureCounts(selection, list);
  const [answers, tied] = [sum(counts, totalFailures), sum(counts, (each) => each.tied)];
  if (own !== undefined && answers + tied === 0) return [];
  const ids = idsOf(list);
  return [
    finding(selection, "missing", {
      subject: ids.length === 1 ? ids : idsOf(list.filter((_, at) => totalFailures(counts[at]) + counts[at].tied > 0)),
      scope: scopeOf(selection, selection.methods),
      estimate: { value: answers, low: null, high: null },
      facts: { answers, tied, name: ids.length === 1 ? list[0].name : undefined },
    }),
  ];
}
