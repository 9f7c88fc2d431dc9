import { sum } from "d3-array";
import fc from "fast-check";
import { expect, test } from "vitest";
import { rank } from "../../src/lib/analysis/ranking.js";
import { correlationOfCases } from "../../src/lib/statistics/case-correlation.js";
import { pearson } from "../../src/lib/statistics/correlation.js";
import { binomialP, correlationP, tCritical } from "../../src/lib/statistics/distributions.js";
import { holm } from "../../src/lib/statistics/holm.js";
import { clearSign, coefficientInterval, interval, shareInterval } from "../../src/lib/statistics/interval.js";
import { jackknife, standardError } from "../../src/lib/statistics/jackknife.js";
import { Means, meanOf } from "../../src/lib/statistics/mean.js";
import { drawGroups, permutationP } from "../../src/lib/statistics/permutation.js";
import { orderBySimilarity } from "../../src/lib/statistics/seriation.js";

/** The mean of some values, each a cluster of its own. */
function resampled(values) {
  const means = new Means(1, values.length);
  for (const [cluster, value] of values.entries()) means.add(0, cluster, value);
  return jackknife(means.cell(0), meanOf);
}

test.each([
  [binomialP, [0, 5], 0.0625],
  [binomialP, [7, 10], 0.34375],
  [binomialP, [5, 10], 1],
  [binomialP, [64_400, 128_915], 0.7508591684816917],
  [binomialP, [644_500, 1_289_150], 0.895593033420571],
  [correlationP, [0.3, 10], 0.39969146875],
  [correlationP, [-0.41, 1028], 5.996492323743825e-43],
  [correlationP, [0.002, 1e6], 0.04550031788729119],
  [tCritical, [0.05, 7], 2.3646242515927844],
  [tCritical, [0.05 / 19_900, 7], 13.770565809324435],
])("%o of %j is scipy's", (statistic, args, expected) => {
  expect(statistic(...args) / expected).toBeCloseTo(1, 6);
});

test("Holm's correction never falls with p, and skips what was not tested", () => {
  expect(holm([0.04, null, 0.01, 0.03, 0.9])).toEqual([0.09, null, 0.04, 0.09, 0.9]);
});

test("the jackknife of a mean is its textbook standard error", () => {
  const property = fc.property(fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 2 }), (values) => {
    const [n, mean] = [values.length, sum(values) / values.length];
    const expected = Math.sqrt(sum(values, (value) => (value - mean) ** 2) / (n - 1) / n);
    expect(standardError(resampled(values))).toBeCloseTo(expected, 9);
  });
  fc.assert(property, { seed: 1 });
});

test("seven clusters give no interval and no clear sign", () => {
  const values = [1, 2, 3, 4, 5, 6, 7];
  expect(interval(resampled(values))).toMatchObject({ value: 4, low: null, reason: expect.stringContaining("than 8") });
  expect([clearSign(resampled(values)), clearSign(resampled([...values, 8]))]).toEqual([0, 1]);
});

test("a share of zero still has a width", () => {
  const { low, high } = shareInterval(resampled(new Array(20).fill(0)), 20);
  expect([low, high > 0.15 && high < 0.2]).toEqual([0, true]);
});

test("an interval on a coefficient stays above -1", () => {
  const replicates = Float64Array.of(-1, -0.8, -0.9, -0.9, -0.95, -0.9, -0.7, -0.9);
  expect(coefficientInterval({ value: -0.9, replicates, used: new Uint8Array(8).fill(1), clusters: 8 }).low).toBe(-1);
});

test("a constant has no correlation, whatever rounding leaves of it", () => {
  expect(pearson([0.1, 0.1, 0.1], [1, 2, 3])).toBe("the scores do not vary");
  expect(correlationOfCases([1, 2, 3], [1, 3, 2]).r).toMatchObject({ value: 0.5, low: null });
});

test("a permutation test counts the observed draw, and draws the same groups each time", () => {
  const draws = drawGroups([0, 1, 2], [3, 4, 5]);
  expect(drawGroups([0, 1, 2], [3, 4, 5])).toEqual(draws);
  // One of the twenty ways to choose three of six is as low.
  expect(permutationP(draws.map((members) => sum(members)))).toBeCloseTo(0.1, 1);
  expect(permutationP([9, ...new Array(999).fill(0)])).toBe(0.002);
});

test("a ranking allows for the pairs that could have been picked", () => {
  const [ahead, flat] = [[3, -1, 2, 0, 2, 1, 2, 0, 1, 1], new Array(10).fill(0)];
  expect(rank([flat, ahead], resampled, "highest")).toMatchObject({ level: [ahead], separated: true });
  expect(rank([ahead, flat, flat, flat, flat, flat], resampled, "highest").separated).toBe(false);
});

test("things on a line are put back in its order", () => {
  const property = fc.property(fc.uniqueArray(fc.nat(1000), { minLength: 1 }), (places) => {
    const order = orderBySimilarity(places.length, (a, b) => -Math.abs(places[a] - places[b])).map((at) => places[at]);
    expect(order[0] > order.at(-1) ? order.toReversed() : order).toEqual(places.toSorted((a, b) => a - b));
  });
  fc.assert(property, { seed: 1 });
});
