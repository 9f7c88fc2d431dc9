import { existsSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { openStudy } from "../../cli/report-study.js";
import { select } from "../../src/lib/selection/selection.js";
import { reportTable } from "../../src/lib/tables/report.js";
import { scratch } from "../support/cli.js";
import { pageBlocks } from "../support/pages.js";
import { inBrowserEngine, publishTo } from "../support/published.js";
import { reportStudy } from "../support/report.js";

const QUIET = { log() {} };
const ratings = Array.from({ length: 60 }, (_, item) =>
  ["Ada Quill", "Bo Marsh", "judge"].map((rater, at) => ({
    ...{ item: `i${item}`, rater, kind: at < 2 ? "human" : "model", rating: 1 + ((item * (at + 1)) % 5) },
    ...{
      article: String(9 + (item % 3)),
      text: "word ".repeat(item + 1).trim(),
      tone: item < 20 ? "it's; (so" : "flat",
    },
  })),
).flat();
const studyOf = (rows, more = "") =>
  scratch({
    "study.yaml": `version: 1\ntitle: Small\nfiles: [{path: r.json}]\n${more}`,
    "r.json": JSON.stringify(rows),
  });
const [path, outside] = [studyOf(ratings), scratch({ "other.csv": "item\ni1\n" })];
const CONDITION = "length(text) > 100 AND article <> '9'";

describe.each([
  ["report's engine", () => openStudy(path, QUIET, true)],
  ["the browser's engine", async () => inBrowserEngine(await publishTo(path))],
])("on %s", (_, open) => {
  let study = null;
  beforeAll(async () => {
    study = await open();
  });
  afterAll(() => study.store.db.close());
  const kept = async (sql, state = {}) => (await select(study, { ...state, sql: [sql].flat() })).items.length;

  test("a condition gives the table of a study that holds only those items", async () => {
    const cut = studyOf(ratings.filter(({ text, article }) => text.length > 100 && article !== "9"));
    const pick = (rows) => rows.map(({ n, kappa }) => `${n} ${kappa}`).sort();
    const expected = pick(await reportStudy(cut, { table: "pairs" }, QUIET));
    expect(expected).toHaveLength(3);
    expect(pick(await reportTable(study, "pairs", { sql: [CONDITION] }))).toEqual(expected);
  });

  test.each([
    ["tone = 'it''s; (so'", 20],
    [`"TEXT" LIKE'word'`, 1],
    ["country IS DISTINCT FROM 'NOR' OR region IS NULL", 60],
    ["country = 'NOR'", 0],
    [["tone = 'flat' OR item = 'i0'", "article = '9'"], 14],
    ["TRY_CAST(article AS DOUBLE) >= 10", 40],
  ])("%s keeps %i items", async (sql, count) => expect(await kept(sql)).toBe(count));

  test("it holds together with the menus", async () =>
    expect(await kept("tone <> 'flat'", { article: ["9"] })).toBe(7));

  test.each([
    [`item IN (FROM '${join(outside, "other.csv")}')`, /no subquery/],
    ["EXISTS (SELECT 1 FROM filter_keys)", /no subquery/],
    ["count(*) > 1", /no subquery, aggregate/],
    [`true)); COPY (SELECT 1) TO '${join(outside, "out.csv")}'; SELECT ((1`, /semicolon/],
    ["true) OR (true", /brackets/],
    ["true -- so", /comment/],
    ["item = e'\\''", /escapes/],
    ["item = $$a$$", /dollar/],
    ["item = 'a", /never closed/],
    ["random() < 0.5", /other items each time/],
    ["rating > 3", /no column "rating".*article_group.*tone/],
    ["item = ", /condition failed: syntax error/],
    ["tone::INTEGER > 1", /TRY_CAST/],
    [`item = '${"a".repeat(2000)}'`, /2000 characters/],
  ])("refuses %# with its cause", async (sql, message) => {
    await expect(kept(sql)).rejects.toThrow(message);
    expect(existsSync(join(outside, "out.csv"))).toBe(false);
  });

  test("findings and figures name it", async () => {
    const blocks = await pageBlocks(study, "agreement", { sql: [CONDITION] });
    expect(blocks.find(({ type }) => type === "headline").title).toContain(CONDITION);
    expect(blocks.find(({ type }) => type === "figure").provenance.scope).toContain(`items where: ${CONDITION}`);
  });
});

test("in report too, a condition sees nothing that the study withholds", async () => {
  const withheld = studyOf(ratings, "publish: {withhold: [texts, tone]}");
  const ask = (sql) => reportStudy(withheld, { table: "pairs", where: [["sql", sql]] }, QUIET);
  await expect(ask(CONDITION)).rejects.toThrow(/publishes no texts/);
  await expect(ask("tone = 'flat'")).rejects.toThrow(/no column "tone"/);
  expect(JSON.stringify(await ask("article = '9'"))).not.toContain("Quill");
});
