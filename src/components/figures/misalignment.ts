import { errorCells, errorsBy, type GroupErrors } from "../../lib/analysis/breakdown.js";
import { estimates, measureOf } from "../../lib/analysis/errors.js";
import { byArticle } from "../../lib/analysis/grouping.js";
import { hardestFinding } from "../../lib/findings/misalignment.js";
import type { Selection, Series } from "../../lib/selection/selection.js";
import type { Sums } from "../../lib/statistics/sums.js";
import { point } from "../../lib/statistics/value.js";
import type { RichRow } from "../../lib/tables/rows.js";
import { capital, show } from "../../lib/text/format.js";
import { articles, directions, misalignedMeans, referenceName } from "../../lib/text/words.js";
import type { Figure } from "../../page/page.js";
import type { Links } from "../../views/context.js";
import type { BarsSpec } from "../charts/chart-spec.js";
import {
  cutNote,
  figure,
  heatmap,
  MAX_ARTICLE_ROWS,
  MAX_COLUMNS,
  rampAroundZero,
  rampFromZero,
  scalingNote,
  thresholdControl,
} from "./figure.js";
import { errorsSql } from "./figure-sql.js";

/** Misaligned shares, too low to the left and too high to the right, the largest total first. */
export function directionBars(selection: Selection, entries: { label: string; href?: string; sums: Sums }[]): BarsSpec {
  const { high, low } = directions(selection.criterion);
  const ordered = selection.scale.type !== "nominal";
  const rows = entries.map(({ label, href, sums }) => {
    const shares = estimates(selection, sums, "misaligned", "too_low", "too_high");
    const { value, low, high } = shares.misaligned;
    const range = low === null ? "" : ` (${show(low, "percent").replace("%", "")}–${show(high, "percent")})`;
    const parts = ordered ? [shares.too_low.value ?? 0, shares.too_high.value ?? 0] : [value ?? 0];
    return { label, href, parts, text: `${show(value, "percent")}${range}`, total: value ?? 0 };
  });
  return {
    type: "bars",
    axis: "Share of ratings",
    format: "percent",
    left: Number(ordered),
    keys: ordered
      ? [
          { label: capital(low), colour: "one" },
          { label: capital(high), colour: "two" },
        ]
      : [{ label: "Misaligned", colour: "two" }],
    rows: rows.sort((a, b) => b.total - a.total),
  };
}

export function misalignedColumns(selection: Selection, sums: Sums): RichRow {
  const ordered = selection.scale.type === "nominal" ? [] : (["too_high", "too_low", "mae", "bias"] as const);
  return { n: sums.count, ...estimates(selection, sums, "misaligned", ...ordered) };
}

function worstFirst(selection: Selection, groups: GroupErrors[]): GroupErrors[] {
  const share = ({ sums }: GroupErrors): number => measureOf(selection, sums, "misaligned") as number;
  return groups.toSorted((a, b) => share(b) - share(a));
}

export function articleBarsFigure(selection: Selection, links: Links, list: Series[]): Figure[] {
  const all = selection.catalogue.articles;
  const groups = worstFirst(selection, errorsBy(selection, list, byArticle(selection)));
  const finding = hardestFinding(selection, groups, {
    measure: "misaligned",
    name: (group) => all[group].title,
    kinds: articles(selection),
  });
  return figure({
    id: "articles",
    title: finding?.text ?? `Misaligned ratings by ${selection.catalogue.terms.article}`,
    subtitle: `Ratings ${misalignedMeans(selection)}. Each row gives their total, with its 95% interval.`,
    chart: directionBars(
      selection,
      groups.map(({ group, sums }) => ({ label: all[group].title, href: links.article(all[group].id), sums })),
    ),
    rows: groups.map(({ group, sums }) => ({
      article: all[group].id,
      title: all[group].title,
      ...misalignedColumns(selection, sums),
    })),
    controls: thresholdControl(selection),
    notes: [scalingNote(selection, [selection.method])],
    terms: ["misaligned", "reference", "interval"],
    sql: errorsSql(selection, ["article"], list),
  });
}

/** Article by model: how often each is misaligned and, on an ordered scale, which way it leans. */
export function articleHeatmaps(selection: Selection, links: Links): Figure[] {
  const { articles: all, terms } = selection.catalogue;
  const groups = worstFirst(selection, errorsBy(selection, selection.models, byArticle(selection)));
  const shown = groups.slice(0, MAX_ARTICLE_ROWS).map(({ group }) => group);
  const models = selection.models.slice(0, MAX_COLUMNS);
  const cells = errorCells(selection, models, byArticle(selection)).filter(({ group }) => shown.includes(group));
  const { high, low } = directions(selection.criterion);
  return (selection.scale.type === "nominal" ? (["misaligned"] as const) : (["misaligned", "bias"] as const)).flatMap(
    (measure) => {
      const values = cells.map(({ sums }) => point(measureOf(selection, sums, measure)).value);
      const ramp =
        measure === "bias"
          ? rampAroundZero(values, { format: "signed", label: "Score less reference", ends: [low, high] })
          : rampFromZero(values, { format: "percent", label: "Misaligned ratings" });
      return figure({
        id: `${measure}-heatmap`,
        title:
          measure === "bias"
            ? `Which way each model leans on each ${terms.article}`
            : `How often each model is misaligned on each ${terms.article}`,
        subtitle: `${measure === "bias" ? `Mean score less ${referenceName(selection)}` : `Share of ratings ${misalignedMeans(selection)}`}. Choose a cell to see its items.`,
        chart: heatmap(
          {
            rows: shown.map((group) => [group, all[group].title]),
            columns: models.map((series) => [series, series.name]),
            ramp,
          },
          cells.map(({ group, series, sums }, index) => ({
            row: group,
            column: series,
            value: values[index],
            tip: `${series.name}, ${all[group].title}: ${show(values[index], ramp.format)} (n = ${sums.count})`,
            href: links.to("items", {
              article: [all[group].id],
              rater: [series.id],
              method: selection.criterion.methods.length > 1 ? [series.method] : [],
            }),
          })),
        ),
        rows: cells.map(({ group, series, sums }, index) => ({
          article: all[group].id,
          title: all[group].title,
          rater: series.id,
          name: series.name,
          n: sums.count,
          [measure]: values[index],
        })),
        notes: [
          "Single cells rest on few ratings and carry no interval: read them as pointers.",
          cutNote(shown.length, groups.length, articles(selection)),
          cutNote(models.length, selection.models.length, "models"),
        ],
        terms: [measure],
        sql: errorsSql(selection, ["article", "rater"]),
      });
    },
  );
}
