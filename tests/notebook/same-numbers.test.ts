import * as Plot from "@observablehq/plot";
import * as d3 from "d3";
import { csvParse } from "d3-dsv";
import { parseHTML } from "linkedom";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openStudy } from "../../cli/report-study.js";
import { openDatabase } from "../../loaders/database/node-database.js";
import { diskStore } from "../../loaders/parquet/write-tables.js";
import { figureCsv } from "../../src/components/export/figure-csv.js";
import { chartDataOf } from "../../src/components/notebook/chart-data.js";
import { examplesOf } from "../../src/components/notebook/examples.js";
import { figureCells } from "../../src/components/notebook/figure-cells.js";
import { starterOf } from "../../src/components/notebook/starter.js";
import { select } from "../../src/lib/selection/selection.js";
import { StudyData } from "../../src/lib/selection/study-data.js";
import { viewsOf } from "../../src/lib/store/dictionary.js";
import { columnsOf } from "../../src/lib/tables/csv.js";
import { reportTable } from "../../src/lib/tables/report.js";
import { bundled, figuresOnPages, LOAD } from "../exports/support.js";
import { pageBlocks } from "../support/pages.js";
import { awkwardStudy, evaluated, openNotebook, storeTables } from "./support.js";

const CONDITION = "md5(item) < 'c' AND coalesce(title, '') <> 'report(''x'')'";
const { document } = parseHTML("<html></html>");
/** A legend needs a canvas. */
const plot = (options) => Plot.plot({ ...options, color: { ...options.color, legend: false }, document });
const PLOTTING = { Plot: { ...Plot, plot }, d3, width: 700, html: (_, ...values) => values.flat().join("") };

/** The values that a chart's marks stand for. */
function drawnValues({ data, panels }) {
  const values = ({ value, low, high, share, x, y }) => [value, low, high, share, x, y];
  return panels?.flatMap(drawnValues) ?? data.flatMap(values).filter((each) => typeof each === "number");
}

/** A cell as text, without a CSV's guard against formulas. Sums that are added in another order may differ in their last digits. */
function cellText(value) {
  const number = typeof value === "boolean" || value === "" ? Number.NaN : Number(value ?? Number.NaN);
  return Number.isNaN(number) ? String(value ?? "").replace(/^'-/, "-") : String(Number((number + 1e-13).toFixed(8)));
}

describe.each([["awkward", awkwardStudy()], ...(await bundled())])("%s", (_, path) => {
  const it = {};
  beforeAll(async () => {
    const stored = await storeTables(path, LOAD, true);
    const study = new StudyData(diskStore(await openDatabase(), stored.catalogue, stored.folder));
    Object.assign(it, stored, await openNotebook(stored), { study, reported: await openStudy(path, LOAD, true) });
  });
  afterAll(() => {
    for (const study of [it.study, it.reported]) study?.store.db.close();
  });

  /** Each criterion, on the side of any split that pages open with. */
  const states = () =>
    it.catalogue.criteria.map(({ id }) => ({
      criterion: [id],
      ...Object.fromEntries(it.catalogue.facets.filter((f) => f.split).map(({ key, values }) => [key, [values[0]]])),
    }));

  test("every view has the columns of the dictionary", async () => {
    for (const { name, columns } of viewsOf(it.catalogue)) {
      const { rows } = await it.run(`DESCRIBE ${name}`);
      expect(rows.map((row) => [row.column_name, row.column_type])).toEqual(columns.map((c) => [c.name, c.type]));
    }
  });

  /** Every figure of every kind of page, plain and filtered, once. */
  async function everyFigure() {
    const article = it.catalogue.articles.slice(0, 2).map(({ id }) => id);
    const settings = { article, sql: [CONDITION], weighting: ["linear"], threshold: ["1"] };
    const filtered = ({ criteria }) => ({ ...settings, criterion: [criteria.at(-1)] });
    const found = [...(await figuresOnPages(it.study)), ...(await figuresOnPages(it.study, filtered))];
    return new Map(found.map(({ figure }) => [JSON.stringify([figure.origin.figure, figure.origin.where]), figure]));
  }

  test("every figure has the same numbers on its page, in its CSV, in report and in the notebook", async () => {
    const figures = await everyFigure();
    expect(figures.size).toBeGreaterThan(15);
    for (const [name, figure] of figures) {
      const { table, where, beneath } = figure.origin;
      const keys = columnsOf(figure.rows).filter((key) => key !== "note");
      const lines = (rows) => Array.from(rows, (row) => keys.map((key) => cellText(row[key])).join(" | ")).sort();
      const shown = lines(figure.rows);

      const csv = csvParse(figureCsv(figure));
      expect.soft(lines(csv.filter(({ comparison }) => !comparison)), `${name}: CSV`).toEqual(shown);
      // `report` also has the rows that a figure leaves out, such as the people's under a chart of the models.
      const reported = new Set(lines(await reportTable(it.reported, table, where)));
      const unreported = shown.filter((line) => !reported.has(line));
      expect.soft(unreported, `${name}: report`).toEqual([]);
      const { value, run } = evaluated(it.notebook, figureCells(figure, figure.origin), PLOTTING);
      expect.soft(lines(await value("numbers")), `${name}: notebook`).toEqual(shown);
      await it.notebook.check(beneath);
      if (!figure.chart) continue;

      const drawn = drawnValues(await chartDataOf(figure));
      const exported = new Set(csv.flatMap(Object.values).map(cellText));
      const unexported = drawn.filter((each) => each !== 0 && !exported.has(cellText(each)));
      expect.soft(unexported, `${name}: drawn`).toEqual([]);
      for (const { value, label } of figure.chart.rules ?? [])
        if (label && value !== 0) expect.soft(csv[0].lines, `${name}: lines`).toContain(label);
      const redrawn = drawnValues(await value("chart"));
      expect.soft(redrawn.map(cellText), `${name}: the notebook's chart`).toEqual(drawn.map(cellText));
      const svg = String((await run(3))[0]);
      expect.soft(svg, name).toMatch(/aria-label="(dot|bar|cell|rect|geo)"[^>]*><\w/);
      expect.soft(svg, name).not.toMatch(/NaN|"undefined"|\u26a0/);
    }
  }, 300_000);

  test("the worked analysis and every example run, and give rows", async () => {
    const starter = starterOf(it.catalogue);
    const library = { ...PLOTTING, figure: (name) => name, view: (first) => first, Inputs: { select: ([a]) => a } };
    for (const cells of [starter, ...examplesOf(it.catalogue).map((example) => example.cells)]) {
      const { run } = evaluated(it.notebook, cells, library);
      for (const [at, { type, source }] of cells.entries()) {
        const [shown] = await run(at);
        if (type === "sql") expect([shown.problem, shown.blocks[1].rows.length > 0], source).toEqual([undefined, true]);
        if (source.startsWith("Plot")) expect(String(shown)).toMatch(/aria-label="(dot|bar)"[^>]*><\w/);
      }
    }
  });

  test("errors give the numbers of `report`, for people too", async () => {
    for (const state of states()) {
      const { threshold } = await select(it.study, state);
      const tests = Object.entries(state).map(([key, [value]]) => `${key} = '${value}'`);
      const { rows } = await it.run(`
        SELECT rater, method, count(*) AS n, avg((abs(steps) >= ${threshold} - 1e-9)::INTEGER) AS misaligned,
          avg(abs(error)) AS mae, avg(error) AS bias, corr(score, reference) AS r
        FROM errors WHERE ${tests.join(" AND ")} GROUP BY rater, method`);
      const expected = (await reportTable(it.study, "raters", state)).filter(({ n }) => n > 0);
      expect(rows).toHaveLength(expected.length);
      for (const want of expected) {
        const got = rows.find(({ rater, method }) => rater === want.rater && method === want.method);
        for (const key of ["n", "misaligned", "mae", "bias", "r"].filter((each) => want[each] !== null))
          expect(got[key], `${want.rater} ${key}`).toBeCloseTo(want[key], 9);
      }
    }
  });

  test("the scores beneath the κ figure give its κ", async () => {
    for (const state of states()) {
      const { scale } = await select(it.study, state);
      const page = (await pageBlocks(it.study, "agreement", { ...state, sql: [CONDITION] })).find(
        ({ id }) => id === "kappa",
      );
      const value = scale.type === "nominal" ? "label" : "category";
      const sql = `SELECT item, rater, ${value} AS value, cluster FROM beneath`;
      const { figure } = await it.run(sql, { show: "kappa" }, [{ name: "beneath", sql: page.origin.beneath }]);
      const key = Object.keys(page.rows[0]).find((name) => name.startsWith("kappa"));
      const kappas = ({ rows }) =>
        rows.map((row) => [row.a, row.b, row.n, row[key]?.toFixed(10).replace(/^-(0\.0+)$/, "$1")]);
      expect(kappas(figure)).toEqual(kappas(page));
    }
  });
});
