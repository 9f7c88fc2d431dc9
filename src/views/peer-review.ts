import { dot, figure, heatmap, MAX_COLUMNS, sortedRows } from "../components/figures/figure.js";
import { figureSql } from "../components/figures/figure-sql.js";
import { panelFigure } from "../components/figures/panels.js";
import { panelRow } from "../lib/analysis/panels.js";
import { peerAgainstAlignment } from "../lib/analysis/peer-alignment.js";
import { familyFavour, type PeerReview, peerReview } from "../lib/analysis/peer-review.js";
import { rank } from "../lib/analysis/ranking.js";
import { PASSING, sideOf } from "../lib/analysis/responses.js";
import { literals } from "../lib/database/sql.js";
import { peerFinding } from "../lib/findings/judges.js";
import type { Selection } from "../lib/selection/selection.js";
import { clearSign, interval, testable } from "../lib/statistics/interval.js";
import { judgeRows, passShare, peerRows } from "../lib/tables/protocol-tables.js";
import { counted, show, withInterval } from "../lib/text/format.js";
import { byMethod, referenceName } from "../lib/text/words.js";
import type { Figure } from "../page/page.js";
import type { Links, View } from "./context.js";
import { headed } from "./headed.js";

function passedSql(selection: Selection, groupBy: string[]): string {
  const { scale, criterion } = selection;
  const passing =
    scale.type === "continuous" ? undefined : scale.points.filter((value) => sideOf(criterion)?.(value) === PASSING);
  const select = [
    passing ? `avg((score IN (${literals(passing)}))::INTEGER) AS passed` : "avg(score) AS score",
    "count(*) AS n",
  ];
  return figureSql(selection, { from: "scores", groupBy, select, where: ["author <> rater"] });
}

export const peerReviewView: View = async (selection, links) => {
  const review = peerReview(selection);
  if (review.authors.length === 0) return headed([], "");
  const rows = peerRows(review);
  const authors = figure({
    id: "authors",
    title: peerFinding(review) ?? "",
    subtitle:
      "Peer agreement: the share of verdicts on each model's work that pass it. Lines are 95% intervals. Choose a model to read its traces.",
    chart: {
      type: "dots",
      axis: "Verdicts that pass",
      format: "percent",
      include: [0, 1],
      rows: sortedRows(
        review.authors.map(({ rater, sums }) => ({
          label: rater.name,
          href: links.to("items", { author: [rater.id] }),
          dots: [dot(passShare(sums))],
        })),
      ),
    },
    rows: review.authors.map(({ rater }, slot) => ({ author_name: rater.name, ...rows[slot] })),
    notes: ["In the table, p is the paper's binomial test against an even chance."],
    terms: ["peer", "interval", "p"],
    sql: passedSql(selection, ["author"]),
  });
  const panel = panelFigure(selection, [panelRow(selection, selection.models)]);
  const blocks = [
    ...authors,
    ...matrix(selection, links, review),
    ...leniency(selection, review),
    ...favour(selection, review),
    ...panel,
    ...(await againstAlignment(selection, review)),
  ];
  return headed(
    blocks,
    "How often each model's work passes review",
    "Each model's work is judged by the other models. A verdict on its own work is left out.",
  );
};

function matrix(selection: Selection, links: Links, { cells, judges, authors }: PeerReview): Figure[] {
  const passed = ({ sums }: PeerReview["cells"][number]): number => sums.total[1] / sums.count;
  return figure({
    id: "verdicts",
    title: "Who passes whom",
    subtitle:
      "The share of verdicts that pass, by judge (rows) and author (columns). Choose a cell to read the traces.",
    chart: heatmap(
      {
        rows: judges.slice(0, MAX_COLUMNS).map(({ series }) => [series, series.name]),
        columns: authors.slice(0, MAX_COLUMNS).map(({ rater }) => [rater, rater.name]),
        ramp: { kind: "sequential", domain: [0, 1], format: "percent", label: "Verdicts that pass" },
      },
      cells.map((cell) => ({
        row: cell.judge,
        column: cell.author,
        value: passed(cell),
        tip: `${cell.judge.name} on ${cell.author.name}: n = ${show(cell.sums.count, "count")}`,
        href: links.to("items", { rater: [cell.judge.id], author: [cell.author.id], sort: ["lowest"] }),
      })),
    ),
    rows: cells.map((cell) => ({
      judge: cell.judge.id,
      name: cell.judge.name,
      author: cell.author.id,
      author_name: cell.author.name,
      n: cell.sums.count,
      passed: passShare(cell.sums),
    })),
    sql: passedSql(selection, ["rater", "author"]),
  });
}

function leniency(selection: Selection, review: PeerReview): Figure[] {
  const { order, separated, tested } = rank(review.judges, (judge) => judge.leniency, "highest");
  const rows = judgeRows(review);
  return figure({
    id: "leniency",
    title: separated
      ? `${order[0].series.name} is a more lenient judge than ${order[order.length - 1].series.name}`
      : tested
        ? "The most and the least lenient judge cannot be told apart"
        : "There is too little data to rank the judges by leniency",
    subtitle:
      "How much more often a judge passes a trace than the other judges of the same trace, in percentage points.",
    chart: {
      type: "dots",
      axis: "Leniency",
      format: "points",
      include: [0],
      rules: [{ value: 0 }],
      rows: sortedRows(
        review.judges.map(({ series, leniency }) => ({ label: series.name, dots: [dot(interval(leniency))] })),
      ),
    },
    rows: review.judges.map(({ series }, slot) => ({ name: series.name, ...rows[slot] })),
    terms: ["interval"],
    sql: passedSql(selection, ["rater"]),
  });
}

function favour(selection: Selection, review: PeerReview): Figure[] {
  const overall = familyFavour(review);
  const families = [...new Set(review.judges.flatMap(({ series }) => series.family ?? []))];
  const rows = [
    { family: "All families", favour: interval(overall) },
    ...families
      .map((family) => ({ family, favour: interval(familyFavour(review, family)) }))
      .filter(({ favour }) => favour.value !== null),
  ];
  const verdict = [
    "Judges are harder on their own family",
    testable(overall)
      ? "No clear favour towards a judge's own family"
      : "Too little data to test favour towards a judge's own family",
    "Judges favour their own family",
  ][clearSign(overall) + 1];
  return figure({
    id: "favour",
    title:
      typeof overall.value === "string"
        ? `Favour towards a judge's own family cannot be measured: ${overall.value}`
        : `${verdict}: ${withInterval(interval(overall), "points")}`,
    subtitle:
      "How much more often a judge passes work from its own family of models, once each judge's leniency and each author's quality are allowed for.",
    chart: {
      type: "dots",
      axis: "Favour, in percentage points",
      format: "points",
      include: [0],
      rules: [{ value: 0 }],
      rows: rows.map(({ family, favour }) => ({ label: family, dots: [dot(favour)] })),
    },
    rows,
    terms: ["interval"],
    sql: passedSql(selection, ["rater", "author"]),
  });
}

async function againstAlignment(selection: Selection, review: PeerReview): Promise<Figure[]> {
  const found = await peerAgainstAlignment(selection, review);
  if (!found) return [];
  const { r, models, scores } = found;
  const verdict =
    r.low === null || r.high === null
      ? "There are too few models to relate peer agreement to alignment"
      : r.low > 0
        ? "Models that peers pass more often are closer to the reference"
        : r.high < 0
          ? "Models that peers pass more often are further from the reference"
          : "Peer agreement shows no clear link with alignment";
  return figure({
    id: "peer-alignment",
    title: verdict,
    subtitle: `Each model's peer agreement against its r with ${referenceName(scores)}${byMethod(scores)}. Over ${counted(models.length, "model")}, the correlation is ${withInterval(r)}.`,
    chart: {
      type: "scatter",
      x: { axis: "Peer agreement", format: "percent" },
      y: { axis: "r with the reference", format: "number" },
      points: models.map(({ rater, agreement, alignment }) => ({ x: agreement, y: alignment, label: rater.name })),
    },
    rows: models.map(({ rater, agreement, alignment }) => ({
      rater: rater.id,
      name: rater.name,
      peer_agreement: agreement,
      r: alignment,
    })),
    notes: [
      "This interval takes the models as the cases. Models of one family are not independent, so it is optimistic.",
    ],
    terms: ["peer", "r"],
    sql: passedSql(selection, ["author"]),
  });
}
