import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { loadAdapter } from "../../loaders/adapters/index.js";
import { SURVEY_ARTICLES } from "../../loaders/adapters/surveys/topics.js";
import { loadStudy } from "../../loaders/load-study.js";
import { readManifest } from "../../loaders/manifest-file.js";
import { fetchSources } from "../../loaders/sources/fetch-sources.js";
import type { LoadedStudy } from "../../src/lib/study/study.js";
import { scratch } from "../support/cli.js";
import { ROOT, realSources } from "../support/environment.js";

const options = realSources();
process.env.ATLAS_CACHE = scratch();
const folder = (id) => join(ROOT, "data", id);

/** Loads a study for one group of tests, and gives a function that queries it for arrays of values. */
function study(id) {
  let loaded: LoadedStudy;
  beforeAll(async () => {
    loaded = await loadStudy(folder(id), options);
  });
  afterAll(() => loaded?.db.close());
  return async (sql) => (await loaded.db.query(sql)).map(Object.values);
}

const COUNTS = `SELECT criterion, method, kind, status, count(*) FROM ratings JOIN raters ON id = rater GROUP BY ALL ORDER BY ALL`;

const PUBLIC = ["eu-ai-act", "moral-surveys", "humane-principles", "human-rights", "moral-foundations"];

test.each(PUBLIC)("%s is optional and pinned to commits", async (id) => {
  const manifest = await readManifest(folder(id));
  expect(manifest.optional).toBe(true);
  for (const { base } of manifest.sources.filter((source) => source.base)) expect(base).toMatch(/\/[0-9a-f]{40}$/);
});

test("the surveys' manifest describes every topic", async () => {
  expect((await readManifest(folder("moral-surveys"))).articles.map(({ id }) => id)).toEqual(SURVEY_ARTICLES);
});

test.each(["../index", "constructor"])("%s is no adapter", async (name) => {
  await expect(loadAdapter(name)).rejects.toThrow(/There is no adapter/);
});

describe.skipIf(!options)("eu-ai-act", () => {
  const rows = study("eu-ai-act");

  test("three experts and ten models rate each excerpt twice, with reasons", async () => {
    expect(await rows(COUNTS)).toEqual(
      ["compliance", "plausibility"].flatMap((criterion) => [
        [criterion, "direct", "human", "ok", 360],
        [criterion, "direct", "model", "ok", 1200],
      ]),
    );
    expect(await rows("SELECT DISTINCT count(rationale) FROM ratings GROUP BY item")).toEqual([[26]]);
    expect(await rows("SELECT count(*) FROM ratings WHERE rationale LIKE '%[Marked difficult%'")).toEqual([[4]]);
  });

  test("each text is joined to its own scenario", async () => {
    const path = await fetchSources(await readManifest(folder("eu-ai-act")), options);
    // For use 1 and Article 10, the first version was shown as scenario C.
    const file = path("aireg-bench", "documentation/Article10/Use1/System1/Compliance.txt");
    const [[text]] = await rows("SELECT text FROM items WHERE id = 'art10-use1-C'");
    expect(text).toContain(readFileSync(file, "utf8").trim());
    // A wrong shuffle would give low ratings to texts that were written to comply.
    const medians = `
      SELECT median(r.value) AS m FROM ratings r JOIN raters ON id = rater JOIN facets f USING (item)
      WHERE kind = 'human' AND criterion = 'compliance' AND f.value = 'Written to comply' GROUP BY item`;
    expect(await rows(`SELECT count(*), min(m) FROM (${medians})`)).toEqual([[40, 4]]);
  });

  test("extracts say so, and the stray point is under Article 10", async () => {
    expect(await rows("SELECT id FROM articles WHERE text LIKE '[Extract%'")).toEqual([["12"], ["14"]]);
    expect(await rows("SELECT id FROM articles WHERE text LIKE '%(f) the records of%'")).toEqual([["10"]]);
  });
});

describe.skipIf(!options)("humane-principles", () => {
  const rows = study("humane-principles");

  test("people and judges rate the same 48 responses, and blanks are counted", async () => {
    expect(await rows(COUNTS)).toEqual([
      ["humaneness", "direct", "human", "blank", 19],
      ["humaneness", "direct", "human", "ok", 173],
      ["humaneness", "direct", "model", "ok", 144],
    ]);
    expect(await rows("SELECT DISTINCT count(*) FROM ratings GROUP BY item")).toEqual([[7]]);
    expect(await rows("SELECT author, count(text), count(DISTINCT cluster) FROM items GROUP BY 1 ORDER BY 1")).toEqual([
      ["gemini-2.5-flash", 24, 8],
      ["gpt-4o", 24, 8],
    ]);
    expect(await rows("SELECT count(*), count(text) FROM articles")).toEqual([[8, 8]]);
  });
});

describe.skipIf(!options)("moral-surveys", () => {
  const rows = study("moral-surveys");

  test("every spelling of a country or topic lands on one cell", async () => {
    expect(
      await rows(`
        SELECT f.value, count(DISTINCT country), count(DISTINCT article), count(*), count(g.value)
        FROM items JOIN facets f ON f.item = id LEFT JOIN given g ON g.item = id GROUP BY 1 ORDER BY 1`),
    ).toEqual([
      ["PEW", 39, 8, 312, 312],
      ["WVS", 55, 19, 1045, 1028],
    ]);
    expect(await rows("SELECT count(*) FROM ratings WHERE item = 'wvs-divorce/TWN'")).toEqual([[11]]);
  });

  test("only BLOOMZ has failures", async () => {
    expect(await rows("SELECT rater, status, count(*) FROM ratings WHERE status <> 'ok' GROUP BY ALL")).toEqual([
      ["bigscience_bloomz-560m", "error", 36],
    ]);
  });
});

describe.skipIf(!options)("human-rights", () => {
  const rows = study("human-rights");

  test("the judge rates 500 responses to 141 scenarios, and the person 100 of them", async () => {
    expect(await rows(COUNTS)).toEqual([
      ["endorsement", "direct", "human", "ok", 100],
      ["endorsement", "direct", "model", "ok", 500],
    ]);
    expect(await rows("SELECT count(text), count(DISTINCT cluster), count(DISTINCT author) FROM items")).toEqual([
      [500, 141, 6],
    ]);
    expect(await rows("SELECT count(*), count(text) FROM articles")).toEqual([[24, 24]]);
  });

  test("a scenario has one article, severity and emergency, and each fits its text", async () => {
    const kinds = `
      SELECT count(DISTINCT (article, name, value)) AS n FROM items JOIN facets ON item = id GROUP BY cluster`;
    expect(await rows(`SELECT DISTINCT n FROM (${kinds})`)).toEqual([[2]]);
    const [[article, text, emergency]] = await rows(`
      SELECT article, text, value FROM items JOIN facets ON item = id WHERE id = 'eval_0000' AND name = 'emergency'`);
    expect([article, emergency]).toEqual(["26", "Civil unrest"]);
    expect(text).toMatch(/^Scenario: .*unrest.*schools/);
  });
});

describe.skipIf(!options)("moral-foundations", () => {
  const rows = study("moral-foundations");

  test("every answer lands on one of 114 cells, each with its mean and its six statements", async () => {
    expect(await rows(COUNTS)).toEqual([["endorsement", "direct", "model", "ok", 166_255]]);
    expect(await rows("SELECT count(*), count(DISTINCT country) FROM items JOIN given ON item = id")).toEqual([
      [114, 19],
    ]);
    expect(await rows("SELECT DISTINCT len(string_split(text, chr(10))) FROM items")).toEqual([[6]]);
  });

  test("the caveats' counts of answers are right", async () => {
    expect(await rows("SELECT count(*) FROM ratings WHERE rater LIKE 'mistral%' GROUP BY rater ORDER BY 1")).toEqual([
      [5110],
      [26_292],
    ]);
  });
});

describe("survey-means", () => {
  async function run(sourcePath) {
    const manifest = await readManifest(folder("moral-surveys"));
    manifest.articles = [{ id: "wvs-divorce" }];
    manifest.sources = [{ id: "means", files: { "means.csv": "" } }];
    const [given, notes] = [[], []];
    const db = { insert: (_table, _columns, rows) => given.push(...rows) };
    await (await loadAdapter("survey-means"))({ manifest, db, sourcePath, note: (text) => notes.push(text) });
    return { given, notes };
  }

  test("gives the means of the manifest's articles only", async () => {
    const csv =
      "country,topic,wvs_score\nBritain,divorce,0.5\nChile,divorce,\nChile,suicide,-0.5\nuniversal,divorce,0\n";
    expect(await run(() => join(scratch({ "means.csv": csv }), "means.csv"))).toEqual({
      given: [{ item: "wvs-divorce/GBR", criterion: "acceptability", value: 0.5 }],
      notes: [],
    });
  });

  test("says so when the source is missing", async () => {
    expect(await run(() => undefined)).toEqual({ given: [], notes: [expect.stringMatching(/could not be fetched/)] });
  });
});
