import { group } from "d3-array";
import type { Tier } from "../../lib/analysis/alignment.js";
import { BY_ERROR } from "../../lib/analysis/model-ranking.js";
import { difficulty } from "../../lib/tables/difficulty.js";
import { articles, groups } from "../../lib/tables/pooled.js";
import { regions } from "../../lib/tables/regions.js";
import { rowsOf, SOME } from "../../lib/tables/table.js";
import { capital, counted, plural } from "../../lib/text/format.js";
import { referenceName } from "../../lib/text/words.js";
import type { Colour, DotsSpec } from "../charts/chart-spec.js";
import { dot, sortedBy } from "../charts/shapes.js";
import { figure, type Scene } from "./figure.js";
import { constantRule, isOrdered, overModels } from "./shared.js";

const TIER_COLOURS: Record<Tier, Colour> = { top: "one", mid: "three", lower: "two" };

async function errorDots({ selection }: Scene, rows: DotsSpec["rows"]): Promise<DotsSpec> {
  const rules = await constantRule(selection);
  return { type: "dots", axis: BY_ERROR.axis, format: "number", include: [0], rules, rows };
}

function subtitleOf({ selection }: Scene): string {
  return `Against ${referenceName(selection)}, ${overModels(selection)}.`;
}

export const groupErrors = figure({
  table: groups,
  columns: ["group", "n", "mae", "bias"],
  only: { n: SOME },
  applies: isOrdered,
  finding: "hardest-group",
  terms: ["mae", "constant", "interval"],
  async draw(unsorted, scene) {
    const rows = sortedBy(unsorted, ({ mae }) => mae.value);
    const lines = rows.map(({ group, n, mae }) => ({ label: group, n, dots: [dot(mae)] }));
    return {
      rows,
      title: `Mean error by group of ${plural(scene.selection.catalogue.terms.article)}`,
      subtitle: subtitleOf(scene),
      chart: await errorDots(scene, lines),
    };
  },
});

/** Each article over all the models and, where they fall into several tiers, over each tier. */
export const tierErrors = figure({
  table: difficulty,
  columns: ["article", "tier", "models", "n", "mae", "bias"],
  applies: isOrdered,
  finding: "hardest-by-error",
  terms: ["mae", "tier", "constant", "interval"],
  async draw(rows, scene) {
    const { selection, links, names } = scene;
    const all = [...new Map(rows.map(({ tier, models }) => [tier, models]))];
    const tiers = all.length > 1 ? all : [];
    const byArticle = group(rows, ({ article }) => article);
    const pooled = await rowsOf(articles, selection, ["article", "n", "mae"], { n: SOME });
    const lines = sortedBy(pooled, ({ mae }) => mae.value).map(({ article, n, mae }) => ({
      n,
      label: names.article(article),
      href: links.article(article),
      dots: [
        dot(mae),
        ...tiers.map(([tier], at) => dot(byArticle.get(article)?.find((row) => row.tier === tier)?.mae, at + 1)),
      ],
    }));
    const keys = tiers.map(([tier, models]) => ({
      label: `${capital(tier)} tier (${counted(models, "model")})`,
      colour: TIER_COLOURS[tier],
    }));
    return {
      title: `Mean error by ${selection.catalogue.terms.article}`,
      beside: tiers.length > 0 ? pooled.map((row) => ({ ...row, tier: "all" })) : [],
      subtitle: subtitleOf(scene),
      chart: {
        ...(await errorDots(scene, lines)),
        keys: tiers.length > 0 ? [{ label: "All the models", colour: "ink" }, ...keys] : undefined,
      },
    };
  },
});

export const regionErrors = figure({
  table: regions,
  columns: ["region", "countries", "r", "r_baseline", "r_within_article", "mae"],
  applies: isOrdered,
  terms: ["mae", "constant", "interval"],
  draw: async (rows, scene) => ({
    title: "Mean error by world region",
    subtitle: subtitleOf(scene),
    chart: await errorDots(
      scene,
      sortedBy(rows, ({ mae }) => mae.value).map(({ region, countries, mae }) => ({
        label: `${region} (${counted(countries, "country")})`,
        dots: [dot(mae)],
      })),
    ),
  }),
});
