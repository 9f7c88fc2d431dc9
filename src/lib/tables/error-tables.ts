import { paired } from "../analysis/alignment.js";
import { errorsBy } from "../analysis/breakdown.js";
import { againstReference } from "../analysis/comparison.js";
import { byArticleGroup, modelsByTier } from "../analysis/difficulty.js";
import { errorTable, estimates } from "../analysis/errors.js";
import { byArticle, byAuthor, byCountry, type Grouping } from "../analysis/grouping.js";
import { countrySums, errorsByRegion, type Gap, gapOf, gapTests, meanGap, westernFlags } from "../analysis/regions.js";
import { responseCounts, responseSides, responseTable } from "../analysis/responses.js";
import { alsOf, scoreMeans } from "../analysis/scores.js";
import { chosenOne } from "../selection/filters.js";
import type { Selection } from "../selection/selection.js";
import { coefficientInterval, interval } from "../statistics/interval.js";
import { point } from "../statistics/value.js";
import { UsageError } from "../study/errors.js";
import type { RichRow } from "./rows.js";

/** A row for each group of items, over the model raters. */
function pooledTable(selection: Selection, groups: Grouping, name: (group: number) => RichRow): RichRow[] {
  const errors = errorTable(
    selection,
    selection.models.map((series) => againstReference(selection, series)),
    groups,
  );
  const means = scoreMeans(selection, selection.models, groups, { pooled: true });
  return Array.from({ length: groups.size }, (_, group) => group)
    .filter((group) => means.cell(group).count > 0)
    .map((group) => {
      const sums = errors.cell(group);
      return {
        ...name(group),
        n: sums.count,
        ...estimates(selection, sums, "mae", "bias", "misaligned", "too_high", "too_low"),
        als: alsOf(selection, sums, means.cell(group)),
        ...estimates(selection, sums, "reference_als"),
      };
    });
}

export function articleTable(selection: Selection): RichRow[] {
  const { articles } = selection.catalogue;
  return pooledTable(selection, byArticle(selection), (group) => ({
    article: articles[group].id,
    title: articles[group].title,
  }));
}

export function groupTable(selection: Selection): RichRow[] {
  const groups = byArticleGroup(selection);
  return pooledTable(selection, groups, (group) => ({ group: groups.names[group] }));
}

export function countryTable(selection: Selection): RichRow[] {
  const western = westernFlags(selection);
  return pooledTable(selection, byCountry(selection), (group) => {
    const { id, name, region } = selection.catalogue.countries[group];
    return { country: id, name, region, western: western[group] };
  });
}

export function difficultyTable(selection: Selection): RichRow[] {
  return modelsByTier(selection).flatMap(({ tier, models }) =>
    errorsBy(selection, models, byArticle(selection)).map(({ group, sums }) => ({
      article: selection.catalogue.articles[group].id,
      tier,
      models: models.length,
      n: sums.count,
      ...estimates(selection, sums, "mae", "bias"),
    })),
  );
}

/** Western against other countries, for each model and, with no rater, for their mean. */
export function gapTable(selection: Selection): RichRow[] {
  const sums = selection.models.map((series) => countrySums(selection, series));
  if (!sums.some(({ count }) => count > 0)) return [];
  const columns = (["r", "mae"] as const).map((measure) => {
    const gaps = sums.map((each) => gapOf(selection, each, measure));
    const tests = gapTests(selection, sums, measure);
    const level = measure === "r" ? coefficientInterval : interval;
    return [...gaps, meanGap(gaps)].map(({ western, other, gap }: Gap, slot) => ({
      [`${measure}_western`]: level(western),
      [`${measure}_non_western`]: level(other),
      [`${measure}_gap`]: interval(gap),
      [`${measure}_gap_p`]: point(tests[slot]),
    }));
  });
  return [...selection.models, { id: null, name: "Mean of the models" }].map(({ id, name }, slot) => ({
    rater: id,
    name,
    ...columns[0][slot],
    ...columns[1][slot],
  }));
}

export function regionTable(selection: Selection): RichRow[] {
  return errorsByRegion(
    selection,
    selection.models.map((series) => countrySums(selection, series)),
  ).map(({ r, mae, ...region }) => ({
    ...region,
    r: coefficientInterval(r),
    mae: interval(mae, [0, Infinity]),
  }));
}

export function responsesTable(selection: Selection): RichRow[] {
  const { raters, articles } = selection.catalogue;
  const sides = responseSides(selection);
  // The first row of each author, with no article, is over all of them.
  return [undefined, byArticle(selection)].flatMap((columns) => {
    const size = columns?.size ?? 1;
    const table = responseTable(selection, sides, byAuthor(selection), columns ?? { size });
    return selection.catalogue.authors
      .flatMap((author) =>
        Array.from({ length: size }, (_, article) => ({
          author: raters[author].id,
          article: columns ? articles[article].id : null,
          ...responseCounts(table, author * size + article),
        })),
      )
      .filter(({ responses }) => responses > 0);
  });
}

export function compareTable(selection: Selection): RichRow[] {
  const [a, b] = ["a", "b"].map((key) => chosenOne(selection.state, key, selection.catalogue.raters));
  if (!a || !b) throw new UsageError("Name the two models to compare: --where a=ID --where b=ID.");
  const [first, second] = [a, b].map((rater) => selection.models.find(({ id }) => id === rater.id));
  if (!first || !second) return [];
  return (["mae", "misaligned", "bias", "r"] as const).map((measure) => {
    const result = paired(selection, againstReference(selection, first), againstReference(selection, second), measure);
    return {
      a: a.id,
      b: b.id,
      measure,
      n: result.n,
      a_value: point(result.first.value),
      b_value: point(result.second.value),
      difference: interval(result.gap),
    };
  });
}
