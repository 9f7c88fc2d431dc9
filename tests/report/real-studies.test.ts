import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { reportedPeerCorrelation } from "../../cli/site/paper/figures.js";
import { resolveCountry } from "../../src/lib/geography/countries.js";
import { atlas } from "../support/cli.js";
import { ROOT, realSources } from "../support/environment.js";
import { expectRow, expectRows, open, rowFor, table } from "./support.js";

const sources = realSources();
const figures = (study) => JSON.parse(readFileSync(join(ROOT, `tests/fixtures/report/${study}.json`), "utf8"));

describe.skipIf(!sources)("the public studies", () => {
  test.each(["eu-ai-act", "humane-principles", "moral-surveys"])("%s gives every known figure", async (id) => {
    const study = await open(join(ROOT, "data", id), sources);
    const { counts, western, ...tables } = figures(id);
    for (const [name, expected] of Object.entries(tables)) {
      const rows = JSON.parse(JSON.stringify(await table(study, name)));
      for (const row of expected) expectRow(rowFor(rows, row), row, 1e-6);
    }
    if (counts) {
      const raters = await table(study, "raters");
      const rated = (kind) => raters.reduce((sum, row) => sum + (row.kind === kind ? row.rated : 0), 0);
      const items = new Set((await table(study, "ratings")).map(({ item }) => item)).size;
      expect({ items, human_ratings: rated("human"), model_ratings: rated("model") }).toEqual(counts);
    }
    if (western) {
      const flagged = (await table(study, "countries")).filter((row) => row.western).map(({ country }) => country);
      expect(new Set(flagged)).toEqual(new Set(western.split(" | ").map((name) => resolveCountry(name))));
      const wvs = await table(study, "raters", { survey: "WVS" });
      expect(wvs.filter((row) => !(row.r_less_baseline < 0))).toEqual([]);
    }
  });

  test("the command line prints them", async () => {
    const { status, stdout } = await atlas(["report", "data/eu-ai-act", "--table", "articles", "--format", "json"], {
      env: sources.mirror ? { ATLAS_MIRROR: sources.mirror } : {},
    });
    expect(status).toBe(0);
    expectRows(JSON.parse(stdout), figures("eu-ai-act").articles, 1e-6);
  });
});

test("the paper's table relates peer agreement to alignment at 0.739 and, not significantly, 0.393", () => {
  const reported = parse(readFileSync(join(ROOT, "data/reported.yaml"), "utf8"));
  const [wvs, pew] = ["wvs", "pew"].map((survey) => reportedPeerCorrelation(reported, survey));
  expect([wvs, pew].map(({ n, r }) => [n, r.value.toFixed(3)])).toEqual([
    [20, "0.739"],
    [20, "0.393"],
  ]);
  expect([wvs.p.value < 0.001, pew.p.value > 0.05, pew.r.low < 0]).toEqual([true, true, true]);
});
