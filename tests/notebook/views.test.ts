import { join } from "node:path";
import * as Plot from "@observablehq/plot";
import * as d3 from "d3";
import { parseHTML } from "linkedom";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openDatabase } from "../../loaders/database/node-database.js";
import { diskStore } from "../../loaders/parquet/write-tables.js";
import { chartDataOf } from "../../src/components/notebook/chart-data.js";
import { examplesOf } from "../../src/components/notebook/examples.js";
import { figureCells } from "../../src/components/notebook/figure-cells.js";
import { starterOf } from "../../src/components/notebook/starter.js";
import { select } from "../../src/lib/selection/selection.js";
import { StudyData } from "../../src/lib/selection/study-data.js";
import { viewsOf } from "../../src/lib/store/dictionary.js";
import { reportTable } from "../../src/lib/tables/report.js";
import { ROOT, realSources } from "../support/environment.js";
import { pageBlocks, routesIn } from "../support/pages.js";
import { awkwardStudy, evaluated, openNotebook, storeTables } from "./support.js";

const CONDITION = "md5(item) < 'c' AND coalesce(title, '') <> 'report(''x'')'";
const { document } = parseHTML("<html></html>");
/** A legend needs a canvas. */
const plot = (options) => Plot.plot({ ...options, color: { ...options.color, legend: false }, document });
const PLOTTING = { Plot: { ...Plot, plot }, d3, width: 700, html: (_, ...values) => values.flat().join("") };
const sources = realSources();
const bundled = (name) => [name, () => join(ROOT, "data", name)];
const real = sources ? ["eu-ai-act", "humane-principles", "moral-surveys"] : [];

describe.each([["awkward", awkwardStudy], ...["simulated", ...real].map(bundled)])("%s", (_, path) => {
  const it = {};
  beforeAll(async () => {
    const stored = await storeTables(path(), sources || undefined);
    const study = new StudyData(diskStore(await openDatabase(), stored.catalogue, stored.folder));
    Object.assign(it, stored, await openNotebook(stored), { study });
  });
  afterAll(() => it.study?.store.db.close());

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
  async function figuresOfPages() {
    const routes = new Map(routesIn(it.study).map((route) => [route.page.name, route]));
    const article = it.catalogue.articles.slice(0, 2).map(({ id }) => id);
    const figures = new Map();
    for (const { file, criteria } of routes.values()) {
      for (const state of [{}, { criterion: [criteria.at(-1)], article, weighting: ["linear"], threshold: ["1"] }]) {
        const blocks = await pageBlocks(it.study, file, state);
        for (const figure of blocks.filter(({ type }) => type === "figure"))
          figures.set(JSON.stringify([figure.origin.figure, figure.origin.where]), figure);
      }
    }
    return figures;
  }

  test("every figure opens with its own rows, and with code that draws its own chart", async () => {
    const figures = await figuresOfPages();
    expect(figures.size).toBeGreaterThan(15);
    for (const [name, figure] of figures) {
      const cells = figureCells(figure, figure.origin);
      const { value, run } = evaluated(it.notebook, cells, PLOTTING);
      const opened = await value("numbers");
      const line = (row) => JSON.stringify(opened.columns.map((key) => row[key] ?? null));
      const lines = new Set(opened.map(line));
      const lacking = figure.rows.map(line).filter((each) => !lines.has(each));
      const unknown = Object.keys(figure.rows[0]).filter((key) => key !== "note" && !opened.columns.includes(key));
      expect([lacking, unknown], name).toEqual([[], []]);
      await it.notebook.check(figure.origin.beneath);
      if (!figure.chart) continue;
      const marks = ({ data, panels }) => JSON.stringify(panels?.map(marks) ?? data);
      expect(marks(await value("chart")), name).toBe(marks(await chartDataOf(figure)));
      const [drawn] = await run(3);
      expect(String(drawn), name).toMatch(/aria-label="(dot|bar|cell|rect|geo)"[^>]*><\w/);
      expect(String(drawn), name).not.toMatch(/NaN|"undefined"|\u26a0/);
    }
  });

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
