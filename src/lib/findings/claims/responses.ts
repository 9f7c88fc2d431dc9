import { TOGETHER } from "../../analysis/grouping.js";
import {
  FAILING,
  failingNetOfRaters,
  failingShare,
  hasResponses,
  ratedBy,
  ratersName,
  ratersOf,
  responseParts,
  responseSides,
  responseTable,
  SPLIT,
} from "../../analysis/responses.js";
import { isSample } from "../../analysis/sample-check.js";
import { isScaled } from "../../analysis/scaling.js";
import { authorsOf } from "../../analysis/systems.js";
import type { Selection } from "../../selection/selection.js";
import { interval } from "../../statistics/interval.js";
import { difference } from "../../statistics/jackknife.js";
import type { Sums } from "../../statistics/sums.js";
import type { Estimate } from "../../statistics/value.js";
import { endsOf, type Ranked, testRanking } from "../checks.js";
import type { Finding } from "../finding.js";
import { finding } from "../scope.js";
import type { Failing } from "../system-facts.js";
import { idsOf, namesOf } from "./subject.js";

export function whoRated(selection: Selection): { raters: string; several: boolean } {
  return { raters: ratersName(selection), several: ratersOf(selection, ratedBy(selection)).length > 1 };
}

function failingOf({ total }: Sums): Failing {
  return { failing: total[FAILING], responses: total[0] };
}

export async function responses(selection: Selection): Promise<Finding[]> {
  const { catalogue, criterion, keys, items } = selection;
  if (!hasResponses(criterion) || isScaled(selection)) return [];
  const all = responseTable(selection, TOGETHER).cell(0);
  if (all.count === 0) return [];
  const sides = responseSides(selection);
  const wrote = new Uint8Array(catalogue.raters.length);
  for (const item of items) if (sides[item] > 0) wrote[keys.author[item]] = 1;
  const authors = catalogue.raters.filter((_, rater) => wrote[rater]);
  const parts = await responseParts(selection);
  return [
    finding(selection, "responses", {
      subject: idsOf(authors),
      estimate: failingShare(all),
      facts: {
        ...failingOf(all),
        ...whoRated(selection),
        author: authors.length === 1 ? authors[0].name : undefined,
        split: all.total[SPLIT],
        uncorrected: ratedBy(selection) === "judges" && criterion.partlyLabelled && isSample(selection),
        parts: parts && {
          facet: parts.facet.title,
          value: parts.value,
          other: parts.other,
          most: failingOf(parts.most),
          rest: failingOf(parts.rest),
        },
      },
    }),
  ];
}

/** The first of a ranking less the last. */
export function spanOf({ order, values }: Ranked): Estimate {
  return interval(difference(values[order[0]], values[order[order.length - 1]]));
}

/** Reasoning traces are compared by `peer-agreement`. */
export function authors(selection: Selection): Finding[] {
  if (!hasResponses(selection.criterion) || selection.criterion.peerReview || isScaled(selection)) return [];
  const by = ratedBy(selection);
  const checked = testRanking(selection, (each) => failingNetOfRaters(each, by), "highest", {
    people: by === "people",
  });
  if (checked.order.length < 2) return [];
  const all = authorsOf(selection);
  return [
    finding(selection, "authors", {
      ...checked,
      subject: checked.level.map((at) => all[at].id),
      estimate: spanOf(checked),
      facts: { ...endsOf(checked, namesOf(all)), ...whoRated(selection) },
    }),
  ];
}
