import type { Factor } from "../analysis/factors.js";
import { OWN, ownWorkCases, ownWorkEffects } from "../analysis/own-work.js";
import { chosenFactors, factorEffects, type Sway, type SwayTest, swaysOf, swayTests } from "../analysis/sway.js";
import type { Selection, Series } from "../selection/selection.js";
import { interval, shareInterval } from "../statistics/interval.js";
import { jackknife } from "../statistics/jackknife.js";
import { meanOf } from "../statistics/mean.js";
import type { Sums } from "../statistics/sums.js";
import type { Estimate } from "../statistics/value.js";
import * as column from "./columns.js";
import { table } from "./table.js";

interface Group {
  judge: Series;
  factor: Factor;
  level: number;
}

function sumsOf({ judge, factor, level }: Group, selection: Selection, sway: Sway): Sums {
  return factorEffects(selection, judge, factor, sway).level(level);
}

async function groups(selection: Selection): Promise<Group[]> {
  if (swaysOf(selection).length === 0 || selection.criterion.referenced === 0) return [];
  const all = (await chosenFactors(selection)).flatMap((factor) =>
    factor.levels.flatMap((_, level) => selection.models.map((judge) => ({ judge, factor, level }))),
  );
  return all.filter((group) => sumsOf(group, selection, "error").count > 0);
}

function errorOf(group: Group, selection: Selection): Estimate {
  const sums = sumsOf(group, selection, "error");
  const mean = jackknife(sums, meanOf);
  return selection.scale.type === "nominal" ? shareInterval(mean, sums.count) : interval(mean, [0, Infinity]);
}

const JUDGE = column.rater("Judge", ({ judge }: { judge: Series }) => judge.id);
const FACTOR = column.field("Factor", ({ factor }: { factor: Factor }) => factor.key);

export const sway = table(groups, {
  name: "sway",
  about: "Each judge's lean and error on each value of a facet, each range of a number, and each author",
  perMethod: true,
  columns: {
    rater: JUDGE,
    factor: FACTOR,
    group: column.level("Group", ({ factor, level }: Group) => factor.levels[level].id),
    n: column.count("Ratings", (group: Group, selection) => sumsOf(group, selection, "error").count),
    lean: column.estimate("Lean", (group: Group, selection) =>
      swaysOf(selection).includes("lean") ? interval(jackknife(sumsOf(group, selection, "lean"), meanOf)) : undefined,
    ),
    error: column.estimate("Error", errorOf),
  },
});

async function tests(selection: Selection): Promise<SwayTest[]> {
  if (selection.criterion.referenced === 0) return [];
  return (await chosenFactors(selection)).flatMap((factor) => swayTests(selection, factor));
}

function effect(within: boolean): (test: SwayTest, selection: Selection) => Estimate {
  return ({ judge, factor, sway, contrast }, selection) =>
    interval(factorEffects(selection, judge, factor, sway).effect(contrast, within));
}

export const swayEffects = table(tests, {
  name: "sway-effects",
  about:
    "How a judge's lean or error differs in one group from the rest; with no group, from a number's lowest range to its highest",
  perMethod: true,
  columns: {
    rater: JUDGE,
    factor: FACTOR,
    group: column.level(
      "Group",
      ({ factor, level }: SwayTest) => (level === null ? null : factor.levels[level].id),
      "Trend",
    ),
    measure: column.code("Measure", ({ sway }: SwayTest) => sway),
    effect: column.estimate("Difference", effect(false)),
    at_equal_reference: column.estimate("At equal references", effect(true)),
  },
});

export const ownWork = table(ownWorkCases, {
  name: "own-work",
  about:
    "How much higher a judge rates its own work, or its family's, than unrelated authors', next to others' ratings of both",
  perMethod: true,
  columns: {
    rater: JUDGE,
    work: column.code("Work", ({ work }) => work),
    against: column.code("Next to", ({ against }) => against),
    n: column.count("Own ratings", (each, selection) => ownWorkEffects(selection, each).level(1).count),
    preference: column.estimate("Preference", (each, selection) =>
      interval(ownWorkEffects(selection, each).effect(OWN, false)),
    ),
    at_equal_reference: column.estimate("At equal references", (each, selection) =>
      interval(ownWorkEffects(selection, each).effect(OWN, true)),
    ),
  },
});
