/** Figures that are the same however the scores are scaled. They stand in for figures of errors. */

import { BY_R } from "../../lib/analysis/model-ranking.js";
import { isScaled } from "../../lib/analysis/scaling.js";
import { regions } from "../../lib/tables/regions.js";
import { articleTracking, groupTracking } from "../../lib/tables/tracking.js";
import { counted, plural } from "../../lib/text/format.js";
import { referenceName } from "../../lib/text/words.js";
import type { DotsSpec } from "../charts/chart-spec.js";
import { dot, sortedBy } from "../charts/shapes.js";
import { figure, type Scene } from "./figure.js";
import { BLIND_GUESS } from "./ranking.js";
import { overModels } from "./shared.js";

const AXIS: Omit<DotsSpec, "rows"> = {
  type: "dots",
  axis: BY_R.axis,
  format: "number",
  include: [0],
  rules: [{ value: 0, label: "Shuffled scores" }],
};

function subtitleOf({ selection }: Scene): string {
  const { article } = selection.catalogue.terms;
  return `Correlation with ${referenceName(selection)} within each ${article}, ${overModels(selection)}.`;
}

export const articleCorrelations = figure({
  table: articleTracking,
  columns: ["article", "r"],
  applies: isScaled,
  finding: "hardest",
  terms: ["within", "interval"],
  draw: (rows, scene) => ({
    title: `How well the scores do within each ${scene.selection.catalogue.terms.article}`,
    subtitle: subtitleOf(scene),
    chart: {
      ...AXIS,
      rows: sortedBy(rows, ({ r }) => r.value, "lowest").map(({ article, r }) => ({
        label: scene.names.article(article),
        href: scene.links.article(article),
        dots: [dot(r)],
      })),
    },
  }),
});

export const groupCorrelations = figure({
  table: groupTracking,
  columns: ["group", "r"],
  finding: "hardest-group",
  terms: ["within", "interval"],
  draw: (rows, scene) => ({
    title: `How well the scores do in each group of ${plural(scene.selection.catalogue.terms.article)}`,
    subtitle: subtitleOf(scene),
    chart: {
      ...AXIS,
      rows: sortedBy(rows, ({ r }) => r.value, "lowest").map(({ group, r }) => ({ label: group, dots: [dot(r)] })),
    },
  }),
});

export const regionCorrelations = figure({
  table: regions,
  columns: ["region", "countries", "r", "r_baseline", "r_within_article"],
  terms: ["r", "baseline", "interval"],
  draw: (rows, { selection }) => ({
    title: "How well the scores do in each world region",
    subtitle: `Correlation with ${referenceName(selection)}, ${overModels(selection)}.`,
    chart: {
      ...AXIS,
      keys: [
        { label: "Scores", colour: "one" },
        { label: BLIND_GUESS, colour: "ink" },
      ],
      rows: sortedBy(rows, ({ r }) => r.value).map(({ region, countries, r, r_baseline }) => ({
        label: `${region} (${counted(countries, "country")})`,
        dots: [dot(r), dot(r_baseline, 1)],
      })),
    },
  }),
});
