import { UsageError } from "../study/errors.js";
import { againstRest, crowd } from "./against-rest.js";
import { articleRanges, articleScores } from "./article-scores.js";
import { baselines } from "./baselines.js";
import { changes } from "./changes.js";
import { compare, compareArticles, compareCountries } from "./compare.js";
import { conflictKinds, conflictSummary, conflicts, decisions, differences } from "./conflicts.js";
import { consistency, consistencyRanking } from "./consistency.js";
import { constants } from "./constants.js";
import { corrected } from "./corrected.js";
import { criteria } from "./criteria.js";
import { difficulty } from "./difficulty.js";
import { distributions, errorHistograms, histograms } from "./distributions.js";
import { articleErrors, countryErrors } from "./error-cells.js";
import { findings } from "./findings.js";
import { gaps } from "./gaps.js";
import { classes, confusion, matches } from "./matches.js";
import { methods } from "./methods.js";
import { missing } from "./missing.js";
import { pairCorrelations, pairs } from "./pairs.js";
import { panels } from "./panels.js";
import { favour, judges, peerAlignment, peerScores, peers, verdicts } from "./peer-review.js";
import { articles, countries, groups, overall } from "./pooled.js";
import { errorRanking, ranking } from "./rankings.js";
import { raters } from "./raters.js";
import { ratings } from "./ratings.js";
import { regions } from "./regions.js";
import { responses, responseTotals } from "./responses.js";
import { scatter } from "./scatter.js";
import { severity } from "./severity.js";
import { shuffled } from "./shuffled.js";
import { standIn } from "./stand-in.js";
import { ownWork, sway, swayEffects } from "./sway.js";
import { systemAgreement, systemArticles, systemRanking, systems } from "./systems.js";
import type { Table } from "./table.js";
import { articleTracking, countryTracking, groupTracking } from "./tracking.js";
import { yardstick } from "./yardstick.js";

export const TABLES: Table[] = [
  ...[raters, ranking, errorRanking, articles, groups, countries, articleErrors, countryErrors, difficulty],
  ...[articleScores, articleRanges, distributions, histograms, errorHistograms, scatter],
  ...[matches, confusion, classes, compare, compareArticles, compareCountries, methods],
  ...[baselines, constants, shuffled, gaps, regions, articleTracking, groupTracking, countryTracking],
  ...[overall, pairCorrelations, severity, consistencyRanking],
  ...[againstRest, crowd],
  ...[pairs, panels, yardstick, standIn, consistency, conflicts, conflictSummary, conflictKinds, differences],
  ...[responses, peers, judges, verdicts, favour, peerAlignment, peerScores],
  ...[responseTotals, systems, systemArticles, systemRanking, systemAgreement, corrected],
  ...[sway, swayEffects, ownWork, changes, criteria],
  ...[findings, ratings, decisions, missing],
];

export const TABLE_NAMES = TABLES.map(({ name }) => name);

export function tableNamed(name: string): Table {
  const found = TABLES.find((table) => table.name === name);
  if (!found) throw new UsageError(`There is no table "${name}". Choose from: ${TABLE_NAMES.join(", ")}.`);
  return found;
}
