// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are cells, whose values the notebook fills in.
import { seriesOf } from "../../lib/selection/selection.js";
import type { Catalogue } from "../../lib/study/catalogue.js";
import { capital, plural } from "../../lib/text/format.js";
import type { NotebookCell } from "./cells.js";
import { disagreementSql, openingMethod, openingWhere, splitsOf } from "./examples.js";
import { plainMarkdown, plainSql, settingsCode } from "./sources.js";

const md = (...lines: string[]): NotebookCell => ({ type: "md", source: lines.join("\n") });
const js = (...lines: string[]): NotebookCell => ({ type: "js", source: lines.join("\n") });

function sql(name: string, ...lines: string[]): NotebookCell {
  return { type: "sql", name, show: "table", source: lines.join("\n") };
}

/** The worked analysis that a study's notebook opens on. Its sentences state no result but through a live value. */
export function starterOf(catalogue: Catalogue): NotebookCell[] {
  const [criterion] = catalogue.criteria;
  const series = seriesOf(catalogue, criterion);
  const referenced = criterion.referenced > 0 && series.some(({ kind }) => kind === "model");
  const several = new Set(series.map(({ id }) => id)).size > 1;
  const byArticle = catalogue.articles.length > 1;
  const follows = byArticle ? ` Choose one ${catalogue.terms.article}, and every cell below follows.` : "";
  return [
    md(
      `# A first look at ${plainMarkdown(catalogue.title)}`,
      "",
      plainMarkdown(`This looks at “${criterion.title}”.${follows}`),
    ),
    ...settingsCells(catalogue, byArticle),
    ...(referenced ? misalignment(catalogue) : scaleUse(catalogue)),
    ...(several ? [md("## Do the raters agree with each other?"), js('figure("kappa", settings)')] : []),
    ...(several ? disputed(catalogue, byArticle) : []),
  ];
}

function settingsCells(catalogue: Catalogue, byArticle: boolean): NotebookCell[] {
  const [{ id, methods }] = catalogue.criteria;
  const sides = splitsOf(catalogue).map(({ key, values }) => [key, [values[0]]]);
  const method = methods.length > 1 ? [openingMethod(catalogue)] : [];
  const settings = { criterion: [id], method, ...Object.fromEntries(sides) };
  if (!byArticle) return [js(settingsCode(settings))];
  const label = JSON.stringify(capital(catalogue.terms.article));
  const input = js(
    "const choices = await sql`SELECT id, coalesce(title, id) AS title FROM articles`;",
    'const options = [{id: null, title: "All"}, ...choices];',
    `const chosen = view(Inputs.select(options, {label: ${label}, format: (d) => d.title}));`,
  );
  return [input, js(settingsCode(settings, "article: chosen.id"))];
}

function captionCode({ simulated }: Catalogue, words: string): string {
  return `  caption: ${JSON.stringify(simulated ? `Simulated data. ${words}` : words)},`;
}

function misalignment(catalogue: Catalogue): NotebookCell[] {
  return [
    md("## How often is each model far from the reference?"),
    js(
      "Plot.plot({",
      "  width,",
      "  marginLeft: 150,",
      "  height: 24 * models.length + 50,",
      captionCode(catalogue, "Lines are 95% intervals."),
      '  x: {label: "Misaligned (%)", percent: true, zero: true, grid: true},',
      "  y: {label: null, domain: models.map((d) => d.name)},",
      "  marks: [",
      '    Plot.ruleY(models, {y: "name", x1: "low", x2: "high", stroke: "var(--one)"}),',
      '    Plot.dot(models, {y: "name", x: "share", fill: "var(--one)", r: 5, tip: true})',
      "  ]",
      "})",
    ),
    md(
      'The chart rests on ${d3.sum(models, (d) => d.n).toLocaleString("en")} scores by models.',
      "Its rows come from the query below, where `report` gives any table of the site.",
    ),
    sql(
      "models",
      "SELECT name, n, round(misaligned, 3) AS share,",
      "  round(misaligned_low, 3) AS low, round(misaligned_high, 3) AS high",
      "FROM report('raters', ${settings})",
      "WHERE kind = 'model' AND misaligned IS NOT NULL",
      "ORDER BY misaligned, name",
    ),
  ];
}

function scaleUse(catalogue: Catalogue): NotebookCell[] {
  return [
    md("## How does each rater use the scale?", "", "`table` gives any table of the site, for Arquero and Plot."),
    js('const shares = (await table("distributions", settings)).filter((d) => d.rater !== null);'),
    js(
      "Plot.plot({",
      "  width,",
      "  marginLeft: 150,",
      captionCode(catalogue, "Each bar is all of one rater's scores."),
      '  x: {label: "Share of scores (%)", percent: true},',
      "  y: {label: null},",
      '  color: {type: "categorical", domain: new Set(shares.array("category")), legend: true},',
      '  marks: [Plot.barX(shares, {y: "rater", x: "share", fill: "category", tip: true})]',
      "})",
    ),
  ];
}

function disputed(catalogue: Catalogue, byArticle: boolean): NotebookCell[] {
  return [
    md(`## On which ${plainMarkdown(plural(catalogue.terms.item))} do they differ most?`),
    sql(
      "disputed",
      `SELECT item, round(${disagreementSql(catalogue)}, 3) AS disagreement, count(*) AS raters`,
      "FROM scores",
      plainSql(openingWhere(catalogue)),
      ...(byArticle ? ["  AND (${chosen.id} IS NULL OR article = ${chosen.id})"] : []),
      "GROUP BY item",
      "ORDER BY disagreement DESC, item",
      "LIMIT 10",
    ),
  ];
}
