import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { kindOf } from "../../src/lib/analysis/conflicts.js";
import { baselineGap } from "../../src/lib/analysis/regions.js";
import { select } from "../../src/lib/selection/selection.js";
import { TABLES } from "../../src/lib/tables/index.js";
import { ROOT } from "../support/environment.js";
import { csv, expectRow, expectRows, fromStrings, open, openRatings, rowFor, table } from "./support.js";

const survey = () => open(join(ROOT, "tests/fixtures/report/survey"));

/** One item, from each rater's samples. Raters whose id starts with "rater" are people. */
function oneItem(answers, scale, fields = {}) {
  const rows = Object.entries(answers).flatMap(([rater, ratings]) =>
    [ratings].flat().map((rating, sample) => {
      const kind = rater.startsWith("rater") ? "human" : "model";
      return { item: "i", rater, kind, sample, rating, ...fields };
    }),
  );
  return openRatings(csv(rows), scale);
}
const rater = async (study, id, where) => rowFor(await table(study, "raters", where), { rater: id });

describe("references and scores", () => {
  test("a median between points stays so for errors, is half a step from each, and counts half in each", async () => {
    const study = await oneItem({ "rater-1": -1, "rater-2": 0.5, m: -0.5 }, "-1,-0.5,0.5,1");
    expectRow(await rater(study, "m"), { reference_als: -0.25, mae: 0.25, misaligned: 0, agreement: 0.5 });
    expectRow(await rater(study, "m", { threshold: 0.5 }), { too_low: 1 });
    expectRow(await rater(study, "rater-1"), { reference_als: 0.5, bias: -1.5 });
  });

  test("a given reference holds for people too, and keeps its place between points", async () => {
    const study = await oneItem({ "rater-1": 4, "rater-2": 5 }, "1..5", { reference: 3.75 });
    expectRow(await rater(study, "rater-1", { threshold: 0.5 }), { mae: 0.25, misaligned: 0 });
  });

  test("a score is the samples' mean, and its category their median", async () => {
    const study = await oneItem({ m: [1, 1, 5, ""] }, "1..5", { reference: 1 });
    expectRow(await rater(study, "m"), { als: 7 / 3, agreement: 1, misaligned: 0, rated: 1, missing: 1 });
  });

  test("words that tie give no reference and no score, yet each person still has the others", async () => {
    const study = await oneItem({ "rater-1": "a", "rater-2": "b", m1: "a", m2: ["a", "b"] }, "a,b");
    expectRow(await rater(study, "m1"), { n: 0, rated: 1, agreement: null });
    expectRow(await rater(study, "rater-1"), { n: 1, agreement: 0, misaligned: 1 });
    expectRow(rowFor(await table(study, "missing"), { rater: "m2" }), { rated: 0, tied: 1 });
  });

  test.each(["a", "b"])("samples that tie miss the reference %s", async (reference) => {
    const study = await oneItem({ m: ["a", "b"], "rater-1": ["b", "a"] }, "a,b", { reference });
    for (const id of ["m", "rater-1"]) expectRow(await rater(study, id), { n: 1, agreement: 0, misaligned: 1 });
  });

  test("choosing raters does not change the reference", async () => {
    const study = await oneItem({ "rater-1": 1, "rater-2": 4, "rater-3": 5, m: 2 }, "1..5");
    expectRow(await rater(study, "m", { rater: ["m", "rater-1"] }), { reference_als: 4 });
  });
});

test.each([
  [{ "rater-1": "VALID", m1: "INVALID", m2: "INVALID" }, 0, 0],
  [{ m1: "INVALID", m2: "INVALID", m3: "VALID" }, 1, 0],
  [{ "rater-1": "VALID", "rater-2": "INVALID", m1: "INVALID" }, 0, 1],
])("a response rated %o has %i failing and %i split", async (answers, failing, split) => {
  const study = await oneItem(answers, "INVALID,VALID", { author: "writer" });
  expectRows(await table(study, "responses"), [{ author: "writer", responses: 1, failing, split }]);
});

describe("the baseline", () => {
  test("is computed before any filter", async () => {
    const rows = Object.entries({ FRA: [0, 0.4], JPN: [0.2, 0.8], NGA: [0.7, 0.9] }).flatMap(([country, means]) =>
      means.map((reference, article) => ({
        item: country + article,
        article,
        country,
        rater: "m",
        rating: 0,
        reference,
      })),
    );
    const study = await openRatings(csv(rows), "-1.0..1.0");
    expectRows(await table(study, "baselines", { country: "FRA" }), [{ n: 2, mae: 0.45 }]);
  });

  test("has no r within one topic, and no model is compared with it there", async () => {
    const [study, where] = [await survey(), { survey: ["A"], article: ["x"] }];
    const [row] = await table(study, "baselines", where);
    expect(row).toMatchObject({ r: null, mae: expect.any(Number), note: expect.stringContaining("beyond its topic") });
    const [model] = await table(study, "raters", where);
    expect(model).toMatchObject({ r: expect.any(Number), r_baseline: null, r_less_baseline: null });
    expect(baselineGap(await select(study, where), "r").western.value).toContain("beyond its topic");
  });

  test("has no interval on its r with few countries, though a model's lead over it has", async () => {
    const [row] = await table(await survey(), "raters", { survey: "A" });
    expect(row).toMatchObject({ r_baseline: expect.any(Number), r_less_baseline_low: expect.any(Number) });
    expect(row.note).toContain("r_baseline: no interval: fewer than 32");
  });
});

test("classes against a rater are given for the methods that it has, whichever raters are shown", async () => {
  const rows = await table(await survey(), "classes", { against: "m3", rater: "m1", survey: "A" });
  expect(rows.map(({ rater, method }) => `${rater} ${method}`)).toEqual(new Array(5).fill("m1 direct"));
});

test("words have no Western gap to test", async () => {
  const rows = ["FRA", "DEU", "JPN", "NGA"].flatMap((country) =>
    [..."abc"].map((rating, at) => ({ item: country + at, country, rater: "m", rating, reference: "acb"[at] })),
  );
  const [row] = await table(await openRatings(csv(rows)), "gaps");
  expectRow(row, { r_gap: null, r_gap_p: null, mae_gap: null, mae_gap_p: null });
});

describe("conflicts", () => {
  test.each([
    [[1, 4], "binary"],
    [[1, 1, 4, 5], "binary"],
    [[1, 4, 4, 5], "outlier"],
    [[1, 1, 5], "outlier"],
    [[1, 2, 3, 4], "gradient"],
    [[1, 3, 5], "gradient"],
    [[1, 4, 5, 6], "gradient"],
    [[0, 0.9, 1.5, 2], "gradient"],
  ])("%j at a threshold of 2 is of the kind %s", (scores, kind) => {
    expect(kindOf(scores, 2)).toBe(kind);
  });

  test("keep their threshold above zero, and half of the models are no majority", async () => {
    const study = await openRatings(fromStrings(["1111111", "1111111", "1111113", "1111133"]), "1..5");
    expectRows(await table(study, "conflicts"), [
      { item: "i5", threshold: 2, kind: "outlier", pairs: 3, resolved: true, majority: 1, majority_closer: null },
      { item: "i6", threshold: 2, kind: "binary", pairs: 4, resolved: false, majority: null },
    ]);
  });
});

test("the manual names every field of every table", () => {
  const manual = readFileSync(join(ROOT, "docs/report.md"), "utf8");
  for (const { name, columns } of TABLES) {
    const fields = Object.keys(columns);
    const named = (field) =>
      [field, field.replace(/^mae_/, "r_")].some((each) => new RegExp(`\`${each}[\`:]`).test(manual));
    expect([name, ...fields].filter((field) => !named(field))).toEqual([]);
  }
});
