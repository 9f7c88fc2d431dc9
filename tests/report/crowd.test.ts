import { cross, group, mean, median, range, sum } from "d3-array";
import { autoType, csvParse } from "d3-dsv";
import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { formatInParts } from "../../cli/format-rows.js";
import { fitChart } from "../../src/components/charts/shapes.js";
import { HeldOut } from "../../src/lib/analysis/held-out.js";
import type { StudyData } from "../../src/lib/selection/study-data.js";
import { consensus } from "../../src/lib/statistics/consensus.js";
import { TABLE_NAMES } from "../../src/lib/tables/index.js";
import { crowdRows } from "../support/crowd.js";
import { pageBlocks, routesIn } from "../support/pages.js";
import { csv, expectRow, openRatings, rowFor, table } from "./support.js";

const band = ({ rating }) => Math.min(4, Math.floor(rating / 20));
const figureIn = (blocks, id) => blocks.find((block) => block.type === "figure" && block.id === id);

describe("a crowd of 200 people and two judges", () => {
  const rows = crowdRows({ raters: 200, each: 20, items: 600, judges: 2 });
  const byItem = group(rows, ({ item }) => item);
  let study: StudyData;
  beforeAll(async () => {
    study = await openRatings(csv(rows), "0..100");
  });

  test.each(["pairs", "pair-correlations"])("has a row in %s for just the pairs that share an item", async (name) => {
    const shared = {};
    for (const own of byItem.values()) {
      for (const [{ rater: a }, { rater: b }] of cross(own, own))
        if (a < b) shared[`${a} ${b}`] = (shared[`${a} ${b}`] ?? 0) + 1;
    }
    const found = await table(study, name);
    expect(Object.fromEntries(found.map(({ a, b, n }) => [`${a} ${b}`, n]))).toEqual(shared);
    expect(found.length).toBeLessThan((202 * 201) / 2 - 5000);
  });

  test("gives a pair the figures that it has outside the crowd", async () => {
    const [alone] = await table(study, "pairs", { rater: ["judge0", "w199"] });
    expect(alone.kappa_low).not.toBeNull();
    expectRow(rowFor(await table(study, "pairs"), { a: "judge0", b: "w199" }), alone);
  });

  test("holds each person against the others, one at a time", async () => {
    const turns = rows
      .filter(({ rater }) => rater === "w150")
      .map((own) => ({ own, others: byItem.get(own.item).filter((row) => row.kind === "human" && row !== own) }))
      .filter(({ others }) => others.length > 0);
    const apart = (own, others) => mean(others, (other) => (band(own) - band(other)) ** 2);
    const byChance = mean(cross(turns, turns), ([{ own }, { others }]) => apart(own, others));
    expectRow(rowFor(await table(study, "against-rest"), { rater: "w150" }), {
      n: turns.length,
      agreement: mean(turns, ({ own, others }) => mean(others, (other) => Number(band(own) === band(other)))),
      kappa_quadratic: 1 - mean(turns, ({ own, others }) => apart(own, others)) / byChance,
    });
  });

  test("has a page that pairs the judges, and finds the person who answers at random", async () => {
    const blocks = await pageBlocks(study, "agreement");
    expect(figureIn(blocks, "kappa").rows).toMatchObject([{ a: "judge0", b: "judge1" }]);
    const least = figureIn(blocks, "against-rest");
    expect([least.rows.length, least.chart.rows[0].label]).toEqual([200, "w7"]);
    const typical = median(least.rows, (row) => row.kappa_quadratic);
    const { title, chart, rows: bins } = figureIn(blocks, "crowd");
    expect([sum(bins, ({ n }) => n), chart.rule.value]).toEqual([200, expect.closeTo(typical, 9)]);
    expect(title).toContain(`200 people scores ${typical.toFixed(2)}`);
  });

  test("is one rater where a page would draw each, and every rater in report", async () => {
    for (const [file, id] of [
      ["confusion", "matrices"],
      ["ratings", "distributions"],
    ]) {
      const { chart, rows: drawn } = figureIn(await pageBlocks(study, file), id);
      expect(chart.panels.map(({ title }) => title).slice(-3)).toEqual(["judge0", "judge1", "All 200 people"]);
      expect(sum(drawn, ({ rater, n }) => (rater === "All 200 people" ? n : 0))).toBeGreaterThan(3950);
    }
    expect(await table(study, "matches")).toHaveLength(202);
  });

  test("shows both ends of its leans", async () => {
    const { chart, rows: all } = figureIn(await pageBlocks(study, "agreement"), "severity");
    const ends = [...all.slice(0, 10), ...all.slice(-10)];
    expect(chart.rows.map(({ label }) => label)).toEqual(ends.map(({ rater }) => rater));
  });
});

test("a chart of too many rows keeps both ends, and says how many lie between", () => {
  const rows = range(200).map((value) => ({ label: String(value), dots: [{ value }] }));
  const labels = fitChart({ type: "dots", rows }).chart.rows.map(({ label }) => label);
  expect([labels[0], labels[35], labels.at(-1)]).toEqual(["0", "… 130 more …", "199"]);
});

test.each(["human", "model"])("every table and page answers for a crowd of kind %s", async (kind) => {
  const study = await openRatings(csv(crowdRows({ raters: 160, each: 6, kind })), "0..100");
  for (const name of TABLE_NAMES.filter((each) => kind === "model" || each !== "compare"))
    expect(JSON.stringify(await table(study, name, { a: "w1", b: "w2" }))).not.toContain("NaN");
  const files = routesIn(study).map(({ file }) => file);
  expect(files.filter((file) => file.startsWith("model-"))).toEqual([]);
  for (const file of files) expect(JSON.stringify(await pageBlocks(study, file))).not.toMatch(/NaN|The first 60/);
  expect((await pageBlocks(study, "agreement"))[0].title).toMatch(/^The typical one of 1\d\d (people|models) scores/);
});

test("holding a person out of the sorted scores gives what the others' scores give", () => {
  const ratings = fc.array(fc.record({ rater: fc.nat(5), score: fc.nat(3) }), { minLength: 1, maxLength: 9 });
  const kinds = fc.constantFrom(["ordinal", false], ["ordinal", true], ["nominal", false]);
  const property = fc.property(ratings, kinds, fc.nat(3), (drawn, [type, meanOfPeople], judged) => {
    const given = drawn.toSorted((a, b) => a.rater - b.rater);
    const [scale, series] = [{ type, points: range(4) }, range(given.length + 1)];
    const score = [...given.map(({ score }) => score), judged];
    const frame = { start: [0, score.length], series, score, category: score, criterion: { series }, meanOfPeople };
    const raters = range(7).map((rater) => ({ kind: rater < 6 ? "human" : "model" }));
    const heldOut = new HeldOut({ scale, frame, catalogue: { series: [...given, { rater: 6 }], raters } });
    heldOut.turnTo(0);
    for (const [entry, { rater, score }] of given.entries()) {
      const others = given.flatMap((other) => (other.rater === rater ? [] : other.score));
      const loss = (own) => sum(others, (other) => (type === "nominal" ? Number(own !== other) : (own - other) ** 2));
      expect(heldOut.consensus(entry)).toBe(consensus(scale, others, meanOfPeople));
      expect(heldOut.lead(entry, given.length) + 0).toBe(loss(score) - loss(judged));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test.each(["csv", "json"])("a table too long to hold is printed in parts as %s, and reads the same", (format) => {
  const rows = range(45_000).map((n) => ({ a: `w${n}`, n, note: n % 7 ? null : "a, b" }));
  const parts = [...formatInParts(rows.values(), format)];
  expect(parts.length).toBeGreaterThan(2);
  const read = format === "json" ? JSON.parse(parts.join("")) : csvParse(parts.join(""), autoType);
  expect(JSON.stringify(read) === JSON.stringify(rows)).toBe(true);
});
