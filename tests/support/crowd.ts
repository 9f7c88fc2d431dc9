import { range, shuffler } from "d3-array";
import { randomLcg, randomNormal } from "d3-random";

/**
 * A simulated crowd on a scale from 0 to 100, with as many items as raters, so that an item's raters do not grow with
 * the crowd. `w7` answers at random. Any `judges` rate every item.
 */
export function crowdRows({ raters, each = 12, items = raters, kind = "human", judges = 0 }) {
  const random = randomLcg(raters);
  const [normal, shuffle] = [randomNormal.source(random)(), shuffler(random)];
  const truths = range(items).map(() => 50 + 20 * normal());
  const row = (item, rater, kind, score) => ({
    item,
    rater,
    kind,
    rating: Math.max(0, Math.min(100, Math.round(score))),
  });
  const crowd = range(raters).flatMap((rater) =>
    shuffle(range(items))
      .slice(0, each)
      .map((item) => row(item, `w${rater}`, kind, rater === 7 ? 100 * random() : truths[item] + 8 * normal())),
  );
  const judged = range(judges).flatMap((judge) =>
    truths.map((truth, item) => row(item, `judge${judge}`, "model", truth + 8 * normal())),
  );
  return [...crowd, ...judged];
}
