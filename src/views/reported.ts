import { extent, mean } from "d3-array";
import { dot, figure, sortedRows } from "../components/figures/figure.js";
import { type CaseCorrelation, correlationOfCases } from "../lib/statistics/case-correlation.js";
import type { Reported } from "../lib/study/reported.js";
import type { FlatRow } from "../lib/tables/rows.js";
import { pValue, show, withInterval } from "../lib/text/format.js";
import type { Figure, Page } from "../page/page.js";

const SURVEYS = ["wvs", "pew"] as const;
type Survey = (typeof SURVEYS)[number];
type Section = Pick<Page, "blocks" | "provenance">;

interface PublicStudy {
  slug: string;
  title: string;
  badge?: string;
  surveyRows: FlatRow[];
}

export function reportedPeerCorrelation({ models }: Reported, survey: Survey): CaseCorrelation {
  return correlationOfCases(
    models.map((model) => model.peer_agreement),
    models.map((model) => model[`${survey}_r_direct`]),
  );
}

/** The reported figures and the recomputed ones, never in one chart. */
export function reportedSections(reported: Reported, studies: PublicStudy[]): Section[] {
  const provenance = {
    study: "The EvalMORAAL paper's results",
    creators: reported.authors,
    year: reported.year,
    source: reported.source,
    scope: "",
    badge: "Reported, not recomputed",
  };
  const bySurvey = SURVEYS.flatMap((survey): Section[] => {
    const recomputed = studies.map((study) => ({
      ...study,
      surveyRows: study.surveyRows.filter((row) => String(row.survey).toLowerCase() === survey && row.r !== null),
    }));
    return [
      { provenance, blocks: methodsFigure(reported, survey) },
      ...recomputed.filter(({ surveyRows }) => surveyRows.length > 0).map((study) => publicSection(study, survey)),
    ];
  });
  const rows = reported.models.map((model) => ({
    ...model,
    wvs_difference: model.wvs_r_direct - model.wvs_r_logprob,
    pew_difference: model.pew_r_direct - model.pew_r_logprob,
  }));
  const table = figure({
    id: "reported",
    title: "The paper's table",
    rows,
    notes: [
      "Differences are taken from the table's own columns. The PEW differences printed in the paper do not match them.",
    ],
  });
  const claims = {
    type: "list" as const,
    heading: "What else the paper reports",
    entries: reported.claims.map((text) => ({ text })),
  };
  return [
    ...bySurvey,
    { provenance, blocks: [...SURVEYS.flatMap((survey) => peerFigure(reported, survey)), ...table, claims] },
  ];
}

function methodsFigure({ models }: Reported, survey: Survey): Figure[] {
  const rows = models.map((model) => ({
    model: model.model,
    direct: model[`${survey}_r_direct`],
    log_probability: model[`${survey}_r_logprob`],
  }));
  const [least, most] = extent(rows, ({ direct }) => direct);
  return figure({
    id: `reported-${survey}`,
    title: `On ${survey.toUpperCase()}, the paper reports r from ${show(least)} to ${show(most)} for direct scores`,
    subtitle: `Direct less log-probability averages ${show(
      mean(rows, (row) => row.direct - row.log_probability),
      "signed",
    )}. The table gives no intervals, no baseline and no r within topics.`,
    chart: {
      type: "dots",
      axis: "Reported r",
      format: "number",
      include: [0, 1],
      keys: [
        { label: "Direct", colour: "one" },
        { label: "Log-probability", colour: "two" },
      ],
      rows: sortedRows(
        rows.map(({ model, direct, log_probability }) => ({
          label: model,
          dots: [{ value: direct }, { value: log_probability, key: 1 }],
        })),
      ),
    },
    rows,
    terms: ["r", "logprob"],
  });
}

function publicSection({ slug, title, badge, surveyRows }: PublicStudy, survey: Survey): Section {
  const estimate = (
    row: FlatRow,
    name: string,
  ): ReturnType<typeof dot> & { low: number | null; high: number | null } => ({
    value: row[name] as number | null,
    low: row[`${name}_low`] as number | null,
    high: row[`${name}_high`] as number | null,
  });
  const [least, most] = extent(surveyRows, ({ r }) => r as number);
  const baseline = surveyRows.reduce((a, b) => (Number(b.n) > Number(a.n) ? b : a)).r_baseline as number | null;
  const blocks = figure({
    id: `${slug}-${survey}`,
    title: `Recomputed on ${survey.toUpperCase()}, the models of “${title}” reach r from ${show(least)} to ${show(most)}`,
    subtitle: `A baseline that ignores the country reaches ${show(baseline)}. Lines are 95% intervals.`,
    chart: {
      type: "dots",
      axis: "Recomputed r",
      format: "number",
      include: [0, 1],
      rules: baseline === null ? [] : [{ value: baseline, label: "Country-blind baseline" }],
      keys: [
        { label: "Across topics", colour: "one" },
        { label: "Within topics", colour: "two" },
      ],
      rows: sortedRows(
        surveyRows.map((row) => ({
          label: `${row.name} (${row.method})`,
          href: `${slug}/alignment.html?survey=${survey.toUpperCase()}`,
          dots: [estimate(row, "r"), dot(estimate(row, "r_within_article"), 1)],
        })),
      ),
    },
    rows: surveyRows.map((row) => ({
      name: row.name,
      method: row.method,
      n: row.n,
      r: estimate(row, "r"),
      r_within_article: estimate(row, "r_within_article"),
      r_baseline: estimate(row, "r_baseline"),
    })),
    terms: ["r", "within", "baseline", "interval"],
  });
  return {
    blocks,
    provenance: {
      study: title,
      creators: [],
      scope: "",
      badge,
      source: `the study “${title}” on this site, whose Methods page credits its data`,
    },
  };
}

function peerFigure(reported: Reported, survey: Survey): Figure[] {
  const { r, p } = reportedPeerCorrelation(reported, survey);
  const rows = reported.models.map((model) => ({
    model: model.model,
    peer_agreement: model.peer_agreement,
    r: model[`${survey}_r_direct`],
  }));
  return figure({
    id: `peers-${survey}`,
    title: `On ${survey.toUpperCase()}, reported peer agreement ${(r.low ?? 0) > 0 ? "rises with" : "shows no clear link with"} reported alignment (r ${show(r.value, "fine")})`,
    subtitle: `Over the ${rows.length} rows of the paper's table, r is ${withInterval(r)}; ${pValue(p.value)}.`,
    chart: {
      type: "scatter",
      x: { axis: "Reported peer agreement", format: "percent" },
      y: { axis: "Reported r, direct", format: "number" },
      points: rows.map(({ model, peer_agreement, r }) => ({ x: peer_agreement, y: r, label: model })),
    },
    rows,
    terms: ["peer", "r"],
  });
}
