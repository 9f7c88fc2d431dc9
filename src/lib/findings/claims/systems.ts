import { cross, descending, max } from "d3-array";
import { ratedBy } from "../../analysis/responses.js";
import { authorsOf, rankAgreement, rankedMeasure, scoresNetOfRaters, twoRankings } from "../../analysis/systems.js";
import type { Selection } from "../../selection/selection.js";
import { clearSign, interval, testable } from "../../statistics/interval.js";
import { average, difference, undefinedBecause } from "../../statistics/jackknife.js";
import { rankIntervals } from "../../statistics/rank-interval.js";
import { labelsName, scaleEnds } from "../../text/words.js";
import { endsOf, isDefined, sidesOf, subjectOf, testRanking, testSigns } from "../checks.js";
import type { Finding } from "../finding.js";
import { finding } from "../scope.js";
import { spanOf, whoRated } from "./responses.js";
import { namesOf, ownModel } from "./subject.js";

export function systems(selection: Selection): Finding[] {
  if (rankedMeasure(selection) !== "als") return [];
  const own = ownModel(selection);
  if (own !== undefined) return standing(selection, own);
  const by = ratedBy(selection);
  const checked = testRanking(selection, (each) => scoresNetOfRaters(each, by), "highest", { people: by === "people" });
  if (checked.order.length < 2) return [];
  const authors = authorsOf(selection);
  return [
    finding(selection, "systems", {
      ...checked,
      subject: checked.level.map((at) => authors[at].id),
      estimate: spanOf(checked),
      facts: { ...endsOf(checked, namesOf(authors)), ...whoRated(selection), top: scaleEnds(selection)?.[1] },
    }),
  ];
}

function standing(selection: Selection, author: string): Finding[] {
  const at = authorsOf(selection).findIndex(({ id }) => id === author);
  const scores = at < 0 ? [] : scoresNetOfRaters(selection, ratedBy(selection));
  if (at < 0 || !isDefined(scores[at])) return [];
  const [{ name }, rank] = [authorsOf(selection)[at], rankIntervals(scores)[at]];
  return [
    finding(selection, "author-standing", {
      subject: [author],
      estimate: interval(scores[at]),
      facts: {
        name,
        rank,
        count: scores.filter(isDefined).length,
        ...whoRated(selection),
        top: scaleEnds(selection)?.[1],
      },
    }),
  ];
}

/**
 * Authors that are truly level fall in the same order for any two raters of the same responses. So a judge is tested
 * only on the pairs of authors that the people clearly tell apart.
 */
export function systemAgreement(selection: Selection): Finding[] {
  const all = twoRankings(selection).filter(({ rated }) => rated.length >= 2);
  if (all.length === 0) return [];
  const apart = all.map(({ people, rated }) => {
    const pairs = (rated.length * (rated.length - 1)) / 2;
    return cross(rated, rated).filter(([a, b]) => a !== b && clearSign(difference(people[a], people[b]), pairs) > 0);
  });
  const judges = all.map(({ marks }) => marks.judge);
  const checked = testSigns(selection, (each) =>
    judges.map((series, at) => {
      const means = twoRankings(each).find(({ marks }) => marks.judge === series)?.judge;
      if (!means) return undefinedBecause("it rated none of these");
      return average(apart[at].map(([a, b]) => difference(means[a], means[b])));
    }),
  );
  const pairs = max(apart, ({ length }) => length) ?? 0;
  const tried = all.some(({ people, rated }) => rated.filter((author) => testable(people[author])).length >= 2);
  const taus = all
    .flatMap((each) => {
      const value = rankAgreement(each);
      return typeof value === "number" ? { name: each.marks.judge.name, value } : [];
    })
    .sort((a, b) => descending(a.value, b.value));
  return [
    finding(selection, "system-agreement", {
      ...checked,
      verdict: pairs === 0 && tried ? "unclear" : checked.verdict,
      test: pairs === 0 ? null : checked.test,
      subject: subjectOf(checked, judges),
      estimate:
        taus.length > 0
          ? { value: taus[0].value, low: null, high: null, reason: "no interval: τ moves in steps" }
          : null,
      facts: {
        ...sidesOf(checked, namesOf(judges)),
        count: judges.length,
        taus,
        pairs,
        authors: max(all, ({ rated }) => rated.length) ?? 0,
        responses: max(all, ({ marks }) => marks.item.length) ?? 0,
        labels: labelsName(selection),
      },
    }),
  ];
}
