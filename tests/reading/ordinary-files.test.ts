import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { initStudy } from "../../cli/init/init-study.js";
import { scratch } from "../support/cli.js";
import { reportStudy } from "../support/report.js";
import { A, B, CLEAN, fixture, gridOf, M, ORDINARY, PEOPLE } from "./sheets.js";
import { ENGINES, loadPath } from "./support.js";

const AS_CLEAN = {
  "row-average.csv": CLEAN,
  "row-total.csv": CLEAN,
  "rows-in-german.csv": CLEAN,
  "helper-columns.csv": CLEAN,
  "kinds-in-second-header.csv": CLEAN,
  "raters-as-rows.csv": CLEAN,
  "likert-words.csv": CLEAN,
  "form-export.csv": PEOPLE,
  "crowd-batch.csv": PEOPLE,
  "label-and-judges.csv": [`model ${B.join("")}`, `model ${M.join("")}`],
  "sheet-for-each-rater.xlsx": CLEAN,
  "rater-sheets-with-criteria.xlsx": CLEAN,
  "sheet-for-each-criterion.xlsx": CLEAN,
  "two-header-rows.xlsx": CLEAN,
  "kinds-above.xlsx": CLEAN,
  "merged-items.xlsx": CLEAN,
};
const report = (name, table, options = {}) => reportStudy(join(ORDINARY, name), { table }, { log() {}, ...options });

describe.each(ENGINES)("on %s", (_, load) => {
  const open = (name, options = {}) => load(fixture(name), { name, ...options });

  test.each(Object.entries(AS_CLEAN))("%s holds the clean file's ratings, and no more", async (name, grid) => {
    const study = await open(name);
    expect(gridOf(study)).toEqual(grid);
    expect(study.tables.items).toHaveLength(12);
    expect([study.scale.type, study.scale.points.length]).toEqual(["ordinal", 5]);
  });

  test("a label beside two judges is the reference", async () => {
    const { tables } = await open("label-and-judges.csv");
    expect(A.map((_, n) => tables.given.find(({ item }) => item === `q${n + 1}`).value)).toEqual(A);
  });

  test("a merged cell holds for all that it spans", async () => {
    const { tables } = await open("merged-article.xlsx");
    const items = tables.items.filter(({ article }) => article === "Privacy").map(({ id }) => id);
    expect(tables.ratings.filter(({ item }) => items.includes(item))).toHaveLength(12);
  });

  test("failed formulas are reported, among ratings and elsewhere", async () => {
    const { ratings, tables, warnings } = await open("failed-formulas.xlsx");
    expect(ratings.filter((line) => line.startsWith("q13"))).toEqual([
      "q13 Rater One error",
      "q13 Rater Two 2",
      "q13 gpt-4o error",
    ]);
    expect(tables.articles.map(({ id }) => id)).toEqual(["Care"]);
    for (const text of ['"article": "#REF!"', '"Rater One": "#DIV/0!"', '"gpt-4o": "#N/A"']) {
      expect(warnings.join("\n")).toContain(`row 14, column ${text} is a formula that failed`);
    }
  });

  test.each([
    ["code-minus-99.csv", "-99"],
    ["slip-11.csv", "11"],
  ])("%s stops at its far value, until the scale is declared", async (name, value) => {
    await expect(open(name)).rejects.toThrow(new RegExp(`row 38: ${value} lies far .* --scale=1..5`));
    expect((await open(name, { scale: "1..5" })).ratings).toContain("q13 Rater One out_of_scale");
  });

  test("a judge's means are kept on the people's ordinal scale", async () => {
    const { ratings, scale } = await open("averaged-judge.csv", { scale: "1..5" });
    expect([scale.type, ratings.filter((line) => /[a-z]$/.test(line))]).toEqual(["ordinal", []]);
    expect(ratings).toContain("0 gpt-4o 1.33");
  });

  test.each([
    ["yes-and-true.csv", 2],
    ["ones-and-true.csv", 2],
    ["several-labels.csv", 3],
  ])("%s has one label for each meaning", async (name, labels) => {
    const { scale, tables } = await open(name);
    expect([scale.labels.length, tables.ratings.every(({ status }) => status === "ok")]).toEqual([labels, true]);
  });
});

test.each([
  ["row-total.csv", { n: 12, kappa: 0.433962, kappa_quadratic: 0.895833 }],
  ["likert-words.csv", { n: 12, kappa: 0.433962, kappa_quadratic: 0.895833 }],
  ["yes-and-true.csv", { kappa: 0.583333 }],
  ["ones-and-true.csv", { kappa: 0.583333 }],
  ["several-labels.csv", { agreement: 1 }],
])("%s reports the right agreement", async (name, right) => {
  const [pair] = await report(name, "pairs");
  for (const [field, value] of Object.entries(right)) expect(pair[field]).toBeCloseTo(value, 5);
});

test.each([undefined, "0..100"])("three points on a scale of a hundred (%s) are not misaligned", async (scale) => {
  const rows = await report("scale-0-100.csv", "raters", { scale });
  expect(rows.find(({ rater }) => rater === "gpt-4o")).toMatchObject({ misaligned: 0, mae: 3 });
});

test.each([...Object.keys(AS_CLEAN), "yes-and-true.csv", "several-labels.csv", "scale-0-100.csv"])(
  "the manifest that init writes for %s reads it in the same way",
  async (name) => {
    const folder = scratch();
    await initStudy(folder, [join(ORDINARY, name)], { log() {} });
    const [bare, listed] = [await loadPath(join(ORDINARY, name)), await loadPath(folder)];
    expect([listed.ratings, listed.criteria, listed.tables.given]).toEqual([
      bare.ratings,
      bare.criteria,
      bare.tables.given,
    ]);
    expect(gridOf(listed)).toEqual(gridOf(bare));
  },
);

test("init does not write a suspect scale, so the study still stops", async () => {
  const folder = scratch();
  expect((await initStudy(folder, [join(ORDINARY, "code-minus-99.csv")], { log() {} })).join("\n")).toContain(
    "does not load yet",
  );
  await expect(loadPath(folder)).rejects.toThrow(/-99 lies far/);
});
