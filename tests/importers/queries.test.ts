import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fetchUrl } from "../../loaders/sources/fetch-sources.js";
import { loadFolder } from "../reading/support.js";
import { expectRow } from "../report/support.js";
import { scratch } from "../support/cli.js";
import { ROOT, realSources } from "../support/environment.js";
import { reportStudy } from "../support/report.js";

const through = (sql, name, content) =>
  loadFolder(`files: [{path: ${name}, sql: ${JSON.stringify(sql)}}]`, { [name]: content });
const SHEET = "key,who,score\n007,x,1\n7,x,2\n";

test("a query sees a sheet's numbers as numbers, and keeps 007 and 7 apart", async () => {
  const { ratings } = await through("SELECT key AS item, who AS rater, score + 1 AS rating FROM file;", "r.csv", SHEET);
  expect(ratings).toEqual(["007 x 2", "7 x 3"]);
});

test("a query sees JSON's lists and structs, and its result may be wide", async () => {
  const json = JSON.stringify({ runs: [1, 2].map((n) => ({ id: `q${n}`, by: { human: n, claude: 3 - n } })) });
  const sql = "SELECT run.id AS item, run.by.human, run.by.claude FROM file, unnest(runs) listed(run)";
  const { ratings } = await through(sql, "r.json", json);
  expect(ratings).toEqual(["q1 claude 2", "q1 human 1", "q2 claude 1", "q2 human 2"]);
});

test("a query that fails is named with the engine's reason", async () => {
  await expect(through("SELECT scor FROM file", "r.csv", SHEET)).rejects.toThrow(/r\.csv: its "sql:".*"scor".*score/);
});

test("a query reaches no other file or host, and writes nothing", async () => {
  const folder = scratch({ "other.csv": "item,rater,rating\na,x,1\n" });
  let requests = 0;
  const server = createServer((_, response) => response.end(`item,rater,rating\na,x,${++requests}\n`));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const [other, written] = [join(folder, "other.csv"), join(folder, "written.csv")];
  for (const sql of [
    `FROM '${other}'`,
    `SELECT file AS item, 'x' AS rater, 1 AS rating FROM glob('${folder}/*')`,
    `FROM read_csv('http://127.0.0.1:${server.address().port}/r.csv')`,
    `FROM file); COPY file TO '${written}'; FROM (FROM file`,
    `FROM file); SET enable_external_access = true; FROM (FROM '${other}'`,
  ]) {
    await expect(through(sql, "r.csv", SHEET), sql).rejects.toThrow(/must be one query over the table "file"/);
  }
  server.close();
  expect([requests, existsSync(written)]).toEqual([0, false]);
});

const options = realSources();

describe.skipIf(!options)("the manual's manifests", () => {
  process.env.ATLAS_CACHE = scratch();
  const manual = readFileSync(join(ROOT, "docs/importers.md"), "utf8");
  const manifest = (title) => new RegExp(`version: 1\ntitle: ${title}\n[^\`]*`).exec(manual)[0];
  const source = async (path) =>
    readFileSync(await fetchUrl(`https://raw.githubusercontent.com/${path}`, undefined, options));
  const report = (folder, table, by) => reportStudy(folder, { table, by }, { log() {} });

  test("LLMBar gives each judge's accuracy, and how often the order leaves its answer alone", async () => {
    const expected = {
      ChatGPT: [200, 0.815, 0.815, 0.71],
      Falcon: [200, 0.74, 0.74, 0.52],
      "GPT-4": [200, 0.955, 0.955, 0.95],
      PaLM2: [196, 0.8469387755, 0.83, 0.7959183673],
    };
    const base = "princeton-nlp/LLMBar/900616bff90b6c6c8e1681f7d079250637c55992/Dataset/LLMBar/Natural/evaluators";
    const files = {};
    for (const judge in expected) files[`${judge}.json`] = await source(`${base}/${judge}/Vanilla/result.json`);
    const asMethods = manifest("LLMBar")
      .replace(/pair \|\|.*shown,/, "pair AS item, shown AS method,")
      .replace(/facets:.*/s, "");
    const raters = await report(scratch({ ...files, "study.yaml": manifest("LLMBar") }), "raters");
    const changes = await report(scratch({ ...files, "study.yaml": asMethods }), "changes");
    const found = raters.map(({ rater, n, missing, agreement }) => {
      const { changed } = changes.find((row) => row.rater === rater);
      const figures = [n, agreement, (agreement * n) / (n + missing), 1 - changed];
      return [rater, figures.map((figure) => Number(figure.toFixed(10)))];
    });
    expect(Object.fromEntries(found)).toEqual(expected);
  });

  const known = JSON.parse(readFileSync(join(ROOT, "tests/fixtures/report/research-files.json"), "utf8"));
  const expectKnown = (rows, expected) => {
    expect(rows).toHaveLength(expected.length);
    for (const each of expected) {
      expectRow(
        rows.find(({ criterion, rater }) => criterion === each.criterion && rater === each.rater),
        each,
      );
    }
  };

  test("HANNA gives how far each judge ranks the generators as people do", async () => {
    const name = "hanna_metric_scores_llm.csv";
    const file = await source(`dig-team/hanna-benchmark-asg/282f27536a5d05ad4ce14298abcd70c45668fed2/${name}`);
    const folder = scratch({ [name]: file, "study.yaml": manifest("HANNA") });
    expectKnown(await report(folder, "system-agreement", "criterion"), known.hanna);
  });

  test("JUDGE-BENCH's recipes give the people's agreement on each criterion", async () => {
    const name = "meta_evaluation_recipes.json";
    const file = await source(
      `dmg-illc/JUDGE-BENCH/5a0bf500325029efb5dc8adff2c1e991996f0e78/data/recipe_crowd_sourcing_data/${name}`,
    );
    expectKnown(await report(join(scratch({ [name]: file }), name), "panels", "criterion"), known.recipes);
  });
});
