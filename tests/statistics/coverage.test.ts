import { describe, expect, test } from "vitest";
import { tallyOf } from "../../src/lib/analysis/agreement.js";
import { againstBaseline, paired } from "../../src/lib/analysis/alignment.js";
import { againstReference } from "../../src/lib/analysis/comparison.js";
import { errorSums, estimates, withinArticles } from "../../src/lib/analysis/errors.js";
import { panelRow } from "../../src/lib/analysis/panels.js";
import { familyFavour, leniencyOf, peerReview } from "../../src/lib/analysis/peer-review.js";
import { countrySums, gapOf, gapTests, meanGap } from "../../src/lib/analysis/regions.js";
import { standInRows } from "../../src/lib/analysis/stand-in.js";
import { coefficientInterval, interval } from "../../src/lib/statistics/interval.js";
import type { Estimate } from "../../src/lib/statistics/value.js";
import { passShare } from "../../src/lib/tables/peer-review.js";
import { AGREEMENT } from "../../src/lib/tables/shared-columns.js";
import { yardstick } from "../../src/lib/tables/yardstick.js";
import { peerDrawer } from "./clustered-peers.js";
import { drawer, skeleton } from "./clustered-study.js";

/** ATLAS_COVERAGE=5 draws five times as many studies, of more sizes, and prints the figures of docs/methods.md. */
const EFFORT = Number(process.env.ATLAS_COVERAGE ?? 1);
const POPULATION = 24_000;

function survey(selection) {
  const [good, poor] = selection.models.map((series) => againstReference(selection, series));
  const baseline = againstBaseline(selection, selection.models[0]);
  return {
    ...estimates(selection, errorSums(selection, [poor]), "als", "bias", "mae", "misaligned", "r"),
    rare_share: estimates(selection, errorSums(selection, [good]), "misaligned").misaligned,
    r_within_article: coefficientInterval(withinArticles(selection, poor)),
    r_difference: interval(paired(selection, good, poor, "r").gap),
    mae_difference: interval(paired(selection, good, poor, "mae").gap),
    ...(selection.catalogue.countries.length >= 32 && { r_baseline: coefficientInterval(baseline.second) }),
    r_less_baseline: interval(baseline.gap),
    alpha_interval: panelRow(selection, selection.models).alpha,
  };
}

function likert(selection) {
  const { agreement, alpha, fleiss, ac1 } = panelRow(selection, selection.humans);
  const judge = { ...selection, models: [selection.models[1]] };
  const tally = tallyOf(selection, againstReference(selection, judge.models[0]));
  return {
    ...Object.fromEntries(Object.entries(AGREEMENT).map(([name, { value }]) => [name, value({ tally }, selection)])),
    panel_agreement: agreement,
    alpha,
    fleiss,
    ac1,
    yardstick_difference: yardstick.columns.difference.value(yardstick.cases(judge)[2], judge),
    stand_in_difference: standInRows(judge)[0].difference,
  };
}

function gaps(selection) {
  const sums = selection.models.map((series) => countrySums(selection, series));
  const [r, mae] = ["r", "mae"].map((measure) => sums.map((each) => gapOf(selection, each, measure)));
  return {
    r_gap: interval(r[1].gap),
    mae_gap: interval(mae[1].gap),
    mean_r_gap: interval(meanGap(r).gap),
    mean_mae_gap: interval(meanGap(mae).gap),
  };
}

/** Each interval holds the truth in 92% to 98% of the studies. One that is not given counts as a miss. */
function expectCoverage(label, measure, truth, draw, studies) {
  const hits = {};
  for (let study = 0; study < studies * EFFORT; study++) {
    for (const [name, { low, high }] of Object.entries(measure(draw())))
      hits[name] = (hits[name] ?? 0) + Number(low !== null && low <= truth[name].value && truth[name].value <= high);
  }
  const coverage = Object.entries(hits).map(([name, count]) => [name, (100 * count) / (studies * EFFORT)]);
  if (process.env.ATLAS_COVERAGE)
    console.log(`${label}: ${coverage.map(([name, share]) => `${name} ${share.toFixed(1)}`).join(", ")}`);
  expect(coverage.filter(([, share]) => share < 92 || share > 98)).toEqual([]);
}

describe.each([
  ["survey", survey],
  ["likert", likert],
])("intervals in a clustered %s study", (kind, measure) => {
  let truth: Record<string, Estimate> | undefined;
  test.each([
    [8, 2000],
    [32, 1000],
    [150, 400],
    ...(EFFORT > 1
      ? [
          [16, 1000],
          [55, 600],
        ]
      : []),
  ])("cover the truth with %i clusters", async (clusters, studies) => {
    const base = await skeleton(kind, clusters);
    expect(base.catalogue.clusters.groups).toBe(Math.min(clusters, 101));
    truth ??= measure(drawer(base, { seed: 1, clusters: POPULATION })());
    expectCoverage(`${kind} ${clusters}`, measure, truth, drawer(base, { seed: clusters }), studies);
  });
});

test.each([
  [8, 1000],
  [24, 600],
])("intervals of peer review cover the truth with %i clusters", async (clusters, studies) => {
  const { draw, truth } = await peerDrawer(clusters);
  const measure = (selection) => {
    const review = peerReview(selection);
    return {
      peer_agreement: passShare(review.authors[0]),
      leniency: interval(leniencyOf(selection, review.judges[1].series)),
      favour: interval(familyFavour(review)),
    };
  };
  expectCoverage(`peers ${clusters}`, measure, truth, draw, studies);
});

describe("the Western gap", () => {
  let truth: Record<string, Estimate> | undefined;
  test.each([
    [8, 8, 2000],
    [16, 39, 600],
    [40, 110, 400],
  ])("is covered with %i against %i countries", async (western, others, studies) => {
    const base = await skeleton("survey", western + others);
    truth ??= gaps(drawer(base, { seed: 1, clusters: 2 * POPULATION, western: POPULATION, harder: 1.5 })());
    const draw = drawer(base, { seed: western, western, harder: 1.5 });
    expectCoverage(`gap ${western}+${others}`, gaps, truth, draw, studies);
  });

  test.each([
    [8, 8],
    [16, 39],
  ])("has p ≤ 0.05 about one time in twenty where %i and %i countries are alike", async (western, others) => {
    const draw = drawer(await skeleton("survey", western + others), { seed: western, western });
    const studies = 300 * EFFORT;
    const rates = ["r", "mae"].map((measure) => {
      const ps = Array.from({ length: studies }, draw).map(
        (selection) => gapTests(selection, [countrySums(selection, selection.models[1])], measure)[0],
      );
      return ps.filter((p) => p <= 0.05).length / studies;
    });
    if (process.env.ATLAS_COVERAGE) console.log(`permutation ${western}+${others}: ${rates}`);
    expect(rates.filter((rate) => rate < 0.02 || rate > 0.08)).toEqual([]);
  });
});
