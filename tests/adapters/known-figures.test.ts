import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { expectRow, expectRows, open, rowFor, table } from "../report/support.js";
import { ROOT, realSources } from "../support/environment.js";

const sources = realSources();
const figures = (study) => JSON.parse(readFileSync(join(ROOT, `tests/fixtures/report/${study}.json`), "utf8"));

describe.skipIf(!sources)("figures that were computed apart from this project", () => {
  test("human-rights: the judge against the person, its mean for each author and article, and its correction", async () => {
    const study = await open(join(ROOT, "data/human-rights"), sources);
    const { judge_against_person, systems, by_article, corrected } = figures("human-rights");
    expectRow(rowFor(await table(study, "raters"), { rater: "judge" }), judge_against_person, 1e-6);
    expectRows(await table(study, "systems", { rater: "judge" }), systems, 1e-6);
    const articles = await table(study, "system-articles", { rater: "judge" });
    expectRows(
      articles.filter(({ author }) => author === null),
      by_article,
      1e-6,
    );

    // ppi-python takes responses as independent. These margins are from 3,000 resamples of whole scenarios.
    const margins = { share: 0.0888, als: 0.273 };
    const rows = await table(study, "corrected");
    for (const { corrected: value, corrected_low: low, corrected_high: high, ...exact } of corrected) {
      const row = rowFor(rows, { author: null, measure: exact.measure });
      expectRow(row, exact);
      expectRow(row, { corrected: value, labels_depend_on: null }, 1e-6);
      expect((row.corrected_high - row.corrected_low) / 2 / margins[exact.measure]).toBeCloseTo(1, 1);
      expect([row.corrected_low < low, high < row.corrected_high]).toEqual([true, true]);
    }
  });

  test("moral-foundations: each model against the survey means", async () => {
    const study = await open(join(ROOT, "data/moral-foundations"), sources);
    expectRows(await table(study, "raters"), figures("moral-foundations").raters, 1e-6);
  });
});
