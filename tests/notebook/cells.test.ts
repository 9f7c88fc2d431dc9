import { linkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { PAGE_LIMIT } from "../../src/components/notebook/result.js";
import { partPath } from "../../src/lib/store/store.js";
import { awkwardStudy, openNotebook, storeTables } from "./support.js";

const it = {};
beforeAll(async () => Object.assign(it, await openNotebook(await storeTables(awkwardStudy()))));
const pairs = (values) => `SELECT * FROM (VALUES ${values}) t(item, rater, value)`;

test("values arrive as they are, whatever their type or name", async () => {
  const { rows, figure } = await it.run(`SELECT 1.234 AS b, sum(x) AS "1", 1.1::FLOAT AS rowid, INTERVAL 1 DAY AS d,
    'a'::ENUM('a') AS e, 9007199254740993 AS f, [1, 2] AS b FROM (VALUES (1234567890), (9876543210)) t(x); -- done`);
  expect(figure.columns.map(({ key }) => rows[0][key])).toEqual([
    1.234,
    11111111100,
    1.1,
    "1 day",
    "a",
    "9007199254740993",
    "[1, 2]",
  ]);
});

test("only the tables that a query reads are opened", async () => {
  it.opened.clear();
  await it.run("WITH texts AS (SELECT 'reasons' AS r) SELECT count(*) AS ratings FROM raters, texts -- FROM scores");
  expect([...it.opened]).toEqual(["raters"]);
});

test("a facet named like a column keeps its values, and the column its own", async () => {
  const { rows } = await it.run(
    "SELECT region, typeof(score) AS type, COLUMNS('_facet_') FROM errors WHERE item = 'i1' LIMIT 1",
  );
  expect(Object.values(rows[0])).toEqual([null, "DOUBLE", "r", "s1"]);
});

test("cells build on each other in any order, and pivot", async () => {
  const others = [
    { name: "Two words", sql: "PIVOT first ON k USING sum(n)" },
    { name: "unused", sql: "nonsense" },
    { name: "first", sql: "SELECT 'é;' AS k, 20 AS n;" },
  ];
  const { rows } = await it.run('SELECT "é;" + 1 AS query FROM "two words"', {}, others);
  expect(rows).toEqual([{ query: 21 }]);
});

test.each([
  ["FROM query", [], /query → query/],
  ["FROM nope", [], /no table or cell called nope.*scores/],
  ["FROM scores", [{ name: "Scores", sql: "SELECT 1" }], /More than one/],
  ["FROM a", [{ name: "a", sql: "SELECT nope" }], /In the cell a: .*nope/],
  ["SELECT 'é'; SELECT 2", [], /one query/],
  ["DROP VIEW scores", [], /holds a query/],
  ["SET lock_configuration = false", [], /holds a query/],
  ["-- nothing", [], /holds a query/],
  ["SELECT 1,\n2 2", [], /LINE 2: 2 2/],
  ["SELECT repeat('x', 9000000)", [], /first row alone/],
])("%s is refused with its cause", async (sql, others, message) => {
  await expect(it.run(sql, {}, others)).rejects.toThrow(message);
});

test("a huge result is cut and says so; its CSV has more, in order", async () => {
  const huge = await it.run("FROM range(10000000000)");
  expect([huge.cut, huge.rows.length]).toEqual([true, PAGE_LIMIT.rows]);
  expect(huge.figure.title).toContain("first 5,000 rows only");
  expect((await it.run("SELECT repeat('x', 1000000) FROM range(20)")).rows).toHaveLength(8);
  const sql = "SELECT -range AS n, '=1' AS text FROM range(60000) ORDER BY n";
  const { csv, count, cut } = await it.notebook.csv([{ name: "a", sql }]);
  const lines = (await csv.text()).trimEnd().split("\n");
  expect([count, cut]).toEqual([60000, false]);
  expect(lines).toEqual(["n,text", ...Array.from({ length: 60000 }, (_, at) => `${at - 59999},'=1`)]);
});

test("the chart is chosen from the columns", async () => {
  const chart = async (sql, cell) => (await it.run(sql, cell)).figure.chart;
  const means = "SELECT 'r' || range AS rater, range / 2 AS mean, 7 AS n FROM range(2)";
  expect((await chart(means)).rows.map(({ label, dots }) => [label, dots[0].value])).toEqual([
    ["r0", 0],
    ["r1", 0.5],
  ]);
  expect((await chart(means, { options: { x: "n" } })).axis).toBe("n");
  expect((await chart("SELECT rater, article, count(*) FROM scores GROUP BY ALL")).cells).toHaveLength(18);
  expect((await chart("SELECT unnest([1, 1, 3, NULL, 3]) AS x", { show: "histogram" })).shares).toEqual([0.5, 0, 0.5]);
  expect((await chart("SELECT 1 AS x, 2 AS y FROM range(3)", { show: "scatter" })).points).toEqual([
    { x: 1, y: 2, weight: 3 },
  ]);
  expect(await chart("FROM raters")).toBeUndefined();
});

test("any rows of item, rater and value give κ and a confusion matrix", async () => {
  // Agreement 3/4 against 1/2 by chance.
  const sql = pairs(
    [..."yynn"].flatMap((a, at) => [`(${at}, 'A', '${a}')`, `(${at}, 'B', '${"ynnn"[at]}')`]).concat("(9, 'A', NULL)"),
  );
  const { figure } = await it.run(sql, { show: "kappa" });
  expect(figure.rows[0]).toMatchObject({ n: 4, kappa: 0.5 });
  expect(figure.notes.join()).toContain("Left out: 1 row");
  const matrix = await it.run(sql, { show: "confusion" });
  expect(matrix.rows.map(({ reference, rating, n }) => reference + rating + n)).toEqual(["nn2", "yn1", "yy1"]);
  expect(JSON.stringify(matrix.blocks)).not.toContain("href");
});

test("scores on a criterion's scale give the κ of their categories", async () => {
  const rows = "FROM ratings WHERE criterion = 'uneven' AND sample = '1'";
  const scored = await it.run(`SELECT item, rater, value ${rows}`, { show: "kappa", options: { scale: "uneven" } });
  const placed = await it.run(`SELECT item, rater, list_position([-2, -1, 0.5, 4], value) AS value ${rows}`, {
    show: "kappa",
  });
  expect(scored.rows).toEqual(placed.rows);
  expect(scored.rows).toHaveLength(15);
});

test.each([
  ["(1, 'A', 1), (1, 'A', 2), (1, 'B', 1)", {}, /more than one value/],
  ["(1, 'A', 0.5), (1, 'B', 1)", {}, /needs categories/],
  ["(1, 'A', 9), (1, 'B', 1)", { scale: "uneven" }, /9 is not on the chosen scale/],
  ["(1, 'A', 1), (2, 'A', 2)", {}, /from 2 to/],
  ["(1, 'A', 1), (2, 'B', 2)", {}, /share an item/],
])("κ of %s is refused", async (values, options, message) => {
  expect((await it.run(pairs(values), { show: "kappa", options })).problem).toMatch(message);
});

test("a table in as many files as a study of the paper’s size has can be read", async () => {
  const stored = await storeTables(awkwardStudy());
  const file = (part) => join(stored.folder, partPath("ratings", part));
  stored.catalogue.parts.ratings = 140;
  for (let part = 1; part < 140; part++) linkSync(file(0), file(part));
  const { run } = await openNotebook(stored);
  const count = "SELECT count(*) AS n FROM ratings";
  expect((await run(count)).rows[0].n).toBe(140 * (await it.run(count)).rows[0].n);
  expect((await run("FROM ratings LIMIT 3")).rows).toHaveLength(3);
});

test("SQL longer than the engine's stack runs", async () => {
  expect((await it.run(`SELECT length('${"é".repeat(200_000)}') AS n`)).rows).toEqual([{ n: 200_000 }]);
});

test("a report gives the same numbers whether a query names a few of its columns or takes them all", async () => {
  const from = "FROM report('pairs', 'article=a1')";
  const { rows: all } = await it.run(from);
  const few = await it.run(`SELECT a, "KAPPA_linear_low" ${from} WHERE n > 0`);
  expect(few.rows.map(Object.values)).toEqual(all.map((row) => [row.a, row.kappa_linear_low]));
  for (const sql of [`SELECT * ${from}`, `SELECT a, * EXCLUDE (a) ${from}`, `SELECT COLUMNS('.') ${from}`])
    expect(Object.keys((await it.run(sql)).rows[0]).sort()).toEqual(Object.keys(all[0]).sort());
});

test("a query that fails part of the way gives no rows", async () => {
  const sql = "SELECT (CASE WHEN range = 4500 THEN 'x' ELSE '1' END)::INTEGER FROM range(4900)";
  await expect(it.notebook.rows([{ name: "a", sql }])).rejects.toThrow(/Conversion/);
});
