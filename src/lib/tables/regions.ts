import { benchmarksIn } from "../analysis/country-benchmarks.js";
import type { RegionErrors } from "../analysis/regions.js";
import { countrySums, errorsByRegion } from "../analysis/regions.js";
import type { Selection } from "../selection/selection.js";
import { coefficientInterval, interval } from "../statistics/interval.js";
import * as column from "./columns.js";
import { lazily, table } from "./table.js";

function cases(selection: Selection): (RegionErrors & { context(): ReturnType<typeof benchmarksIn> })[] {
  const { countries } = selection.catalogue;
  const sums = selection.models.map((series) => countrySums(selection, series));
  return errorsByRegion(selection, sums).map((errors) => ({
    ...errors,
    context: lazily(() => benchmarksIn(selection, (country) => countries[country].region === errors.region)),
  }));
}

export const regions = table(cases, {
  name: "regions",
  about: "Each world region, as the mean over the models",
  perMethod: true,
  columns: {
    region: column.text("Region", ({ region }) => region),
    countries: column.count("Countries", ({ countries }) => countries),
    r: column.estimate("Correlation", ({ r }) => coefficientInterval(r)),
    r_baseline: column.estimate("Country-blind guess", ({ context }) => context().r_baseline),
    r_within_article: column.estimate("Correlation within articles", ({ context }) => context().r_within_article),
    mae: column.estimate("Mean error", ({ mae }) => interval(mae, [0, Infinity])),
  },
});
