import { perSelection } from "../selection/per-selection.js";
import type { Selection } from "../selection/selection.js";
import { unfiltered } from "../selection/unfiltered.js";
import { SampleBalance } from "../statistics/uneven-sample.js";
import { categoryEdges, categoryOf } from "../study/scale.js";
import { facetName } from "../text/words.js";
import { contrastsOf, type Factor, factorsOf, isOrdered } from "./factors.js";
import { byArticle, byCountry, type Grouping } from "./grouping.js";
import { judgesMarks, labelPositions, peoplesMarks } from "./labels.js";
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

interface Trait extends Required<Grouping>, Omit<Sign, "p"> {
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
  const wider = signsIn(whole, factors);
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

function signsIn(selection: Selection, factors: Factor[]): Sign[] {
  if (!isSample(selection)) return [];
  const { catalogue, keys } = selection;
  const positions = labelPositions(selection);
  const writers = byWriter(selection);
  const judged = new Uint8Array(catalogue.items);
  for (const marks of judgesMarks(selection)) for (const item of marks.item) judged[item] = 1;
  const items = selection.items.filter((item) => judged[item]);
  const [all, labelled] = [0, 1].map(() => new Float64Array(writers.size + 1));
  for (const item of items) {
    all[writers.of[item] + 1]++;
    labelled[writers.of[item] + 1] += Number(positions[item] >= 0);
  }
  const overall = labelled.reduce((sum, count) => sum + count) / items.length;

  const tests = traitsOf(selection, factors).flatMap(({ key, what, size, of, ordered = false }) => {
    const balance = new SampleBalance(size, catalogue.clusters.groups);
    for (const item of items) {
      // A sample that is drawn author by author is still fair to each, so the rest is tested within authors.
      const chance = key === "author" ? overall : labelled[writers.of[item] + 1] / all[writers.of[item] + 1];
      if (of[item] >= 0) balance.add(keys.cluster[item], of[item], positions[item] >= 0, chance);
    }
    const contrasts = [...contrastsOf(size, false), ...(ordered && size > 2 ? contrastsOf(size, true) : [])];
    const ps = contrasts.flatMap(({ contrast }) => balance.p(contrast) ?? []);
    return ps.length > 0 ? { key, what, p: Math.min(...ps) * ps.length } : [];
  });
  return tests
    .map((test) => ({ ...test, p: test.p * tests.length }))
    .filter(({ p }) => p < FALSE_ALARMS)
    .sort((a, b) => a.p - b.p);
}

function traitsOf(selection: Selection, factors: Factor[]): Trait[] {
  const traits: Trait[] = [
    ...judgesTraits(selection),
    { ...byWriter(selection), key: "author", what: "who wrote it" },
    { ...byArticle(selection), key: "article", what: `the ${selection.catalogue.terms.article}` },
    { ...byCountry(selection), key: "country", what: "the country" },
    ...factors
      .filter(({ kind }) => kind !== "author")
      .map((factor) => ({ ...factor, what: facetName(factor.title), ordered: isOrdered(factor) })),
  ];
  return traits.filter(({ size }) => size >= 2 && size <= MAX_LEVELS);
}

/** Each judge's rating, and whether the judges differ: the usual reasons to pick an item for a second look. */
function judgesTraits(selection: Selection): Trait[] {
  const { catalogue, scale } = selection;
  const edges = categoryEdges(scale);
  const ordered = scale.type !== "nominal";
  const ratings = judgesMarks(selection).map(({ judge, item, als }): Trait => {
    const of = new Int32Array(catalogue.items).fill(-1);
    for (let row = 0; row < item.length; row++) of[item[row]] = categoryOf(edges, als[row]);
    return { key: "rating", what: `how ${judge.name} rated it`, size: edges.length + 1, of, ordered };
  });
  if (ratings.length < 2) return ratings;
  const gaps = new Int32Array(catalogue.items).fill(-1);
  for (const item of selection.items) {
    let [least, most] = [Infinity, -1];
    for (const { of } of ratings) {
      if (of[item] >= 0) least = Math.min(least, of[item]);
      most = Math.max(most, of[item]);
    }
    if (most >= 0) gaps[item] = ordered ? most - least : Number(most > least);
  }
  const size = ordered ? edges.length + 1 : 2;
  return [...ratings, { key: "disagreement", what: "whether the judges disagree", size, of: gaps, ordered }];
}
