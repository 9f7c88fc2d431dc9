import { favour, judges, peerScores, peers, verdicts } from "../../lib/tables/peer-review.js";
import { show, withInterval } from "../../lib/text/format.js";
import type { DotsSpec } from "../charts/chart-spec.js";
import { dot, heatmapOf, MAX_COLUMNS, rampOver, sortedBy } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { firstModels } from "./shared.js";

const AROUND_ZERO: Omit<DotsSpec, "axis" | "rows"> = {
  type: "dots",
  format: "points",
  include: [0],
  rules: [{ value: 0 }],
};

export const peerAgreement = figure({
  table: peers,
  columns: ["author", "n", "peer_agreement", "adjusted", "p", "p_holm"],
  finding: "peer-agreement",
  terms: ["peer", "interval", "p"],
  draw(rows, { links, names }) {
    const adjusted = rows.filter((row) => row.adjusted.value !== null).length > 1;
    return {
      title: "How often each model's work passes review",
      subtitle: "Peer agreement: the share of verdicts on each model's work that pass it.",
      hint: "Choose a model to read its traces.",
      chart: {
        type: "dots",
        axis: "Verdicts that pass",
        format: "share",
        include: [0, 1],
        keys: adjusted
          ? [
              { label: "Allowing for who judged", colour: "one" },
              { label: "As counted", colour: "muted" },
            ]
          : undefined,
        rows: sortedBy(rows, (row) => (adjusted ? row.adjusted : row.peer_agreement).value).map((row) => ({
          label: names.rater(row.author),
          href: links.to("items", { author: [row.author] }),
          n: row.n,
          dots: adjusted ? [dot(row.adjusted), dot(row.peer_agreement, 1)] : [dot(row.peer_agreement)],
        })),
      },
      notes: ["In the table, p is the paper's binomial test against an even chance."],
    };
  },
});

export const verdictHeatmap = figure({
  table: verdicts,
  columns: ["judge", "author", "n", "passed"],
  filter: firstModels,
  draw(rows, { selection: { catalogue }, links, names }) {
    const authors = catalogue.authors.map((rater) => catalogue.raters[rater].id).slice(0, MAX_COLUMNS);
    const cells = rows.map(({ judge, author, n, passed }) => ({
      row: judge,
      column: author,
      value: passed.value,
      tip: `${names.rater(judge)} on ${names.rater(author)}: ${withInterval(passed, "percent")}, n = ${show(n, "count")}`,
      href: links.to("items", { rater: [judge], author: [author], sort: ["lowest"] }),
    }));
    return {
      title: "Who passes whom",
      subtitle: "The share of verdicts that pass, by judge (rows) and author (columns).",
      hint: "Choose a cell to read the traces.",
      chart: heatmapOf(cells, {
        rows: { keys: rows.map(({ judge }) => judge), name: names.rater },
        columns: { keys: authors, name: names.rater },
        ramp: rampOver(
          cells.map(({ value }) => value),
          { format: "percent", label: "Verdicts that pass" },
        ),
      }),
    };
  },
});

export const judgeLeniency = figure({
  table: judges,
  columns: ["judge", "n", "passed", "leniency"],
  finding: "leniency",
  terms: ["interval"],
  draw: (rows, { names }) => ({
    title: "How lenient each judge is",
    subtitle:
      "How much more often a judge passes a trace than the other judges of the same trace, in percentage points.",
    chart: {
      ...AROUND_ZERO,
      axis: "Leniency",
      rows: sortedBy(rows, ({ leniency }) => leniency.value).map(({ judge, n, leniency }) => ({
        n,
        label: names.rater(judge),
        dots: [dot(leniency)],
      })),
    },
  }),
});

export const ownFamilyFavour = figure({
  table: favour,
  columns: ["family", "favour"],
  finding: "favour",
  terms: ["interval"],
  draw(all) {
    const rows = all.filter((row) => row.family === null || row.favour.value !== null);
    return {
      title: "Favour towards a judge's own family",
      subtitle:
        "How much more often a judge passes work from its own family of models, " +
        "once each judge's leniency and each author's quality are allowed for.",
      chart: {
        ...AROUND_ZERO,
        axis: "Favour, in percentage points",
        rows: rows.map((row) => ({ label: row.family ?? "All families", dots: [dot(row.favour)] })),
      },
    };
  },
});

export const peersAgainstAlignment = figure({
  table: peerScores,
  columns: ["rater", "peer_agreement", "r"],
  finding: "peer-alignment",
  terms: ["peer", "r"],
  draw: (rows, { names }) => ({
    title: "Peer agreement against alignment",
    subtitle: "Each model's peer agreement against the correlation of its own scores with the reference.",
    chart: {
      type: "scatter",
      x: { axis: "Peer agreement", format: "percent" },
      y: { axis: "Correlation of its own scores", format: "number" },
      points: rows.map(({ rater, peer_agreement, r }) => ({ x: peer_agreement, y: r, label: names.rater(rater) })),
    },
  }),
});
