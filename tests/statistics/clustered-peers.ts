import { cross, mean, range } from "d3-array";
import { randomLcg, randomNormal } from "d3-random";
import jStat from "jstat";
import { select } from "../../src/lib/selection/selection.js";
import { csv, openRatings } from "../report/support.js";

const [MODELS, FAMILIES, TRACES, FAVOUR] = [6, 3, 12, 0.3];
const PAIRS = cross(range(MODELS), range(MODELS)).filter(([judge, author]) => judge !== author);
const kin = (judge, author) => judge % FAMILIES === author % FAMILIES;

/** In standard deviations above the bar. Judge 1 is lenient, and authors get worse in order. */
function soundness(judge, author, favour = FAVOUR) {
  return 1.1 - author / 5 + 0.7 * (judge === 1) + favour * kin(judge, author);
}

const passes = (...pair) => jStat.normal.cdf(soundness(...pair), 0, 1);
const over = (keep, value) => ({ value: mean(PAIRS.filter(keep), ([judge, author]) => value(judge, author)) });
const others = (own, author) => over(([judge, of]) => of === author && judge !== own, passes).value;

/** Fresh verdicts, in which a cluster, an author within it and a trace each have a soundness of their own. */
export async function peerDrawer(clusters) {
  const rows = cross(range(clusters * TRACES), PAIRS, (trace, [judge, author]) => ({
    item: `${trace}-${author}`,
    cluster: trace % clusters,
    author: `m${author}`,
    rater: `m${judge}`,
    rating: "VALID",
  }));
  const selection = await select(await openRatings(csv(rows), "INVALID,VALID"), {});
  const { frame, keys, catalogue, items, models } = selection;
  const number = (rater) => Number(catalogue.raters[rater].id[1]);
  models.sort((a, b) => number(a.rater) - number(b.rater));
  catalogue.authors.sort((a, b) => number(a) - number(b));
  for (const model of models) {
    model.family = `f${number(model.rater) % FAMILIES}`;
    catalogue.raters[model.rater].family = model.family;
  }
  const judges = catalogue.series.map(({ rater }) => number(rater));
  const normal = randomNormal.source(randomLcg(clusters))();
  const draw = () => {
    const byCluster = range(clusters).map(() => Math.sqrt(0.05) * normal());
    const byAuthor = byCluster.map((shared) => range(MODELS).map(() => shared + Math.sqrt(0.05) * normal()));
    for (const item of items) {
      const author = number(keys.author[item]);
      const quality = byAuthor[keys.cluster[item]][author] + Math.sqrt(0.5) * normal();
      for (let entry = frame.start[item]; entry < frame.start[item + 1]; entry++)
        frame.score[entry] = Number(
          soundness(judges[frame.series[entry]], author) + quality + Math.sqrt(0.4) * normal() > 0,
        );
    }
    frame.category.set(frame.score);
    // Analyses are kept for each selection and frame, so fresh verdicts need fresh ones.
    return { ...selection, frame: { ...frame } };
  };
  const truth = {
    peer_agreement: over(([, author]) => author === 0, passes),
    leniency: over(
      ([judge]) => judge === 1,
      (judge, author) => passes(judge, author) - others(judge, author),
    ),
    favour: over(
      (pair) => kin(...pair),
      (judge, author) => passes(judge, author) - passes(judge, author, 0),
    ),
  };
  return { draw, truth };
}
