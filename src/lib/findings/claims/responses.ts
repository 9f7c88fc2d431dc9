import { greatest } from "d3-array";
import { facetGroups, TOGETHER } from "../../analysis/grouping.js";
import { peerCriterion } from "../../analysis/peer-review.js";
import { rank } from "../../analysis/ranking.js";
import {
  failingNetOfRaters,
  hasResponses,
  resampleFailing,
  responseCounts,
  responseSides,
  responseTable,
} from "../../analysis/responses.js";
import type { Selection } from "../../selection/selection.js";
import { interval } from "../../statistics/interval.js";
import { difference } from "../../statistics/jackknife.js";
import { endsOf, testRanking } from "../checks.js";
import type { Facts } from "../facts.js";
import type { Finding } from "../finding.js";
import { finding } from "../scope.js";
import { idsOf, namesOf } from "./subject.js";

export async function responses(selection: Selection): Promise<Finding[]> {
  const { catalogue, criterion, keys, items } = selection;
  if (!hasResponses(criterion)) return [];
  const sides = responseSides(selection);
  const { responses, failing, split, share } = responseCounts(responseTable(selection, sides, TOGETHER, TOGETHER), 0);
  if (responses === 0) return [];
  const wrote = new Uint8Array(catalogue.raters.length);
  for (const item of items) if (sides[item] > 0) wrote[keys.author[item]] = 1;
  const authors = catalogue.raters.filter((_, rater) => wrote[rater]);
  const by = [
    ...(selection.series.some(({ kind }) => kind === "human") ? ["people"] : []),
    ...(selection.models.length > 0 ? ["judges"] : []),
  ];
  const overall = finding(selection, "responses", {
    subject: idsOf(authors),
    estimate: share,
    facts: {
      name: authors[0].name,
      authors: authors.length,
      responses,
      failing,
      split,
      by,
      parts: await partsOf(selection),
    },
  });
  // Where models judge each other, `peer-agreement` compares them.
  return [overall, ...(authors.length < 2 || criterion === peerCriterion(catalogue) ? [] : amongAuthors(selection))];
}

/** A facet whose values fail at clearly different rates, which one overall rate would hide. */
async function partsOf(selection: Selection): Promise<Facts["responses"]["parts"]> {
  const sides = responseSides(selection);
  const facets = await facetGroups(selection);
  const splits = facets.flatMap(({ title, names, ...groups }) => {
    const table = responseTable(selection, sides, groups, TOGETHER);
    const { order, separated } = rank([...names.keys()], (at) => resampleFailing(table, at), "highest", facets.length);
    if (!separated) return [];
    const most = { name: names[order[0]], ...responseCounts(table, order[0]) };
    return [{ facet: title, most }];
  });
  const widest = greatest(splits, ({ most }) => most.share.value);
  if (!widest) return undefined;
  const all = responseCounts(responseTable(selection, sides, TOGETHER, TOGETHER), 0);
  const { name, failing, responses } = widest.most;
  return {
    facet: widest.facet,
    most: { name, failing, responses },
    rest: { name: "", failing: all.failing - failing, responses: all.responses - responses },
  };
}

function amongAuthors(selection: Selection): Finding[] {
  const authors = selection.catalogue.authors.map((rater) => selection.catalogue.raters[rater]);
  const checked = testRanking(selection, failingNetOfRaters, "highest", { people: true });
  const { order, level, values } = checked;
  if (order.length < 2) return [];
  return [
    finding(selection, "authors", {
      ...checked,
      subject: level.map((at) => authors[at].id),
      estimate: interval(difference(values[order[0]], values[order[order.length - 1]])),
      facts: endsOf(checked, namesOf(authors)),
    }),
  ];
}
