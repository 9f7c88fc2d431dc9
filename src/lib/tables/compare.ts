import type { Paired } from "../analysis/alignment.js";
import { paired } from "../analysis/alignment.js";
import { againstReference } from "../analysis/comparison.js";
import type { Measure } from "../analysis/errors.js";
import type { Grouping } from "../analysis/grouping.js";
import { byArticle, byCountry, TOGETHER } from "../analysis/grouping.js";
import { twoModelsOf } from "../analysis/two-models.js";
import { chosenOne } from "../selection/filters.js";
import type { Selection } from "../selection/selection.js";
import { interval } from "../statistics/interval.js";
import { point } from "../statistics/value.js";
import { UsageError } from "../study/errors.js";
import * as column from "./columns.js";
import { COUNTRY } from "./shared-columns.js";
import { table } from "./table.js";

interface Compared extends Paired {
  a: string;
  b: string;
  measure: Measure;
}

function measures(selection: Selection): Compared[] {
  const [a, b] = ["a", "b"].map((key) => chosenOne(selection.state, key, selection.catalogue.raters)?.id);
  if (!a || !b) throw new UsageError("Name the two models to compare: --where a=ID --where b=ID.");
  const both = [a, b].flatMap((id) => selection.models.find((series) => series.id === id) ?? []);
  if (both.length < 2) return [];
  const [first, second] = both.map((series) => againstReference(selection, series));
  return (["mae", "misaligned", "bias", "r"] as const).map((measure) => ({
    a,
    b,
    measure,
    ...paired(selection, first, second, measure),
  }));
}

/** The group -1 is all the items together. */
function contrastsBy(groupingOf: (selection: Selection) => Grouping, overall: boolean) {
  return (selection: Selection): (Compared & { group: number })[] => {
    const two = twoModelsOf(selection);
    if (!two) return [];
    const all = [
      ...(overall ? [{ ...two.contrasts(TOGETHER)[0], group: -1 }] : []),
      ...two.contrasts(groupingOf(selection)).map((contrast, group) => ({ ...contrast, group })),
    ];
    return all.filter(({ n }) => n > 0).map((each) => ({ ...each, a: two.a.id, b: two.b.id, measure: two.measure }));
  };
}

const COLUMNS = {
  a: column.rater("Model", ({ a }: Compared) => a),
  b: column.rater("Compared with", ({ b }: Compared) => b),
  measure: column.code("Measure", ({ measure }: Compared) => measure),
  n: column.count("Shared items", ({ n }: Compared) => n),
  a_value: column.number("The first's", ({ first }: Compared) => point(first.value)),
  b_value: column.number("The second's", ({ second }: Compared) => point(second.value)),
  difference: column.estimate("Difference", ({ gap }: Compared) => interval(gap)),
};

export const compare = table(measures, {
  name: "compare",
  about: "The models `a` and `b` on their shared items, by each measure",
  perMethod: true,
  columns: COLUMNS,
});

export const compareArticles = table(contrastsBy(byArticle, true), {
  name: "compare-articles",
  about: "The models `a` and `b` on each article; with no article, on all",
  perMethod: true,
  columns: {
    article: column.article("Article", ({ group }, { catalogue }) => catalogue.articles[group]?.id ?? null, "Overall"),
    ...COLUMNS,
  },
});

export const compareCountries = table(contrastsBy(byCountry, false), {
  name: "compare-countries",
  about: "The models `a` and `b` in each country",
  perMethod: true,
  columns: { country: COUNTRY, ...COLUMNS },
});
