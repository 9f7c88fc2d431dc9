import { range } from "d3-array";
import { describe, expect, test } from "vitest";
import { openStudy } from "../../cli/report-study.js";
import { reportBy } from "../../src/lib/tables/report.js";
import { headline } from "../findings/support.js";
import { csv, expectRow, openRatings, rowFor, table } from "../report/support.js";
import { scratch } from "../support/cli.js";
import { pageBlocks } from "../support/pages.js";

describe("a range filter", async () => {
  const rows = range(400).map((at) => ({
    item: `i${at}`,
    text: "é".repeat(at + 1),
    tokens: at === 0 ? "" : at / 2 - 50,
    turns: 1 + (at % 4),
    code: `00${at % 4}`,
    reference: 3,
    rater: "judge",
    rating: 1 + (at % 5),
  }));
  const study = await openRatings(csv(rows), "1..5");
  const kept = async (where) => (await table(study, "raters", where))[0]?.n ?? 0;

  test.each([
    [{ length: "11..20" }, 10],
    [{ length: "391.." }, 10],
    [{ length: ["..5", "396.."] }, 10],
    [{ tokens: "..-45" }, 10],
    [{ tokens: "-0.5..0.5" }, 3],
    [{ tokens: "1.5" }, 1],
    [{ tokens: "1e3.." }, 0],
    [{ turns: "2" }, 100],
    [{ turns: "2..3", length: "..40" }, 20],
  ])("%j keeps %i items", async (where, count) => expect(await kept(where)).toBe(count));

  test.each([{ length: "long" }, { length: ".." }, { length: "9..2" }, { length: "1-5" }, { code: "1..2" }])(
    "%j is refused",
    (where) => expect(kept(where)).rejects.toThrow(/takes a number|ends before|There is no code/),
  );

  test("gives quarters to --by, two fields to a page, and its words to a headline", async () => {
    const quarters = await reportBy(study, "raters", {}, "length");
    expect(quarters.map(({ length, n }) => `${length} ${n}`)).toEqual(
      ["1..100", "101..200", "201..300", "301..400"].map((band) => `${band} 100`),
    );
    const { controls } = (await pageBlocks(study, "ratings")).find(({ type }) => type === "filters");
    const kinds = Object.fromEntries(controls.map(({ key, type }) => [key, type]));
    expect(kinds).toMatchObject({ length: "between", tokens: "between", turns: "checks", code: "checks" });
    expect((await headline(study, "misaligned", { length: "100.." })).headline).toContain("characters: 100 or more");
  });
});

test("a withheld text or number leaves no range to filter by", async () => {
  const rows = range(20).map((at) => ({
    item: `i${at}`,
    text: "word ".repeat(at + 1),
    age: 20 + at,
    rater: "m",
    rating: 1 + (at % 5),
  }));
  const rangesOf = async (publish) => {
    const manifest = `{version: 1, title: T, facets: [{id: age}], publish: ${publish}, files: [{path: r.csv}]}`;
    const { catalogue, store } = await openStudy(
      scratch({ "study.yaml": manifest, "r.csv": csv(rows) }),
      { log() {} },
      true,
    );
    store.db.close();
    return catalogue.ranges.map(({ key }) => key);
  };
  expect([await rangesOf("{}"), await rangesOf("{withhold: [text, age]}")]).toEqual([["age", "length"], []]);
});

test("the people's mean can take the place of their median", async () => {
  const answers = { a: [1, 4, 1], b: [1, 5, 2], c: [4, 5, 5], judge: [2, 5, 3] };
  const rows = Object.entries(answers).flatMap(([rater, ratings]) =>
    ratings.map((rating, item) => ({ item, rater, kind: rater === "judge" ? "model" : "human", rating })),
  );
  const study = await openRatings(csv(rows), "1..5");
  const byMean = await table(study, "raters", { consensus: "mean" });
  // The means are 2, 4⅔ and 2⅔, and each is nearest to the judge's own point.
  expectRow(rowFor(byMean, { rater: "judge" }), { reference_als: 28 / 9, mae: 2 / 9, agreement: 1 });
  expectRow(rowFor(await table(study, "raters"), { rater: "judge" }), { reference_als: 8 / 3, agreement: 1 / 3 });
  expect((await headline(study, "misaligned", { consensus: "mean" })).headline).toContain("the mean of the people");
});
