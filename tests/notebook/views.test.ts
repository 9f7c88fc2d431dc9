import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openDatabase } from "../../loaders/database/node-database.js";
import { diskStore } from "../../loaders/parquet/write-tables.js";
import { errorsSql } from "../../src/components/figures/figure-sql.js";
import { kappaFigure } from "../../src/components/figures/kappa.js";
import { viewsOf } from "../../src/components/notebook/dictionary.js";
import { examplesOf } from "../../src/components/notebook/examples.js";
import { select } from "../../src/lib/selection/selection.js";
import { StudyData } from "../../src/lib/selection/study-data.js";
import { reportTable } from "../../src/lib/tables/tables.js";
import { routesOf } from "../../src/page/routes.js";
import { answer } from "../../src/views/answer.js";
import { ROOT, realSources } from "../support/environment.js";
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

  test("the SQL of every figure of every view gives rows", async () => {
    const routes = new Map(routesOf(it.catalogue).map((route) => [route.view, route]));
    routes.delete("item");
    const queries = new Set();
    for (const route of routes.values()) {
      for (const criterion of route.criteria.slice(0, 2)) {
        const { blocks } = await answer(it.study, route, { criterion: [criterion] });
        for (const { sql } of blocks) if (sql) queries.add(sql);
      }
    }
    expect(queries.size).toBeGreaterThan(3);
    for (const sql of queries) expect((await it.run(`${sql} LIMIT 3`)).rows.length, sql).toBeGreaterThan(0);
  });

  test("every example gives rows", async () => {
    for (const cells of examplesOf(it.catalogue)) {
      const { rows, problem } = await it.run(cells.at(-1).sql, cells.at(-1), cells.slice(0, -1));
      expect([problem, rows?.length > 0], cells[0].name).toEqual([undefined, true]);
    }
  });

  test("errors give the numbers of `report`, for people too", async () => {
    for (const state of states()) {
      const selection = await select(it.study, state);
      const { rows } = await it.run(errorsSql(selection, ["rater", "method"], selection.series));
      const expected = (await reportTable(it.study, "raters", state)).filter(({ n }) => n > 0);
      expect(rows).toHaveLength(expected.length);
      for (const want of expected) {
        const got = rows.find(({ rater, method }) => rater === want.rater && method === want.method);
        for (const key of ["n", "misaligned", "mae", "bias", "r"].filter((each) => want[each] !== null))
          expect(got[key], `${want.rater} ${key}`).toBeCloseTo(want[key], 9);
      }
    }
  });

  test("the κ figure's SQL gives the page's κ", async () => {
    for (const state of states()) {
      const [page] = kappaFigure(await select(it.study, state), () => undefined);
      if (!page) continue;
      const { figure } = await it.run(page.sql, { show: "kappa" });
      const key = Object.keys(page.rows[0]).find((name) => name.startsWith("kappa"));
      const kappas = ({ rows }) =>
        rows.map((row) => [row.a, row.b, row.n, row[key]?.toFixed(10).replace(/^-(0\.0+)$/, "$1")]);
      expect(kappas(figure)).toEqual(kappas(page));
    }
  });
});
