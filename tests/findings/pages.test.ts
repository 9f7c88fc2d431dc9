import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { stringify } from "yaml";
import type { StudyData } from "../../src/lib/selection/study-data.js";
import { csv, open, table } from "../report/support.js";
import { scratch } from "../support/cli.js";
import { ROOT } from "../support/environment.js";
import { pageBlocks, routesIn } from "../support/pages.js";
import { draws, NULL_STUDIES } from "./null-studies.js";

const figuresOn = async (study, file, state) =>
  (await pageBlocks(study, file, state)).filter(({ type }) => type === "figure");
const figureOn = async (study, file, id, state) => (await figuresOn(study, file, state)).find((each) => each.id === id);

function nullStudy(name) {
  const { manifest, rows } = NULL_STUDIES[name];
  return open(
    scratch({
      "study.yaml": stringify({ version: 1, title: name, ...manifest, files: [{ path: "ratings.csv" }] }),
      "ratings.csv": csv(rows(draws(1))),
    }),
  );
}

/** One page of each kind. */
function pagesOf(study) {
  const routes = routesIn(study).filter(({ page }) => !["item", "notebook", "data"].includes(page.name));
  return [...new Map(routes.map(({ page, file }) => [page.name, file])).values()];
}

describe("with only scaled scores", () => {
  let study: StudyData;
  beforeAll(async () => {
    study = await nullStudy("shuffled scores that are scaled, and skewed each its own way");
  });

  test("no figure shows a level, except beside shuffled scores", async () => {
    const levels = new Set();
    for (const file of pagesOf(study)) {
      for (const { columns } of await figuresOn(study, file)) {
        const keys = columns.map(({ key }) => key);
        const shown = keys.some((key) => /^(mae|bias|als|misaligned|kappa|alpha)/.test(key));
        if (shown) levels.add(keys.includes("misaligned_shuffled") ? "beside shuffled scores" : `${file}: ${keys}`);
      }
    }
    expect([...levels]).toEqual(["beside shuffled scores"]);
  });

  test("a country's page gives places, and the map correlations", async () => {
    const { rows } = await figureOn(study, "country-deu", "order");
    expect(rows.map(({ unit, reference }) => [unit, reference])).toEqual(
      [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((place) => ["place", place]),
    );
    expect((await figureOn(study, "regions", "map")).chart.ramp.label).toBe("Correlation");
  });

  test("report keeps the paper's errors", async () => {
    expect((await table(study, "raters")).every(({ mae }) => mae > 0)).toBe(true);
  });

  test("one model is never called the mean of the models", async () => {
    for (const file of ["regions", "country-deu", "items"]) {
      const blocks = await pageBlocks(study, file, { rater: ["m1"] });
      const drawn = blocks.map(({ chart, cards, title, subtitle }) => [chart, cards, title, subtitle]);
      expect(JSON.stringify(drawn)).not.toMatch(/mean of (the|\d+) model/i);
    }
  });

  test("a changed Western group goes with the figure", async () => {
    const { provenance, finding, title } = await figureOn(study, "regions", "gap-r", { western: ["DEU", "JPN"] });
    expect(provenance.scope).toContain("Germany and Japan");
    expect(finding ?? title).not.toMatch(/no clear/);
  });
});

describe("where one model fails on the hard items", () => {
  let study: StudyData;
  beforeAll(async () => {
    study = await nullStudy("failures on the hard items");
  });

  test("the ranking draws the headline's values, beside the best constant", async () => {
    const { chart, rows } = await figureOn(study, "index", "ranking");
    const closest = (await table(study, "findings")).find(({ claim }) => claim === "closest");
    expect(chart.rows[0].dots[0]).toMatchObject({ value: closest.estimate, low: closest.estimate_low });
    expect(new Set(rows.map(({ n }) => n)).size).toBe(1);
    expect(chart.rules).toMatchObject([{ label: expect.stringMatching(/^Always answering/) }]);
    expect(closest.headline).toMatch(/m1 gave no usable answer on \d\d%/);
  });

  test("a figure says why its verdict can differ from its intervals", async () => {
    expect((await figureOn(study, "index", "ranking")).notes.join(" ")).toContain("allows for making 6 comparisons");
  });

  test("an exported title keeps its finding's reach", async () => {
    const { finding } = await figureOn(study, "model-m2", "ranking");
    expect(finding).toMatch(/^m2 ranks \d of 4 .*\(on these articles\)$/);
  });

  test("a headline names a changed threshold", async () => {
    const [{ title }] = await pageBlocks(study, "misalignment", { threshold: ["1"], rater: ["m2"] });
    expect(title).toMatch(/of m2's ratings .*threshold set to 1/);
  });

  test("report lists each finding with its subject's ids", async () => {
    const rows = await table(study, "findings");
    expect(rows.map(({ claim }) => claim)).toEqual(expect.arrayContaining(["closest", "lean", "hardest"]));
    for (const { subject, verdict, headline, text } of rows) {
      expect(["clear", "unclear", "untested", "descriptive"]).toContain(verdict);
      expect(subject.every((id) => /^[mt]\d$/.test(id))).toBe(true);
      expect(text.startsWith(`${headline}.`)).toBe(true);
    }
  });
});

test("the chart of peer review allows for who judged", async () => {
  const study = await open(join(ROOT, "tests/fixtures/claims/harsh-judge"));
  const { rows } = (await figureOn(study, "peer-review", "authors")).chart;
  const valuesOf = (at) => new Set(rows.map(({ dots }) => dots[at].value.toFixed(6)));
  expect([valuesOf(0).size, valuesOf(1).size]).toEqual([1, 3]);
});

test("each person's severity is drawn, and epsilon moves the published test", async () => {
  const study = await nullStudy("a constant judge");
  expect((await figureOn(study, "agreement", "severity")).chart.rows).toHaveLength(3);
  const rateAt = async (epsilon) => (await table(study, "stand-in", { epsilon })).map((row) => row.winning_rate);
  expect([await rateAt(0), await rateAt(0.9)]).toEqual([
    [1, 0],
    [1, 1],
  ]);
});

test("ties are counted on the page of methods", async () => {
  const study = await open(join(ROOT, "tests/fixtures/claims/flipper.csv"));
  const { rows } = await figureOn(study, "methods", "missing");
  expect(rows.find(({ rater }) => rater === "flipper").tied).toBe(8);
});
