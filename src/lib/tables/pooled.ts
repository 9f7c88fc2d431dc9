import { range } from "d3-array";
import { againstReference } from "../analysis/comparison.js";
import { byArticleGroup } from "../analysis/difficulty.js";
import { errorTable } from "../analysis/errors.js";
import type { Grouping } from "../analysis/grouping.js";
import { byArticle, byCountry, TOGETHER } from "../analysis/grouping.js";
import { westernFlags } from "../analysis/regions.js";
import { alsOf, scoreMeans } from "../analysis/scores.js";
import { perSelection } from "../selection/per-selection.js";
import type { Selection } from "../selection/selection.js";
import type { Sums } from "../statistics/sums.js";
import * as column from "./columns.js";
import { ARTICLE, COMPARED, COUNTRY, ERRORS, REFERENCE_ALS } from "./shared-columns.js";
import { table } from "./table.js";

interface Pooled {
  group: number;
  sums: Sums;
  scores: Sums;
}

/** A case for each group of items, over the models. */
function pooledBy(groupingOf: (selection: Selection) => Grouping): (selection: Selection) => Pooled[] {
  return (selection) => {
    const groups = groupingOf(selection);
    const comparisons = selection.models.map((series) => againstReference(selection, series));
    const errors = errorTable(selection, comparisons, groups);
    const means = scoreMeans(selection, selection.models, groups, { pooled: true });
    return range(groups.size)
      .map((group) => ({ group, sums: errors.cell(group), scores: means.cell(group) }))
      .filter(({ scores }) => scores.count > 0);
  };
}

const MEASURES = {
  n: COMPARED,
  ...ERRORS,
  als: column.estimate("Average score", ({ sums, scores }: Pooled, selection) => alsOf(selection, sums, scores)),
  reference_als: REFERENCE_ALS,
};

export const overall = table(
  pooledBy(() => TOGETHER),
  { name: "overall", about: "All the items, over the models", perMethod: true, columns: MEASURES },
);

export const articles = table(pooledBy(byArticle), {
  name: "articles",
  about: "Each article, over the models",
  perMethod: true,
  columns: {
    article: ARTICLE,
    title: column.text("Title", ({ group }, { catalogue }) => catalogue.articles[group].title),
    ...MEASURES,
  },
});

const articleGroups = perSelection(byArticleGroup);

export const groups = table(pooledBy(articleGroups), {
  name: "groups",
  about: "Each group of articles, over the models",
  perMethod: true,
  columns: {
    group: column.text("Group", ({ group }, selection) => articleGroups(selection).names[group]),
    ...MEASURES,
  },
});

export const countries = table(pooledBy(byCountry), {
  name: "countries",
  about: "Each country, over the models",
  perMethod: true,
  columns: {
    country: COUNTRY,
    name: column.text("Name", ({ group }, { catalogue }) => catalogue.countries[group].name),
    region: column.text("Region", ({ group }, { catalogue }) => catalogue.countries[group].region),
    western: column.flag("Western", ({ group }, selection) => westernFlags(selection)[group]),
    ...MEASURES,
  },
});
