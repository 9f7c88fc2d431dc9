import type { Colour } from "../components/charts/chart-spec.js";
import { dot, figure, scalingNote, sortedRows } from "../components/figures/figure.js";
import { errorsSql } from "../components/figures/figure-sql.js";
import { TIERS } from "../lib/analysis/alignment.js";
import { errorsBy } from "../lib/analysis/breakdown.js";
import { byArticleGroup, modelsByTier } from "../lib/analysis/difficulty.js";
import { estimate, estimates } from "../lib/analysis/errors.js";
import { byArticle } from "../lib/analysis/grouping.js";
import { BY_ERROR } from "../lib/analysis/model-ranking.js";
import { hardestFinding } from "../lib/findings/misalignment.js";
import { capital, counted } from "../lib/text/format.js";
import { articles, referenceName } from "../lib/text/words.js";
import type { View } from "./context.js";
import { headed } from "./headed.js";

const TIER_COLOURS: Colour[] = ["one", "three", "two"];

export const difficulty: View = (selection, links) => {
  const { articles: all, terms } = selection.catalogue;
  const groups = byArticleGroup(selection);
  const byGroup = errorsBy(selection, selection.models, groups);
  const byTopic = errorsBy(selection, selection.models, byArticle(selection));
  const tiers = modelsByTier(selection).map((tier) => ({
    ...tier,
    topics: errorsBy(selection, tier.models, byArticle(selection)),
  }));
  const order = sortedRows(
    byTopic.map(({ group, sums }) => ({ label: String(group), dots: [dot(estimate(selection, sums, "mae"))] })),
  ).map(({ label }) => Number(label));
  const axis = { type: "dots", axis: BY_ERROR.axis, format: "number" } as const;
  const notes = [scalingNote(selection, [selection.method])];
  const grouped = figure({
    id: "groups",
    title:
      hardestFinding(selection, byGroup, {
        measure: "mae",
        name: (group) => groups.names[group],
        kinds: `groups of ${articles(selection)}`,
      })?.text ?? `Mean error by group of ${articles(selection)}`,
    subtitle: `Mean error against ${referenceName(selection)}, over all the models. Lines are 95% intervals.`,
    chart: {
      ...axis,
      include: [0],
      rows: sortedRows(
        byGroup.map(({ group, sums }) => ({
          label: groups.names[group],
          dots: [dot(estimate(selection, sums, "mae"))],
        })),
      ),
    },
    rows: byGroup.map(({ group, sums }) => ({
      group: groups.names[group],
      n: sums.count,
      ...estimates(selection, sums, "mae", "bias"),
    })),
    notes,
    terms: ["mae", "interval"],
    sql: errorsSql(selection, ["article_group"]),
  });
  const topics = figure({
    id: "topics",
    title:
      hardestFinding(selection, byTopic, {
        measure: "mae",
        name: (group) => all[group].title,
        kinds: articles(selection),
      })?.text ?? `Mean error by ${terms.article}`,
    subtitle: `Mean error by ${terms.article} and by tier of model, the hardest first. Lines are 95% intervals.`,
    chart: {
      ...axis,
      include: [0],
      keys: tiers.map(({ tier, models }) => ({
        label: `${capital(tier)} tier (${counted(models.length, "model")})`,
        colour: TIER_COLOURS[TIERS.indexOf(tier)],
      })),
      rows: order.map((article) => ({
        label: all[article].title,
        href: links.article(all[article].id),
        dots: tiers.flatMap(({ topics }, key) =>
          topics.filter(({ group }) => group === article).map(({ sums }) => dot(estimate(selection, sums, "mae"), key)),
        ),
      })),
    },
    rows: tiers.flatMap(({ tier, topics }) =>
      topics.map(({ group, sums }) => ({
        article: all[group].id,
        title: all[group].title,
        tier,
        n: sums.count,
        ...estimates(selection, sums, "mae", "bias"),
      })),
    ),
    notes,
    terms: ["mae", "tier", "interval"],
    sql: errorsSql(selection, ["article", "rater"]),
  });
  return headed(
    [...grouped, ...topics],
    grouped.length > 0 ? `Mean error by group of ${articles(selection)}` : `Mean error by ${terms.article}`,
  );
};
