import { hasSurveyMeans, isSurvey } from "../../lib/analysis/baseline.js";
import { peerCriterion } from "../../lib/analysis/peer-review.js";
import { hasResponses, sideOf } from "../../lib/analysis/responses.js";
import { MIN_PEOPLE_TO_HOLD_OUT } from "../../lib/analysis/stand-in.js";
import { seriesOf } from "../../lib/selection/selection.js";
import type { Catalogue, CriterionInfo, RaterInfo } from "../../lib/study/catalogue.js";

type Need = (criterion: CriterionInfo, catalogue: Catalogue) => boolean;

function atLeast(count: number, ...kinds: RaterInfo["kind"][]): Need {
  return (criterion, catalogue) => {
    const raters = seriesOf(catalogue, criterion).filter(({ kind }) => kinds.includes(kind));
    return new Set(raters.map(({ rater }) => rater)).size >= count;
  };
}

function canAverage(criterion: CriterionInfo): boolean {
  return criterion.scale.type !== "nominal" || sideOf(criterion) !== undefined;
}

/** Judges that can be held to something across groups of items, across criteria, on their own work or two ways. */
function canBeSwayed(criterion: CriterionInfo, catalogue: Catalogue): boolean {
  const { facets, ranges, authors, criteria } = catalogue;
  const judges = seriesOf(catalogue, criterion).filter(({ kind }) => kind === "model");
  if (judges.length === 0 || criterion.peerReview || hasSurveyMeans(criterion)) return false;
  const groups = ranges.length > 0 || facets.some(({ split, values }) => !split && values.length > 1);
  const written = criterion.authored && authors.length > 1;
  const twoWays = new Set(judges.map(({ rater }) => rater)).size < judges.length;
  if (criterion.referenced === 0)
    return twoWays || (written && judges.length > 1 && judges.some(({ rater }) => authors.includes(rater)));
  return groups || written || twoWays || criteria.filter(({ referenced }) => referenced > 0).length > 1;
}

/** What a page's front matter can ask of a criterion. */
const NEEDS: Record<string, Need> = {
  "a model": atLeast(1, "model"),
  "two models": atLeast(2, "model"),
  "two raters": atLeast(2, "model", "human"),
  "three people": atLeast(MIN_PEOPLE_TO_HOLD_OUT, "human"),
  "a reference": (criterion, catalogue) => criterion.referenced > 0 && atLeast(1, "model")(criterion, catalogue),
  "a survey": isSurvey,
  "unlabelled items": (criterion, { items }) => criterion.referenced < items && !hasSurveyMeans(criterion),
  "an ordered scale": ({ scale }) => scale.type !== "nominal",
  "two articles": (_, { articles }) => articles.length > 1,
  countries: ({ located }) => located,
  responses: hasResponses,
  systems: (criterion) => criterion.authored && !criterion.peerReview && canAverage(criterion),
  "something to average": canAverage,
  "a sample of labels": (criterion, catalogue) =>
    criterion.partlyLabelled && !hasSurveyMeans(criterion) && atLeast(1, "model")(criterion, catalogue),
  "something to sway a judge": canBeSwayed,
  "repeated samples": ({ repeated }) => repeated,
  "peer review": (criterion, catalogue) => criterion === peerCriterion(catalogue),
  "a later criterion": (criterion, { criteria }) => criterion !== criteria[0],
};

export const NEED_NAMES = Object.keys(NEEDS);

/** An entry of `needs` may name alternatives: "a reference or responses". */
export function alternativesIn(need: string): string[] {
  return need.split(" or ");
}

export function meets(needs: string[], criterion: CriterionInfo, catalogue: Catalogue): boolean {
  return needs.every((need) => alternativesIn(need).some((name) => NEEDS[name](criterion, catalogue)));
}
