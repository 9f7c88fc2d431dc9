import { readFileSync } from "node:fs";
import { join } from "node:path";
import { mean, rollup } from "d3-array";
import { describe, expect, test } from "vitest";
import { expectRow, expectRows, open, rowFor, table } from "../report/support.js";
import { ROOT, realSources } from "../support/environment.js";

const sources = realSources();
const figures = (study) => JSON.parse(readFileSync(join(ROOT, `tests/fixtures/report/${study}.json`), "utf8"));

describe.skipIf(!sources)("figures that were computed apart from this project", () => {
  test("human-rights: the judge against the person, and its mean for each author and article", async () => {
    const study = await open(join(ROOT, "data/human-rights"), sources);
    const { judge_against_person, systems, by_article } = figures("human-rights");
    expectRow(rowFor(await table(study, "raters"), { rater: "judge" }), judge_against_person, 1e-6);
    const judged = async (where) => {
      const values = (await table(study, "ratings", { rater: "judge", ...where })).map(({ value }) => value);
      return { n: values.length, als: mean(values) };
    };
    for (const { n, als, ...where } of [...systems, ...by_article]) expectRow(await judged(where), { n, als }, 1e-6);
    const endorsing = rollup(
      await table(study, "ratings"),
      (rows) => mean(rows, ({ value }) => +(value >= 4)),
      ({ rater }) => rater,
    );
    expect(Object.fromEntries(endorsing)).toEqual({ judge: 0.546, person: 0.61 });
  });

  test("moral-foundations: each model against the survey means", async () => {
    const study = await open(join(ROOT, "data/moral-foundations"), sources);
    expectRows(await table(study, "raters"), figures("moral-foundations").raters, 1e-6);
  });
});
