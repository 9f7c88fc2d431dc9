import { desc, from, escape as inJavaScript, op } from "arquero";
import { extent, greatest } from "d3-array";
import type { Figure } from "../../../src/components/blocks.js";
import { dot, sortedBy } from "../../../src/components/charts/shapes.js";
import type { Drawing } from "../../../src/components/figures/figure.js";
import { figureBlock } from "../../../src/components/figures/figure.js";
import { baselineRule } from "../../../src/components/figures/ranking.js";
import type { CaseCorrelation } from "../../../src/lib/statistics/case-correlation.js";
import { correlationOfCases } from "../../../src/lib/statistics/case-correlation.js";
import type { Estimate } from "../../../src/lib/statistics/value.js";
import type { Reported } from "../../../src/lib/study/reported.js";
import type { Heading } from "../../../src/lib/tables/columns.js";
import { raters } from "../../../src/lib/tables/raters.js";
import type { FlatRow, RichRow } from "../../../src/lib/tables/rows.js";
import { pValue, show, withInterval } from "../../../src/lib/text/format.js";
import type { StudySummary } from "../study-summary.js";

const SURVEYS = ["wvs", "pew"] as const;
const SURVEY_NAMES = { wvs: "the World Values Survey", pew: "the PEW survey" };
type Survey = (typeof SURVEYS)[number];

interface ReportedModel {
  model: string;
  direct: number;
  log_probability: number;
  difference: number;
  peer_agreement: number;
}

const HEADINGS = {
  model: { type: "text", label: "Model" },
  direct: { type: "number", label: "Correlation, direct" },
  log_probability: { type: "number", label: "Correlation, log-probability" },
  difference: { type: "number", label: "Direct less log-probability" },
  peer_agreement: { type: "share", label: "Peer agreement" },
  self_consistency: { type: "number", label: "Self-consistency" },
  conflicts: { type: "count", label: "Conflicts" },
  survey: { type: "text", label: "Survey" },
} satisfies Record<string, Heading>;

function reportedFigure(
  reported: Reported,
  id: string,
  drawing: Drawing,
  rows: object[],
  keys: (keyof typeof HEADINGS)[],
): Figure {
  const { authors: creators, year, source } = reported;
  const provenance = {
    study: "The EvalMORAAL paper's results",
    creators,
    year,
    source,
    scope: "",
    badge: "Reported, not recomputed",
  };
  const columns = keys.map((key) => ({ key, ...HEADINGS[key] }));
  return figureBlock(id, drawing, columns, from(rows).select(keys).objects() as RichRow[], provenance);
}

/** The paper's table has a column for each survey and method. This has one survey's, the highest direct r first. */
function onSurvey({ models }: Reported, survey: Survey): ReportedModel[] {
  return from(models)
    .rename({ [`${survey}_r_direct`]: "direct", [`${survey}_r_logprob`]: "log_probability" })
    .derive({ difference: inJavaScript((row: ReportedModel) => row.direct - row.log_probability) })
    .orderby(desc("direct"))
    .objects() as ReportedModel[];
}

export function reportedPeerCorrelation(reported: Reported, survey: Survey): CaseCorrelation {
  const models = onSurvey(reported, survey);
  return correlationOfCases(
    models.map((each) => each.peer_agreement),
    models.map((each) => each.direct),
  );
}

/** The reported figures and the recomputed ones, never in one chart. */
export function paperFigures(reported: Reported, studies: StudySummary[]): Figure[] {
  const rows = SURVEYS.flatMap((survey) =>
    onSurvey(reported, survey).map((row) => ({ ...row, survey: survey.toUpperCase() })),
  );
  const note =
    "Differences are taken from the table's own columns. The PEW differences printed in the paper do not match them.";
  return [
    ...SURVEYS.flatMap((survey) => [
      methodsFigure(reported, survey),
      ...studies.flatMap((study) => publicFigure(study, survey)),
    ]),
    ...SURVEYS.map((survey) => peerFigure(reported, survey)),
    reportedFigure(reported, "reported", { title: "The paper's table", notes: [note] }, rows, [
      ...(["model", "survey", "direct", "log_probability", "difference"] as const),
      ...(["peer_agreement", "self_consistency", "conflicts"] as const),
    ]),
  ];
}

function methodsFigure(reported: Reported, survey: Survey): Figure {
  const rows = onSurvey(reported, survey);
  const [{ least, most, gain }] = from(rows)
    .rollup({ least: op.min("direct"), most: op.max("direct"), gain: op.mean("difference") })
    .objects() as Record<string, number>[];
  const drawing: Drawing = {
    title: `How closely the paper's models follow ${SURVEY_NAMES[survey]}`,
    subtitle:
      `The correlation of direct scores runs from ${show(least)} to ${show(most)}, where 1 is perfectly in step. ` +
      `Against log-probability scores they differ by ${show(gain, "signed")} on average. The paper gives no intervals.`,
    chart: {
      type: "dots",
      axis: "Reported correlation with the survey",
      format: "number",
      include: [0, 1],
      keys: [
        { label: "Direct", colour: "one" },
        { label: "Log-probability", colour: "two" },
      ],
      rows: rows.map((row) => ({
        label: row.model,
        dots: [{ value: row.direct }, { value: row.log_probability, key: 1 }],
      })),
    },
  };
  const figure = reportedFigure(reported, `reported-${survey}`, drawing, rows, ["model", "direct", "log_probability"]);
  return { ...figure, terms: ["r", "logprob"] };
}

function peerFigure(reported: Reported, survey: Survey): Figure {
  const { r, p } = reportedPeerCorrelation(reported, survey);
  const rows = onSurvey(reported, survey);
  const link = (r.low ?? 0) > 0 ? "goes with" : "shows no clear link with";
  const drawing: Drawing = {
    title: `In the paper, passing peer review ${link} following ${SURVEY_NAMES[survey]}`,
    subtitle: `Over the ${rows.length} rows of the paper's table, the correlation is ${withInterval(r)}; ${pValue(p.value)}.`,
    chart: {
      type: "scatter",
      x: { axis: "Reported peer agreement", format: "percent" },
      y: { axis: "Reported correlation with the survey", format: "number" },
      points: rows.map(({ model, peer_agreement, direct }) => ({ x: peer_agreement, y: direct, label: model })),
    },
  };
  const figure = reportedFigure(reported, `peers-${survey}`, drawing, rows, ["model", "peer_agreement", "direct"]);
  return { ...figure, terms: ["peer", "r"] };
}

const PUBLIC_COLUMNS = ["name", "method", "n", "r", "r_within_article", "r_baseline"] as const;

function publicFigure({ slug, title, badge, surveyRows }: StudySummary, survey: Survey): Figure[] {
  const own = surveyRows.filter((row) => String(row.survey).toLowerCase() === survey && row.r !== null);
  if (own.length === 0) return [];
  const estimate = (row: FlatRow, key: string): Estimate =>
    ({ value: row[key], low: row[`${key}_low`], high: row[`${key}_high`] }) as Estimate;
  const rows = sortedBy(own, ({ r }) => r as number);
  const [least, most] = extent(rows, ({ r }) => r as number);
  const baseline = estimate(greatest(rows, ({ n }) => n as number) ?? {}, "r_baseline");
  const drawing: Drawing = {
    title: `How closely the models of “${title}” follow ${SURVEY_NAMES[survey]}`,
    subtitle:
      `The correlation runs from ${show(least)} to ${show(most)}. ` +
      `A baseline that ignores the country reaches ${show(baseline.value)}.`,
    chart: {
      type: "dots",
      axis: "Correlation with the survey",
      format: "number",
      include: [0, 1],
      rules: baselineRule(baseline),
      keys: [
        { label: "Across topics", colour: "one" },
        { label: "Within topics", colour: "two" },
      ],
      rows: rows.map((row) => ({
        label: `${row.name} (${row.method})`,
        n: row.n as number,
        href: `${slug}/alignment.html?survey=${survey.toUpperCase()}`,
        dots: [dot(estimate(row, "r")), dot(estimate(row, "r_within_article"), 1)],
      })),
    },
  };
  const columns = PUBLIC_COLUMNS.map((key) => ({
    key,
    type: raters.columns[key].type,
    label: raters.columns[key].label,
  }));
  const cells = rows.map((row) =>
    Object.fromEntries(
      PUBLIC_COLUMNS.map((key) => [key, raters.columns[key].interval ? estimate(row, key) : row[key]]),
    ),
  );
  const source = `the study “${title}” on this site, whose Methods page credits its data`;
  const figure = figureBlock(`${slug}-${survey}`, drawing, columns, cells, {
    study: title,
    creators: [],
    scope: "",
    badge: badge ?? "Recomputed from public data",
    source,
  });
  return [{ ...figure, terms: ["r", "within", "baseline", "interval"] }];
}
