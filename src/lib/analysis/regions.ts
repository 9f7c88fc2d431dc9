import { chosen } from "../selection/filters.js";
import { perSelection } from "../selection/per-selection.js";
import type { Selection, Series } from "../selection/selection.js";
import { average, difference, type Resampled } from "../statistics/jackknife.js";
import { drawGroups, permutationP } from "../statistics/permutation.js";
import type { Sums } from "../statistics/sums.js";
import type { Value } from "../statistics/value.js";
import { valuesOf } from "../study/state.js";
import { acrossTopics, countryBlindBaseline } from "./baseline.js";
import { againstReference } from "./comparison.js";
import { errorSums, errorTable, MEASURES, resample, UNORDERED } from "./errors.js";
import { byCountry, type Grouping } from "./grouping.js";

export type GapMeasure = "r" | "mae";

export interface Gap {
  western: Resampled;
  other: Resampled;
  /** Western less other. */
  gap: Resampled;
}

/** In the setting `western`, an empty group. With no value at all, the setting means the manifest's. */
export const NO_COUNTRY = "none";

/** For each country of the study, whether it is in the Western group: the reader's, else the manifest's. */
export function westernFlags({ state, catalogue }: Selection): boolean[] {
  const { countries, analysis } = catalogue;
  const ids =
    valuesOf(state, "western").length > 0
      ? chosen(state, "western", [...countries, { id: NO_COUNTRY }]).map(({ id }) => id)
      : analysis.western;
  const western = new Set(ids);
  return countries.map(({ id }) => western.has(id));
}

/** The names of the Western group, if the reader has changed it. */
export function changedWestern(selection: Selection): string[] | undefined {
  const { countries, analysis } = selection.catalogue;
  const flags = westernFlags(selection);
  const changed = countries.some(({ id }, at) => flags[at] !== analysis.western.includes(id));
  return changed ? countries.filter((_, at) => flags[at]).map(({ name }) => name) : undefined;
}

/** The countries in which some model can be held against a reference. */
export function comparedCountries(selection: Selection): number[] {
  return ratedCountries(
    selection,
    selection.models.map((series) => countrySums(selection, series)),
  );
}

/** A series' errors with the countries as clusters. */
export function countrySums(selection: Selection, series: Series): Sums {
  return errorSums(selection, [againstReference(selection, series)], byCountry(selection));
}

export function gapOf(selection: Selection, sums: Sums, measure: GapMeasure): Gap {
  const flags = westernFlags(selection);
  const [western, other] = [true, false].map((side) =>
    resample(
      selection,
      sums.only((country) => flags[country] === side),
      measure,
    ),
  );
  return { western, other, gap: difference(western, other) };
}

/** A series' gap on the selection's own clusters, which may be articles. */
export function sidesGap(selection: Selection, series: Series, measure: GapMeasure): Gap {
  const table = errorTable(selection, [againstReference(selection, series)], bySide(selection));
  const [western, other] = [0, 1].map((side) => resample(selection, table.cell(side), measure));
  return { western, other, gap: difference(western, other) };
}

/** Group 0 is Western, and group 1 the other countries. */
export const bySide = perSelection((selection): Grouping => {
  const flags = westernFlags(selection);
  return { size: 2, of: selection.keys.country.map((country) => (country < 0 ? -1 : Number(!flags[country]))) };
});

export function baselineGap(selection: Selection, measure: GapMeasure): Gap {
  const found = gapOf(
    selection,
    errorSums(selection, [countryBlindBaseline(selection)], byCountry(selection)),
    measure,
  );
  if (measure === "mae") return found;
  const [western, other, gap] = [found.western, found.other, found.gap].map((r) => acrossTopics(selection, r));
  return { western, other, gap };
}

/** The mean over the models that have a gap. */
export function meanGap(gaps: Gap[]): Gap {
  const defined = gaps.filter(({ gap }) => typeof gap.value === "number");
  const [western, other] = (["western", "other"] as const).map((side) =>
    average((defined.length > 0 ? defined : gaps).map((gap) => gap[side])),
  );
  return { western, other, gap: difference(western, other) };
}

/** For each model and then for their mean: how often countries dealt at random into two groups differ as much. */
export function gapTests(selection: Selection, models: Sums[], measure: GapMeasure): Value[] {
  if (selection.scale.type === "nominal") return new Array<Value>(models.length + 1).fill(UNORDERED);
  const flags = westernFlags(selection);
  const present = ratedCountries(selection, models);
  const draws = drawGroups(
    present.filter((country) => flags[country]),
    present.filter((country) => !flags[country]),
  );
  const gaps = models.map(({ data, width, total }) => {
    const [inside, outside] = [new Float64Array(width), new Float64Array(width)];
    return draws.map((members): Value => {
      inside.fill(0);
      for (const country of members)
        for (let slot = 0; slot < width; slot++) inside[slot] += data[country * width + slot];
      for (let slot = 0; slot < width; slot++) outside[slot] = total[slot] - inside[slot];
      const [a, b] = [MEASURES[measure](inside), MEASURES[measure](outside)];
      return typeof a === "string" ? a : typeof b === "string" ? b : a - b;
    });
  });
  const defined = gaps.filter(([observed]) => typeof observed === "number");
  const means = draws.map((_, draw): Value => {
    const values = defined.map((each) => each[draw]).filter((gap) => typeof gap === "number");
    return values.length > 0
      ? values.reduce((sum, gap) => sum + gap, 0) / values.length
      : "one of the two groups has too few ratings";
  });
  return [...gaps, means].map(permutationP);
}

export interface RegionErrors {
  region: string;
  countries: number;
  /** Each is the mean over the models. */
  r: Resampled;
  mae: Resampled;
}

export function errorsByRegion(selection: Selection, models: Sums[]): RegionErrors[] {
  const { countries } = selection.catalogue;
  return [...new Set(countries.map(({ region }) => region))].sort().flatMap((region) => {
    const sums = models.map((each) => each.only((country) => countries[country].region === region));
    const [r, mae] = (["r", "mae"] as const).map((measure) =>
      average(sums.map((each) => resample(selection, each, measure))),
    );
    return mae.clusters === 0 ? [] : [{ region, countries: mae.clusters, r, mae }];
  });
}

/** The countries in which any of these `countrySums` has a rating. */
function ratedCountries({ catalogue }: Selection, models: Sums[]): number[] {
  return [...catalogue.countries.keys()].filter((country) =>
    models.some(({ data, width }) => data[country * width] > 0),
  );
}
