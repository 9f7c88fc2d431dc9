import { greatestIndex, leastIndex } from "d3-array";
import { changedShare, twoMatches, twoWaysOf } from "../../analysis/changed-answers.js";
import type { Selection } from "../../selection/selection.js";
import { interval } from "../../statistics/interval.js";
import { methodName } from "../../text/words.js";
import { isDefined, sidesOf, subjectOf, testSigns } from "../checks.js";
import type { Named } from "../facts.js";
import type { Finding } from "../finding.js";
import { finding, scopeOf } from "../scope.js";
import { idsOf, namesOf } from "./subject.js";

/** The first pair of methods that a judge has, over all the judges that have it. On a line, every answer changes. */
function firstPair(
  selection: Selection,
): { pairs: ReturnType<typeof twoWaysOf>; first: string; second: string } | undefined {
  const all = selection.scale.type === "continuous" ? [] : twoWaysOf(selection);
  if (all.length === 0) return undefined;
  const [first, second] = [all[0].first.method, all[0].second.method];
  return {
    pairs: all.filter((each) => each.first.method === first && each.second.method === second),
    first: methodName(selection.catalogue, first),
    second: methodName(selection.catalogue, second),
  };
}

export function changes(selection: Selection): Finding[] {
  const found = firstPair(selection);
  if (!found) return [];
  const { pairs, first, second } = found;
  const shares = pairs.map(({ tally }) => changedShare(tally));
  const values = shares.map(({ value }) => value as number);
  const [most, least] = [greatestIndex(values), leastIndex(values)] as number[];
  const named = (at: number): Named => ({ name: pairs[at].first.name, value: values[at] });
  return [
    finding(selection, "changes", {
      subject: idsOf([pairs[most], ...pairs].map((each) => each.first)),
      scope: scopeOf(selection, []),
      estimate: shares[most],
      facts: {
        first,
        second,
        most: named(most),
        least: named(least),
        count: pairs.length,
        items: pairs[most].tally.sums.count,
      },
    }),
  ];
}

export function methodAccuracy(selection: Selection): Finding[] {
  const found = selection.criterion.referenced > 0 ? firstPair(selection) : undefined;
  const pairs = found?.pairs.filter((ways) => isDefined(twoMatches(selection, ways).accuracy[2])) ?? [];
  if (!found || pairs.length === 0) return [];
  const checked = testSigns(selection, (each) => pairs.map((ways) => twoMatches(each, ways).accuracy[2]));
  const judges = pairs.map(({ first }) => first);
  const sizes = checked.values.map(({ value }, at) => Math.abs(checked.signs[at]) + Math.abs(value as number));
  const widest = greatestIndex(sizes) as number;
  return [
    finding(selection, "method-accuracy", {
      ...checked,
      subject: subjectOf(checked, judges),
      scope: scopeOf(selection, []),
      estimate: interval(checked.values[widest], [-1, 1]),
      facts: {
        ...sidesOf(checked, namesOf(judges)),
        first: found.first,
        second: found.second,
        widest: judges[widest].name,
        kappa: interval(twoMatches(selection, pairs[widest]).kappa[2]),
      },
    }),
  ];
}
