import { sum } from "d3-array";
import { perSelection } from "../selection/per-selection.js";
import { kept, type Selection, slotsOf } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import { unfiltered } from "../selection/unfiltered.js";
import { SampleBalance } from "../statistics/uneven-sample.js";
import { categoryEdges, categoryOf } from "../study/scale.js";
import { facetName } from "../text/words.js";
import { contrastsOf, type Factor, factorsOf, isOrdered } from "./factors.js";
import { byArticle, byCountry, type Grouping } from "./grouping.js";
import { labelPositions, namedPeople, peoplesMarks } from "./labels.js";
import { byWriter } from "./responses.js";

/** A sign withholds the corrected figures, so a fair sample must seldom show one. */
const FALSE_ALARMS = 0.01;
/** Past this, each level has too few items to tell anything. */
const MAX_LEVELS = 200;

/** Something that an item's chance of a label hangs on. */
export interface Sign {
  /** A filter's key, or `rating` or `disagreement` for what the judges said. */
  key: string;
  /** It follows "the labels depend on". */
  what: string;
  p: number;
}

interface Trait extends Omit<Sign, "p"> {
  /** The number of its levels. */
  size: number;
  balance: SampleBalance;
  ordered?: boolean;
}

/**
 * Signs that the labelled items are not a random sample, the strongest first. A filter may leave too few items to
 * show what the whole study does, so that counts too, unless the filter is on what the sample was drawn by.
 */
export const signsOfChoice = perSelection(async (selection): Promise<Sign[]> => {
  const factors = await factorsOf(selection);
  const [own, whole] = [signsIn(selection, factors), unfiltered(selection)];
  if (own.length > 0 || whole === selection || !isSample(selection)) return own;
  const { frame, keys, items, models } = whole;
  const raters = [...models, ...namedPeople(whole)].map(({ index }) => index);
  const wider = perFrame(frame, `signs on side ${keys.split[items[0]]} of ${raters}`, () => signsIn(whole, factors));
  const isFiltered = ({ key }: Sign): boolean => selection.filters.some(({ field }) => field.key === key);
  const others = wider.filter(({ key }) => key !== "author");
  if (others.some(isFiltered)) return [];
  return wider.filter((sign) => !isFiltered(sign));
});

/** Some of the selected items have a label, and some have none. */
export function isSample(selection: Selection): boolean {
  const labels = peoplesMarks(selection).item.length;
  return labels > 0 && labels < selection.items.length;
}

/** The items that some judge rated. */
interface Population {
  items: Int32Array;
  /** By item: its position among the labels, or -1. */
  positions: Int32Array;
  /** By item: the share of its author's items that have a label. */
  chance: Float64Array;
  /** The share of all that have one. */
  overall: number;
}

function populationOf(selection: Selection): Population {
  const { catalogue, frame } = selection;
  const [positions, writers] = [labelPositions(selection), byWriter(selection)];
  const slots = slotsOf(catalogue, selection.models);
  const items = kept(selection.items, (item) => {
    let entry = frame.start[item];
    while (entry < frame.start[item + 1] && slots[frame.series[entry]] < 0) entry++;
    return entry < frame.start[item + 1];
  });
  const [all, labelled] = [0, 1].map(() => new Float64Array(writers.size + 1));
  for (const item of items) {
    all[writers.of[item] + 1]++;
    labelled[writers.of[item] + 1] += Number(positions[item] >= 0);
  }
  const chance = new Float64Array(catalogue.items);
  for (const item of items) chance[item] = labelled[writers.of[item] + 1] / all[writers.of[item] + 1];
  return { items, positions, chance, overall: sum(labelled) / items.length };
}

function signsIn(selection: Selection, factors: Factor[]): Sign[] {
  if (!isSample(selection)) return [];
  const population = populationOf(selection);
  const traits = [...judgesTraits(selection, population), ...itemTraits(selection, population, factors)];
  const tests = traits.flatMap(({ key, what, size, balance, ordered = false }) => {
    const contrasts = [...contrastsOf(size, false), ...(ordered && size > 2 ? contrastsOf(size, true) : [])];
    const ps = contrasts.flatMap(({ contrast }) => balance.p(contrast) ?? []);
    return ps.length > 0 ? { key, what, p: Math.min(...ps) * ps.length } : [];
  });
  return tests
    .map((test) => ({ ...test, p: test.p * tests.length }))
    .filter(({ p }) => p < FALSE_ALARMS)
    .sort((a, b) => a.p - b.p);
}

function isTestable({ size }: Grouping): boolean {
  return size >= 2 && size <= MAX_LEVELS;
}

function itemTraits(
  selection: Selection,
  { items, positions, chance, overall }: Population,
  factors: Factor[],
): Trait[] {
  const { catalogue, keys } = selection;
  const groupings = [
    { ...byWriter(selection), key: "author", what: "who wrote it" },
    { ...byArticle(selection), key: "article", what: `the ${catalogue.terms.article}` },
    { ...byCountry(selection), key: "country", what: "the country" },
    ...factors
      .filter(({ kind }) => kind !== "author")
      .map((factor) => ({ ...factor, what: facetName(factor.title), ordered: isOrdered(factor) })),
  ];
  return groupings.filter(isTestable).map(({ of, ...trait }) => {
    const balance = new SampleBalance(trait.size, catalogue.clusters.groups);
    // A sample that is drawn author by author is still fair to each, so the rest is tested within authors.
    const within = trait.key !== "author";
    for (let at = 0; at < items.length; at++) {
      const item = items[at];
      if (of[item] >= 0)
        balance.add(keys.cluster[item], of[item], positions[item] >= 0, within ? chance[item] : overall);
    }
    return { ...trait, balance };
  });
}

/** Each judge's rating, and whether the judges differ: the usual reasons to pick an item for a second look. */
function judgesTraits(selection: Selection, { items, positions, chance }: Population): Trait[] {
  const { catalogue, scale, frame, keys, models } = selection;
  const [edges, slots] = [categoryEdges(scale), slotsOf(catalogue, models)];
  const ordered = scale.type !== "nominal";
  const trait = (key: string, what: string, size: number): Trait => ({
    ...{ key, what, size, ordered },
    balance: new SampleBalance(size, catalogue.clusters.groups),
  });
  const ratings = models.map(({ name }) => trait("rating", `how ${name} rated it`, edges.length + 1));
  const gaps = trait("disagreement", "whether the judges disagree", ordered ? edges.length + 1 : 2);
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    const cluster = keys.cluster[item];
    const drawn = positions[item] >= 0;
    let least = edges.length;
    let most = 0;
    for (let entry = frame.start[item], end = frame.start[item + 1]; entry < end; entry++) {
      const slot = slots[frame.series[entry]];
      if (slot < 0) continue;
      const level = categoryOf(edges, frame.score[entry]);
      ratings[slot].balance.add(cluster, level, drawn, chance[item]);
      least = Math.min(least, level);
      most = Math.max(most, level);
    }
    gaps.balance.add(cluster, ordered ? most - least : Number(most > least), drawn, chance[item]);
  }
  return [...ratings, gaps].filter(isTestable);
}
