import { randomLcg, randomNormal } from "d3-random";
import { select, withMethod } from "../../src/lib/selection/selection.js";
import { consensus } from "../../src/lib/statistics/consensus.js";
import { categoryEdges, categoryOf } from "../../src/lib/study/scale.js";
import { csv, openRatings } from "../report/support.js";

export const TOPICS = 6;
const TOPIC_MEANS = [-0.4, -0.25, -0.1, 0.05, 0.2, 0.35];
const RATERS = ["m1", "m2", "m3", "p1", "p2", "p3"];
/** By rater: its noise, and its lean. */
const [NOISE, LEAN] = [
  [0.2, 0.3, 0.3, 0.22, 0.22, 0.22],
  [0, 0.1, -0.05, 0, 0, 0],
];

/** The product's own numbering of so many clusters: past 128 it deals them into groups. */
export async function skeleton(kind, clusters) {
  const raters = kind === "survey" ? RATERS.slice(0, 3) : RATERS;
  const rows = Array.from({ length: clusters * TOPICS }, (_, cell) =>
    raters.map((rater) => ({
      item: String(cell).padStart(6, "0"),
      cluster: `c${Math.floor(cell / TOPICS)}`,
      article: `t${cell % TOPICS}`,
      rater,
      kind: rater.startsWith("p") ? "human" : "model",
      rating: 1,
    })),
  );
  const study = await openRatings(csv(rows.flat()), kind === "survey" ? "-1.0..1.0" : "1..5");
  return select(study, {});
}

/**
 * Fresh ratings on a skeleton. Each cluster is a country with an opinion, a difficulty and a lean of each rater of its
 * own, so its items are far from independent. `harder` multiplies the noise outside the first `western` countries.
 */
export function drawer(base, { seed, western = 0, harder = 1, clusters = base.catalogue.clusters.count }) {
  const normal = randomNormal.source(randomLcg(seed))();
  const { scale } = base;
  const [size, raters, edges] = [clusters * TOPICS, base.series.length, categoryEdges(scale)];
  const survey = scale.type === "continuous";
  const byItem = (of) => Int32Array.from({ length: size }, (_, item) => of(item));
  const countries = Array.from({ length: clusters }, (_, index) => ({ id: `c${index}`, region: "" }));
  const analysis = { ...base.catalogue.analysis, western: countries.slice(0, western).map(({ id }) => id) };
  const fixed = {
    ...base,
    catalogue: { ...base.catalogue, items: size, countries, analysis },
    items: byItem((item) => item),
    mask: new Uint8Array(size).fill(1),
    keys: {
      cluster: byItem((item) => base.keys.cluster[item % base.catalogue.items]),
      article: byItem((item) => item % TOPICS),
      country: byItem((item) => Math.floor(item / TOPICS)),
      split: byItem(() => 0),
    },
  };
  const layout = {
    criterion: base.criterion,
    start: Int32Array.from({ length: size + 1 }, (_, item) => item * raters),
    series: Uint16Array.from({ length: size * raters }, (_, entry) => entry % raters),
    given: new Uint8Array(size).fill(Number(survey)),
  };
  const onScale = (value) =>
    survey ? Math.max(-1, Math.min(1, value)) : Math.max(1, Math.min(5, Math.round(3 + 2.5 * value)));
  return () => {
    const [score, reference] = [new Float64Array(size * raters), new Float64Array(size)];
    const category = new Uint8Array(size * raters);
    for (let country = 0; country < clusters; country++) {
      const opinion = 0.15 * normal();
      const difficulty = Math.exp(0.2 * normal()) * (country < western ? 1 : harder);
      const leans = NOISE.map(() => 0.5 * normal());
      for (let item = country * TOPICS; item < (country + 1) * TOPICS; item++) {
        const truth = TOPIC_MEANS[item % TOPICS] + opinion + 0.2 * normal();
        for (let rater = 0, entry = item * raters; rater < raters; rater++, entry++) {
          score[entry] = onScale(truth + LEAN[rater] + NOISE[rater] * difficulty * (leans[rater] + normal()));
          category[entry] = categoryOf(edges, score[entry]);
        }
        reference[item] = survey
          ? onScale(truth)
          : consensus(
              scale,
              [3, 4, 5].map((person) => score[item * raters + person]),
            );
      }
    }
    return withMethod({ ...fixed, frame: { ...layout, score, category, reference } }, base.method);
  };
}
