import { eachCriterion } from "../../analysis/across-criteria.js";
import { resampleKappa, tallyOf } from "../../analysis/agreement.js";
import { againstReference } from "../../analysis/comparison.js";
import { withoutPerson } from "../../analysis/held-out.js";
import { weightingOf } from "../../analysis/weighting.js";
import type { Selection } from "../../selection/selection.js";
import { coefficientInterval } from "../../statistics/interval.js";
import { average, type Resampled } from "../../statistics/jackknife.js";
import { referenceName } from "../../text/words.js";
import { endsOf, testRanking } from "../checks.js";
import type { Finding } from "../finding.js";
import { finding, scopeOf } from "../scope.js";
import { namesOf } from "./subject.js";

/** Ranks the criteria by the mean κ of the judges that rated them all. Two kinds of κ cannot be ranked together. */
export async function weakestCriterion(chosen: Selection): Promise<Finding[]> {
  const all = await eachCriterion(chosen);
  const criteria = all.filter((each) => weightingOf(each) === weightingOf(all[0]));
  if (criteria.length < 2) return [];
  const judges = criteria[0].models.filter(({ index }) =>
    criteria.every(({ models }) => models.some((each) => each.index === index)),
  );
  if (judges.length === 0) return [];
  const items = Int32Array.from(new Set(criteria.flatMap((each) => [...each.items]))).sort();
  const selection = { ...criteria[0], items };

  // A check hands back the first criterion with other clusters, or with an article or a person left out.
  const kappaOn = (own: Selection, { keys, catalogue, mask, frame }: Selection): Resampled => {
    const gone = selection.frame.criterion.series.find((index) => !frame.criterion.series.includes(index));
    const rest = gone === undefined ? own : withoutPerson(own, catalogue.series[gone].rater);
    const on = { ...rest, keys, catalogue, mask };
    return average(judges.map((judge) => resampleKappa(on, tallyOf(on, againstReference(on, judge)), weightingOf(on))));
  };
  const checked = testRanking(selection, (each) => criteria.map((own) => kappaOn(own, each)), "lowest");
  if (checked.order.length < 2) return [];
  const references = new Set(criteria.map(referenceName));
  return [
    finding(selection, "weakest-criterion", {
      ...checked,
      subject: checked.level.map((at) => criteria[at].criterion.id),
      scope: { ...scopeOf(selection), criterion: undefined },
      estimate: coefficientInterval(checked.values[checked.order[0]]),
      facts: {
        ...endsOf(
          checked,
          criteria.map(({ criterion }) => criterion.title),
        ),
        judges: namesOf(judges),
        reference: references.size === 1 ? referenceName(selection) : "the reference",
      },
    }),
  ];
}
