import { greatest } from "d3-array";
import { baselineRow } from "../../analysis/alignment.js";
import { isSurvey } from "../../analysis/baseline.js";
import { againstReference } from "../../analysis/comparison.js";
import { topicScores } from "../../analysis/country-topics.js";
import { errorSums, measureOf } from "../../analysis/errors.js";
import { clusteredByCountry, type Measures } from "../../analysis/reclustering.js";
import { baselineGap, bySide, countrySums, type GapMeasure, gapOf, meanGap, sidesGap } from "../../analysis/regions.js";
import { levelled, shuffledErrors } from "../../analysis/scaling.js";
import type { Selection } from "../../selection/selection.js";
import { interval } from "../../statistics/interval.js";
import { seriesName } from "../../text/words.js";
import { isDefined, isNoise, sidesOf, testSigns } from "../checks.js";
import type { Named } from "../facts.js";
import type { Finding } from "../finding.js";
import { finding, scopeOf, westernScope } from "../scope.js";
import { standingsOf } from "../standings.js";
import { ofLevel, referenced } from "./errors.js";
import { idsOf, namesOf } from "./subject.js";

function westernGapBy(selection: Selection, measure: GapMeasure): Finding[] {
  if (!isSurvey(selection.criterion)) return [];
  const rows = selection.models
    .map((series) => {
      const r = measureOf(selection, errorSums(selection, [againstReference(selection, series)]), "r");
      return {
        series,
        r: typeof r === "number" ? r : -1,
        ...gapOf(selection, countrySums(selection, series), measure),
      };
    })
    .filter(({ gap }) => isDefined(gap))
    .sort((a, b) => b.r - a.r);
  if (rows.length === 0) return [];
  const models = rows.map(({ series }) => series);
  const byCountry = clusteredByCountry(selection);
  const noise = measure === "mae" && isNoise(selection, models);
  const each: Measures = (part) => models.map((series) => sidesGap(part, series, measure).gap);
  const mean: Measures = (part) => [meanGap(models.map((series) => sidesGap(part, series, measure))).gap];
  const checked = testSigns(byCountry, mean, { noise });
  const { western, other } = meanGap(rows);
  const blind = baselineGap(selection, measure).gap;
  const [west, rest] = measure === "mae" ? shuffledErrors(selection, models, bySide(selection)) : [];
  return [
    finding(selection, "western-gap", {
      ...checked,
      subject: idsOf(models),
      scope: westernScope(selection),
      estimate: interval(checked.values[0]),
      facts: {
        measure,
        models: namesOf(models),
        western: western.value as number,
        other: other.value as number,
        countries: [western.clusters, other.clusters],
        gaps: rows.map(({ series, gap }) => ({ name: series.name, value: gap.value as number })),
        own: sidesOf(testSigns(byCountry, each, { noise, articles: "ranked", people: false }), namesOf(models)),
        baseline: isDefined(blind) ? (blind.value as number) : undefined,
        shuffled: west && (west.mae as number) - (rest.mae as number),
        noise,
      },
    }),
  ];
}

export const westernGap = (selection: Selection): Finding[] => westernGapBy(selection, "r");

export function westernErrorGap(selection: Selection): Finding[] {
  return isSurvey(selection.criterion) ? ofLevel((each) => westernGapBy(each, "mae"))(selection) : [];
}

/** For a selection of one country: its extremes, how well the models order its articles, and where they are furthest off. */
export function country(selection: Selection): Finding[] {
  const choices = selection.filters.find(({ field }) => field.key === "country")?.choices ?? [];
  if (choices.length !== 1 || selection.scale.type === "nominal") return [];
  const [{ id, name }] = choices;
  const other = levelled(selection);
  return [...extremes(selection, id, name), ...order(selection, id, name), ...(other ? furthest(other, id, name) : [])];
}

function order(selection: Selection, id: string, country: string): Finding[] {
  const { by, shared, ranked, order, values } = standingsOf(selection);
  const baseline = by.measure === "r" ? baselineRow(shared).r.value : null;
  if (baseline === null || order.length === 0) return [];
  const best = { name: seriesName(selection, ranked[order[0]]), value: values[order[0]].value as number };
  return [
    finding(selection, "country-order", {
      subject: [id],
      scope: scopeOf(selection, selection.methods),
      facts: { country, count: order.length, best, baseline },
    }),
  ];
}

function extremes(selection: Selection, id: string, country: string): Finding[] {
  const topics = topicScores(selection).flatMap(({ article, level }): Named[] =>
    level === null ? [] : [{ name: selection.catalogue.articles[article].title, value: level }],
  );
  if (topics.length < 2) return [];
  const facts = { country, highest: topics[0], lowest: topics[topics.length - 1] };
  return [finding(selection, "country-extremes", { subject: [id], scope: scopeOf(selection, []), facts })];
}

function furthest(selection: Selection, id: string, country: string): Finding[] {
  const topics = topicScores(selection).filter(({ reference }) => reference !== null);
  const widest = greatest(topics, ({ score, reference }) => Math.abs(score - (reference ?? 0)));
  if (!widest || topics.length < 2 || referenced(selection).length === 0) return [];
  const article = selection.catalogue.articles[widest.article];
  return [
    finding(selection, "country-furthest", {
      subject: [id, article.id],
      facts: {
        country,
        topic: article.title,
        models: namesOf(widest.models),
        score: widest.score,
        reference: widest.reference as number,
      },
    }),
  ];
}
