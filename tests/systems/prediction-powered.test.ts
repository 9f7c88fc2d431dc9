import { mean } from "d3-array";
import { randomLcg, randomNormal } from "d3-random";
import { describe, expect, it } from "vitest";
import {
  correctedEstimates,
  correctedMean,
  JudgedSums,
  labelsNeeded,
  type Measure,
  SHARE,
} from "../../src/lib/statistics/prediction-powered.js";

const LIKERT: Measure = { bounds: [1, 5], step: 1 };
const RUNS = 500;

/** Five responses to each of 100 prompts. Prompts differ in how good their responses are, and in how they mislead. */
function draw(random, { measure = SHARE, bias = 0, noise = 0.3, labels = 100, cut = 0, prompts = 100 }) {
  const normal = randomNormal.source(random)();
  const rate = (level) => (measure === SHARE ? Number(level > cut) : Math.max(1, Math.min(5, Math.round(3 + level))));
  const items = Array.from({ length: prompts }, (_, cluster) => {
    const [level, misleads] = [0.6 * normal(), 0.6 * normal()];
    return Array.from({ length: 5 }, () => {
      const truth = level + 0.8 * normal();
      const judge = rate(truth + bias + noise * (misleads + 0.8 * normal()));
      return { cluster, judge, label: rate(truth), order: random() };
    });
  }).flat();
  items.sort((a, b) => a.order - b.order);
  const sums = new JudgedSums(1, prompts);
  for (const [index, { cluster, judge, label }] of items.entries())
    sums.add(0, cluster, judge, index < labels ? label : null);
  return sums.cell(0);
}

function simulate(design, truth) {
  const random = randomLcg(7);
  const runs = Array.from({ length: RUNS }, () =>
    correctedEstimates(correctedMean(draw(random, design), design.measure ?? SHARE)),
  );
  const measured = {
    covers: (name) => mean(runs, (run) => Number(run[name].low <= truth && truth <= run[name].high)),
    width: (name) => mean(runs, (run) => run[name].high - run[name].low),
  };
  if (process.env.ATLAS_COVERAGE) {
    const { covers, width } = measured;
    console.log(design, covers("judgeOnly"), covers("corrected"), width("corrected") / width("peopleOnly"));
  }
  return measured;
}

describe("a corrected mean", () => {
  it.each([
    ["a share", { bias: 0.5 }, 0.5],
    ["a mean rating", { bias: 0.5, measure: LIKERT }, 3],
    ["a rare share", { bias: 0.5, cut: 1.2816 }, 0.1],
    ["a share from 30 labels", { bias: 0.5, labels: 30 }, 0.5],
    ["a share whose judge is mostly noise", { bias: 2, noise: 3 }, 0.5],
  ])("covers %s in 92 to 98 studies of 100, where the biased judge misses it", (_, design, truth) => {
    const { covers } = simulate(design, truth);
    expect(covers("corrected")).toBeGreaterThanOrEqual(0.92);
    expect(covers("corrected")).toBeLessThanOrEqual(0.98);
    expect(covers("judgeOnly")).toBeLessThan(0.2);
  });

  it.each([
    [{ bias: 0.5, measure: LIKERT }, 3],
    [{ bias: 0.8 }, 0.5],
  ])("errs on the wide side with the 16 labels that one author may have", (design, truth) => {
    expect(simulate({ ...design, labels: 16, prompts: 20 }, truth).covers("corrected")).toBeGreaterThanOrEqual(0.92);
  });

  it("still covers when the sample often holds none of the judge's errors", () => {
    const { covers } = simulate({ bias: 0.13, noise: 0, labels: 30, prompts: 400 }, 0.5);
    expect(covers("corrected")).toBeGreaterThanOrEqual(0.92);
  });

  it.each([
    [SHARE, 0.5],
    [LIKERT, 3],
  ])("is narrower than the people's alone with a good judge, and no wider with a useless one", (measure, truth) => {
    const good = simulate({ measure, noise: 0.2 }, truth);
    expect(good.width("corrected")).toBeLessThan(0.85 * good.width("peopleOnly"));
    const useless = simulate({ measure, noise: 50 }, truth);
    expect(useless.width("corrected")).toBeLessThan(1.06 * useless.width("peopleOnly"));
  });

  it("is the people's mean once every item has a label, and is missing with none", () => {
    const all = correctedEstimates(correctedMean(draw(randomLcg(1), { bias: 1, labels: 500 }), SHARE));
    expect(all.corrected.value).toBeCloseTo(all.peopleOnly.value, 12);
    expect(all.corrected.low).toBeCloseTo(all.peopleOnly.low, 12);
    const none = correctedEstimates(correctedMean(draw(randomLcg(1), { labels: 0 }), SHARE));
    expect(none.corrected).toMatchObject({ value: null, reason: "people have labelled none of these" });
  });
});

describe("the labels needed for a margin", () => {
  const study = (seed, labels) => correctedMean(draw(randomLcg(seed), { bias: 0.5, labels, prompts: 400 }), SHARE);

  it("reach about that margin once they are given", () => {
    const margins = Array.from({ length: 40 }, (_, seed) => {
      const more = labelsNeeded(study(seed, 80), 0.05) as number;
      const { low, high } = correctedEstimates(study(seed, 80 + more)).corrected;
      return (high - low) / 2;
    });
    expect(mean(margins)).toBeGreaterThan(0.045);
    expect(mean(margins)).toBeLessThan(0.053);
  });

  it("are none for a margin already reached, and cannot be told for one out of reach", () => {
    expect(labelsNeeded(study(1, 80), 0.2)).toBe(0);
    expect(labelsNeeded(study(1, 80), 0.005)).toMatch(/not be enough/);
    expect(labelsNeeded(study(1, 3), 0.05)).toMatch(/too few/);
  });
});
