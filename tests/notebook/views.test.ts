import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openDatabase } from "../../loaders/database/node-database.js";
import { diskStore } from "../../loaders/parquet/write-tables.js";
import { examplesOf } from "../../src/components/notebook/examples.js";
import { select } from "../../src/lib/selection/selection.js";
import { StudyData } from "../../src/lib/selection/study-data.js";
import { viewsOf } from "../../src/lib/store/dictionary.js";
import { reportTable } from "../../src/lib/tables/report.js";
import { ROOT, realSources } from "../support/environment.js";
import { pageBlocks, routesIn } from "../support/pages.js";
import { awkwardStudy, openNotebook, storeTables } from "./support.js";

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

  test("every figure of every page opens in SQL with its own rows, plain and filtered", async () => {
    const routes = new Map(routesIn(it.study).map((route) => [route.page.name, route]));
    const article = it.catalogue.articles.slice(0, 2).map(({ id }) => id);
    const figures = new Map();
    for (const { file, criteria } of routes.values()) {
      for (const state of [{}, { criterion: [criteria.at(-1)], article, weighting: ["linear"], threshold: ["1"] }]) {
        const blocks = await pageBlocks(it.study, file, state);
        for (const figure of blocks.filter(({ type }) => type === "figure")) figures.set(figure.cells[0].sql, figure);
      }
    }
    expect(figures.size).toBeGreaterThan(15);
    for (const [sql, { rows, cells }] of figures) {
      const opened = await it.notebook.query(sql);
      const line = (row) => JSON.stringify(opened.columns.map((key) => row[key] ?? null));
      const lines = new Set(opened.rows.map(line));
      expect(
        rows.map(line).filter((each) => !lines.has(each)),
        sql,
      ).toEqual([]);
      expect(
        Object.keys(rows[0]).filter((key) => key !== "note" && !opened.columns.includes(key)),
        sql,
      ).toEqual([]);
      await it.notebook.check(cells[1].sql);
    }
  });

  test("every example gives rows", async () => {
    for (const cells of examplesOf(it.catalogue)) {
      const { rows, problem } = await it.run(cells.at(-1).sql, cells.at(-1), cells.slice(0, -1));
      expect([problem, rows?.length > 0], cells[0].name).toEqual([undefined, true]);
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
      const { scale, method } = await select(it.study, state);
      const page = (await pageBlocks(it.study, "agreement", state)).find(({ id }) => id === "kappa");
      const value = scale.type === "nominal" ? "label" : "category";
      const sql = `SELECT item, rater, ${value} AS value, cluster FROM beneath
        WHERE method = '${method}' OR rater IN (SELECT id FROM raters WHERE kind = 'human')`;
      const { figure } = await it.run(sql, { show: "kappa" }, [page.cells[1]]);
      const key = Object.keys(page.rows[0]).find((name) => name.startsWith("kappa"));
      const kappas = ({ rows }) =>
        rows.map((row) => [row.a, row.b, row.n, row[key]?.toFixed(10).replace(/^-(0\.0+)$/, "$1")]);
      expect(kappas(figure)).toEqual(kappas(page));
    }
  });
});
