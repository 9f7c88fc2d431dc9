import { sharedItems } from "../../analysis/comparison.js";
import { BOUNDS, type Steadiness, steadinessOf, valueSums } from "../../analysis/consistency.js";
import { peerAgainstAlignment } from "../../analysis/peer-alignment.js";
import { familyFavour, leniencyOf, peerCriterion, peerReview } from "../../analysis/peer-review.js";
import { isScaled } from "../../analysis/scaling.js";
import { perSelection } from "../../selection/per-selection.js";
import { kept, type Selection, type Series, select } from "../../selection/selection.js";
import { interval } from "../../statistics/interval.js";
import { difference, jackknife, undefinedBecause } from "../../statistics/jackknife.js";
import { meanOf } from "../../statistics/mean.js";
import type { Estimate } from "../../statistics/value.js";
import { without } from "../../study/state.js";
import { referenceName, seriesName } from "../../text/words.js";
import { endsOf, isDefined, type Ranked, testRanking, testSigns } from "../checks.js";
import type { Finding } from "../finding.js";
import { finding, scopeOf } from "../scope.js";
import { idsOf, namesOf } from "./subject.js";

const ABSENT = undefinedBecause("there are no verdicts");

/** The selection's filters on the criterion by which models judge each other. */
const verdictsOf = perSelection(async (selection): Promise<Selection | undefined> => {
  const peer = peerCriterion(selection.catalogue);
  if (!peer || peer === selection.criterion) return peer && selection;
  return select(selection.study, { ...without(selection.state, "method", "threshold"), criterion: [peer.id] });
});

function isPeerReview(selection: Selection): boolean {
  return selection.criterion === peerCriterion(selection.catalogue) && peerReview(selection).authors.length > 0;
}

function spanOf({ order, values }: Ranked): Estimate {
  const [first, last] = [values[order[0]], values[order[order.length - 1]]];
  return interval(order.length > 1 ? difference(first, last) : first);
}

export async function peerAgreement(chosen: Selection): Promise<Finding[]> {
  const selection = await verdictsOf(chosen);
  if (!selection || !isPeerReview(selection)) return [];
  const { authors } = peerReview(selection);
  const raters = authors.map(({ rater }) => rater);
  const unlinked = authors.length > 1 && authors.filter(({ adjusted }) => isDefined(adjusted)).length < 2;
  const shares = (each: Selection) =>
    raters.map((rater) => {
      const author = peerReview(each).authors.find((row) => row.rater === rater);
      return (unlinked ? author?.agreement : author?.adjusted) ?? ABSENT;
    });
  const checked = testRanking(selection, shares, "highest", { people: false, noise: unlinked });
  return [
    finding(selection, "peer-agreement", {
      ...checked,
      verdict: raters.length === 1 ? "descriptive" : unlinked ? "untested" : checked.verdict,
      subject: checked.level.map((at) => raters[at].id),
      estimate: unlinked ? null : spanOf(checked),
      facts: { ...endsOf(checked, namesOf(raters)), unlinked },
    }),
  ];
}

export function leniency(selection: Selection): Finding[] {
  if (!isPeerReview(selection)) return [];
  const judges = peerReview(selection).judges.map(({ series }) => series);
  const leniencies = (each: Selection) => judges.map((series) => leniencyOf(each, series));
  const checked = testRanking(selection, leniencies, "highest", { people: false });
  if (checked.order.length < 2) return [];
  return [
    finding(selection, "leniency", {
      ...checked,
      subject: checked.level.map((at) => judges[at].id),
      estimate: spanOf(checked),
      facts: endsOf(checked, namesOf(judges)),
    }),
  ];
}

export function favour(selection: Selection): Finding[] {
  if (!isPeerReview(selection)) return [];
  const checked = testSigns(selection, (each) => [familyFavour(peerReview(each))], { people: false });
  return [
    finding(selection, "favour", {
      ...checked,
      subject: idsOf(selection.models),
      estimate: interval(checked.values[0]),
      facts: { sign: checked.signs[0] },
    }),
  ];
}

export async function peerAlignment(selection: Selection): Promise<Finding[]> {
  const found = isPeerReview(selection) && (await peerAgainstAlignment(selection, peerReview(selection)));
  if (!found || found.models.length === 0) return [];
  const { r, adjusted, models, scores } = found;
  // No model judges itself, so a strict judge passes more often for that alone. The link must outlast allowing for it.
  const [plain, net] = [r, adjusted.r].map(({ low, high }) => ((low ?? 0) > 0 ? 1 : (high ?? 0) < 0 ? -1 : 0));
  const sign = plain === net ? plain : 0;
  return [
    finding(selection, "peer-alignment", {
      subject: idsOf(models.map(({ rater }) => rater)),
      scope: { ...scopeOf(selection), method: scopeOf(scores).method },
      estimate: r,
      test: { method: "fisher", comparisons: 1, general: false },
      verdict: r.low === null ? "untested" : sign === 0 ? "unclear" : "clear",
      facts: { models: models.length, sign, byJudges: plain !== sign, reference: referenceName(scores) },
    }),
  ];
}

/** The models by how closely their samples of one item repeat, on the items that all of them have. */
export const steadiest = {
  spread: perSelection((selection) => rankBySteadiness(selection, "spread")),
  similarity: perSelection((selection) => rankBySteadiness(selection, "similarity")),
};

async function rankBySteadiness(
  selection: Selection,
  measure: Steadiness,
): Promise<Ranked & { ranked: Series[]; items: number }> {
  const valuesOf = await steadinessOf(selection, measure);
  const models = selection.series.filter(({ kind, method }) => kind === "model" && !isScaled(selection, method));
  const { shared, ranked } = sharedItems(selection, models, (series) => {
    const { item, length } = valuesOf(series);
    return kept(item.subarray(0, length), (each) => selection.mask[each] === 1);
  });
  const means = (each: Selection) => ranked.map((series) => jackknife(valueSums(each, valuesOf(series)), meanOf));
  const checked = testRanking(shared, means, measure === "spread" ? "lowest" : "highest", { people: false });
  return { ...checked, ranked, items: shared.items.length };
}

export function steady(measure: Steadiness): (selection: Selection) => Promise<Finding[]> {
  return async (selection) => {
    const checked = await steadiest[measure](selection);
    const { ranked, order, level, values } = checked;
    if (order.length === 0) return [];
    const methods = ranked.map(({ method }) => method);
    const names = ranked.map((series) => (new Set(methods).size > 1 ? seriesName(selection, series) : series.name));
    return [
      finding(selection, "steady", {
        ...checked,
        verdict: order.length === 1 ? "descriptive" : checked.verdict,
        subject: idsOf(level.map((at) => ranked[at])),
        scope: scopeOf(selection, methods),
        estimate: interval(values[order[0]], BOUNDS[measure]),
        facts: { ...endsOf(checked, names), measure },
      }),
    ];
  };
}
