import { randomLcg, randomNormal } from "d3-random";
import { expect, test } from "vitest";
import { coefficientInterval, interval, shareInterval } from "../../src/lib/statistics/interval.js";
import { jackknife } from "../../src/lib/statistics/jackknife.js";
import { kappaOf, Tally } from "../../src/lib/statistics/kappa.js";
import { Means, meanOf } from "../../src/lib/statistics/mean.js";

const STUDIES = 3000;
const random = randomLcg(1);
const normal = randomNormal.source(random)();

function meanOver(clusters, size, drawCluster) {
  const means = new Means(1, clusters);
  for (let cluster = 0; cluster < clusters; cluster++) {
    const draw = drawCluster();
    for (let item = 0; item < size(cluster); item++) means.add(0, cluster, draw());
  }
  return jackknife(means.cell(0), meanOf);
}

/** Each has a true value, and a study of so many clusters. docs/methods.md gives their coverage as a limit. */
const CASES = {
  "a mean, where clusters are strongly skewed": [
    Math.exp(0.5),
    (clusters) =>
      interval(
        meanOver(
          clusters,
          () => 1,
          () => () => Math.exp(normal()),
        ),
      ),
  ],
  "a mean, where one cluster holds half of the items": [
    0,
    (clusters) =>
      interval(
        meanOver(
          clusters,
          (cluster) => (cluster === 0 ? clusters - 1 : 1),
          () => {
            const shared = normal();
            return () => shared + normal();
          },
        ),
      ),
  ],
  "a share of 2%, from one cluster in ten": [
    0.02,
    (clusters) => {
      const share = meanOver(
        clusters,
        () => 6,
        () => {
          const chance = random() < 0.1 ? 0.2 : 0;
          return () => Number(random() < chance);
        },
      );
      return shareInterval(share, 6 * clusters);
    },
  ],
  "κ, where one of two categories has 5% of the ratings": [
    0.5,
    (clusters) => {
      const tally = new Tally(2, clusters);
      for (let item = 0; item < 6 * clusters; item++) {
        const first = Number(random() < 0.05);
        tally.add(item % clusters, first, random() < 0.5 ? first : Number(random() < 0.05), 1);
      }
      return coefficientInterval(jackknife(tally.sums, (sums) => kappaOf(sums, "plain")));
    },
  ],
};

test.each(Object.keys(CASES))("intervals that are given still mostly cover %s", (name) => {
  const [truth, study] = CASES[name];
  const coverage = [8, 16, 55].map((clusters) => {
    const given = Array.from({ length: STUDIES }, () => study(clusters)).filter(({ low }) => low !== null);
    return (100 * given.filter(({ low, high }) => low <= truth && truth <= high).length) / given.length;
  });
  if (process.env.ATLAS_COVERAGE) console.log(`${name}: ${coverage.map((share) => share.toFixed(1))}`);
  expect(Math.min(...coverage)).toBeGreaterThan(80);
});
