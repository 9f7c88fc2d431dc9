import { group } from "d3-array";
import type { Tier } from "../../lib/analysis/alignment.js";
import { BY_ERROR } from "../../lib/analysis/model-ranking.js";
import { difficulty } from "../../lib/tables/difficulty.js";
import { groups } from "../../lib/tables/pooled.js";
import { regions } from "../../lib/tables/regions.js";
import { SOME } from "../../lib/tables/table.js";
import { capital, counted, plural } from "../../lib/text/format.js";
import { referenceName } from "../../lib/text/words.js";
import type { Colour, DotsSpec } from "../charts/chart-spec.js";
import { dot, sortedBy } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { isOrdered, scalingNote, worstFirst } from "./shared.js";

const TIER_COLOURS: Record<Tier, Colour> = { top: "one", mid: "three", lower: "two" };
const ERROR_AXIS: Omit<DotsSpec, "rows"> = { type: "dots", axis: BY_ERROR.axis, format: "number", include: [0] };

export const groupErrors = figure({
  table: groups,
  columns: ["group", "n", "mae", "bias"],
  only: { n: SOME },
  applies: isOrdered,
  finding: "hardest-group",
  terms: ["mae", "interval"],
  draw(unsorted, { selection }) {
    const rows = sortedBy(unsorted, ({ mae }) => mae.value);
    return {
      rows,
      title: `Mean error by group of ${plural(selection.catalogue.terms.article)}`,
      subtitle: `Mean error against ${referenceName(selection)}, over all the models.`,
      chart: { ...ERROR_AXIS, rows: rows.map(({ group, mae }) => ({ label: group, dots: [dot(mae)] })) },
      notes: [scalingNote(selection)],
    };
  },
});

export const tierErrors = figure({
  table: difficulty,
  columns: ["article", "tier", "models", "n", "mae", "bias"],
  applies: isOrdered,
  terms: ["mae", "tier", "interval"],
  draw(rows, { selection, links, names }) {
    const { article: term } = selection.catalogue.terms;
    const tiers = [...new Map(rows.map(({ tier, models }) => [tier, models]))];
    const byArticle = group(rows, ({ article }) => article);
    return {
      title: `Mean error by ${term}`,
      subtitle: `By ${term} and by tier of model, the hardest first.`,
      chart: {
        ...ERROR_AXIS,
        keys: tiers.map(([tier, models]) => ({
          label: `${capital(tier)} tier (${counted(models, "model")})`,
          colour: TIER_COLOURS[tier],
        })),
        rows: worstFirst(
          rows,
          ({ article }) => article,
          ({ mae }) => mae,
        ).map((article) => ({
          label: names.article(article),
          href: links.article(article),
          dots: (byArticle.get(article) ?? []).map((row) =>
            dot(
              row.mae,
              tiers.findIndex(([tier]) => tier === row.tier),
            ),
          ),
        })),
      },
      notes: [scalingNote(selection)],
    };
  },
});

export const regionErrors = figure({
  table: regions,
  columns: ["region", "countries", "r", "r_baseline", "r_within_article", "mae"],
  applies: isOrdered,
  terms: ["mae", "interval"],
  draw: (rows) => ({
    title: "Mean error by world region",
    subtitle: "The mean over the models. The table has r as well.",
    chart: {
      ...ERROR_AXIS,
      rows: sortedBy(rows, ({ mae }) => mae.value).map(({ region, countries, mae }) => ({
        label: `${region} (${counted(countries, "country")})`,
        dots: [dot(mae)],
      })),
    },
  }),
});
