import { figure } from "../components/figures/figure.js";
import { bandsNote } from "../components/figures/kappa.js";
import { FAILURES, failureCounts, totalFailures } from "../lib/analysis/failures.js";
import { TOGETHER } from "../lib/analysis/grouping.js";
import { scoreMeans } from "../lib/analysis/scores.js";
import { literal } from "../lib/database/sql.js";
import type { Selection } from "../lib/selection/selection.js";
import { describeScale } from "../lib/study/scale.js";
import { capital, counted, listed, show } from "../lib/text/format.js";
import { misalignedMeans, referenceName } from "../lib/text/words.js";
import type { Block, Link } from "../page/page.js";
import type { View } from "./context.js";

function list(heading: string, entries: (string | Link | false | undefined)[]): Block[] {
  const kept = entries.flatMap((entry) => (entry ? [typeof entry === "string" ? { text: entry } : entry] : []));
  return kept.length > 0 ? [{ type: "list", heading, entries: kept }] : [];
}

export const methods: View = async (selection) => {
  const { catalogue, criterion, series } = selection;
  const { protocol } = catalogue;
  const failures = await failureCounts(selection, series);
  const means = scoreMeans(selection, series, TOGETHER, { clusters: TOGETHER });
  const kinds = FAILURES.filter((status) => criterion.statuses[status]);
  const missing = failures.reduce((sum, counts) => sum + totalFailures(counts), 0);
  return {
    title: "How these figures were made",
    lead: catalogue.summary,
    blocks: [
      ...list("Limits", catalogue.caveats),
      ...list(`How “${criterion.title}” is measured`, measurement(selection)),
      ...list(
        "Scoring methods",
        catalogue.methods.map(({ title, description }) => description && `${capital(title)}: ${description}`),
      ),
      ...figure({
        id: "missing",
        title:
          missing === 0
            ? "Every answer here gave a usable rating"
            : `${counted(missing, "answer")} gave no usable rating`,
        subtitle: "Items that each rater scored, and its answers without a value, by the reason.",
        rows: series.map(({ id, name, kind, method }, slot) => ({
          rater: id,
          name,
          kind,
          method,
          rated: means.cell(slot).count,
          ...Object.fromEntries(kinds.map((status) => [status, failures[slot][status]])),
        })),
        terms: ["missing"],
        sql: `SELECT rater, method, status, count(*) AS n\nFROM ratings\nWHERE criterion = ${literal(criterion.id)}\nGROUP BY rater, method, status\nORDER BY rater, method, status`,
      }),
      ...list("How the data was read", catalogue.notes),
      ...list("Settings of the run", protocol?.settings.map(({ name, value }) => `${name}: ${value}`) ?? []),
      ...(protocol?.prompts.map(({ title, text }): Block => ({ type: "quote", heading: `Prompt: ${title}`, text })) ??
        []),
      ...list("Sources and licences", [
        ...catalogue.sources.map(({ credit, licence, homepage }) => ({
          text: `${credit}. Licence: ${licence}.`,
          href: homepage,
        })),
        `The study's licence: ${catalogue.licence ?? "none stated"}.`,
        catalogue.citation && `Cite as: ${catalogue.citation}`,
        {
          text: "The analyses follow EvalMORAAL, by Mohammadi, Giachanou and Bagheri (arXiv 2510.05942).",
          href: "https://arxiv.org/abs/2510.05942",
        },
      ]),
      { type: "glossary" },
    ],
  };
};

function measurement(selection: Selection): (string | false | undefined)[] {
  const { catalogue, criterion, scale } = selection;
  const { count, groups, unit } = catalogue.clusters;
  const clusters = {
    country: counted(count, "country"),
    item: counted(count, "item"),
    group: `${counted(count, "group")} of related items`,
  }[unit];
  const western = catalogue.countries
    .filter(({ id }) => catalogue.analysis.western.includes(id))
    .map(({ name }) => name);
  return [
    criterion.question && `Raters were asked: “${criterion.question}”`,
    `The scale is ${describeScale(scale)}. ${bandsNote(selection) ?? ""}`,
    criterion.referenced > 0
      ? `${show(criterion.referenced, "count")} items have a reference, ${referenceName(selection)}. A rating is misaligned when it is ${misalignedMeans(selection)}.`
      : "No item has a reference.",
    criterion.repeated &&
      scale.type === "nominal" &&
      "Where a rater's samples tie between words, it has no score on that item.",
    `Intervals come from leaving out each of ${clusters} in turn${groups < count ? `, dealt into ${groups} fixed batches` : ""} (the jackknife). In a ranking, a difference is called clear only after allowing for every pair that could have been picked.`,
    western.length > 0 && `The Western group is ${listed(western, western.length)}.`,
  ];
}
