import { cross, flatGroup, mean, quantile } from "d3-array";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { agreementEstimate, kappaEstimate } from "../../src/lib/analysis/agreement.js";
import { talliesByBits, talliesByItem } from "../../src/lib/analysis/pairs.js";
import { scoresOn } from "../../src/lib/analysis/scores.js";
import { select, slotsOf } from "../../src/lib/selection/selection.js";
import { consensus } from "../../src/lib/statistics/consensus.js";
import { TABLE_NAMES } from "../../src/lib/tables/index.js";
import { naive } from "./naive.js";
import { randomStudy, SCALE_NAMES } from "./random-study.js";
import { csv, expectRow, expectRows, openRatings, ratingsFile, rowFor, table, using } from "./support.js";

const by = (list, ...keys) => flatGroup(list, ...keys.map((key) => (row) => row[key]));

async function checkTables(study, model, where, keep) {
  const [scores, held] = [model.scores.filter(keep), model.held.filter(keep)];
  const [raters, articles, pairs, panels, standIn] = await Promise.all(
    ["raters", "articles", "pairs", "panels", "stand-in"].map((name) => table(study, name, where)),
  );
  for (const [rater, method, own] of by(held, "rater", "method")) {
    expectRow(rowFor(raters, { rater, method }), { ...model.errors(own), ...model.kappasWithReference(own) });
  }
  const judged = held.filter(({ kind }) => kind === "model");
  for (const [article, method, own] of by(judged, "article", "method"))
    expectRow(rowFor(articles, { article, method }), model.errors(own));
  for (const row of pairs) {
    const of = (rater) => scores.filter((s) => s.rater === rater && (s.kind === "human" || s.method === row.method));
    const shared = cross(of(row.a), of(row.b)).filter(([a, b]) => a.item === b.item);
    expectRow(row, model.kappas(shared.map((both) => both.map(({ category }) => category))));
  }
  for (const [kind, method, own] of by(scores, "kind", "method"))
    expectRow(rowFor(panels, { kind, method }), { alpha: model.alpha(own) });
  for (const row of standIn) {
    const turns = scores.filter((s) => s.kind === "human" && model.others(s) !== undefined);
    const items = by(turns, "item").flatMap(([item, people]) => {
      const judge = scores.find((s) => s.item === item && s.rater === row.rater && s.method === row.method);
      const distance = (who) => mean(people, (s) => Math.abs(model.steps((who ?? s).score, model.others(s))));
      return judge ? [distance(judge) - distance()] : [];
    });
    expectRow(row, { n: items.length, difference: mean(items) });
  }
}

async function checkConflicts(study, model, where) {
  const direct = model.scores.filter(({ kind, method }) => kind === "model" && method === "direct");
  const sizes = by(direct, "item").flatMap(([, own]) =>
    own.flatMap((a, at) => own.slice(at + 1).map((b) => Math.abs(a.score - b.score))),
  );
  const expected = model.nominal ? [] : [{ threshold: quantile(sizes, 0.75) }];
  expectRows(await table(study, "conflict-summary", where), expected);
}

async function checkTwins(study, where) {
  const selection = await select(study, where);
  const { frame, series, humans, scale, catalogue, items } = selection;
  const tallies = (count) =>
    Array.from(count(selection, series), ([a, b, tally]) => {
      const intervals = [agreementEstimate(tally), kappaEstimate(selection, tally, "plain")];
      return [a, b, tally.cells, intervals.flatMap(({ low, high }) => [low?.toFixed(9), high?.toFixed(9)])];
    });
  expect(tallies(talliesByBits)).toEqual(tallies(talliesByItem));
  const derived = [...items].filter((item) => !frame.given[item]);
  expect(derived.map((item) => frame.reference[item] + 0)).toEqual(
    derived.map((item) =>
      expect.toSatisfy(sameAs(consensus(scale, scoresOn(selection, slotsOf(catalogue, humans), item)))),
    ),
  );
}

const sameAs = (expected) => (value) =>
  Number.isNaN(expected) ? Number.isNaN(value) : Math.abs(value - expected) < 1e-12;

describe.each(SCALE_NAMES)("random studies on the scale %s", (scale) => {
  test("give the tables that the definitions give, filtered or not", async () => {
    const property = fc.asyncProperty(fc.noBias(fc.nat()), async (seed) => {
      const drawn = randomStudy(seed, scale);
      const model = naive(drawn);
      await using(ratingsFile(drawn.text), { scale }, async (study) => {
        await checkTables(study, model, {}, () => true);
        await checkTables(study, model, { article: ["a", "c"] }, ({ article }) => article !== "b");
        await checkConflicts(study, model, { article: "a" });
        await checkTwins(study, { article: ["a", "b"] });
      });
    });
    await fc.assert(property, {
      seed: SCALE_NAMES.indexOf(scale),
      numRuns: Number(process.env.ATLAS_RUNS ?? 3),
      endOnFailure: true,
    });
  });
});

test("clusters of more than one word of bits are counted alike both ways", async () => {
  await checkTwins(await openRatings(randomStudy(5, "1..5", 900).text, "1..5"), { author: ["m1"] });
});

describe("every table", () => {
  const drawn = randomStudy(11, "1..5");
  const tables = async (rows, names, where = {}) => {
    const study = await openRatings(csv(rows), "1..5");
    const found = {};
    for (const name of names) found[name] = await table(study, name, { a: "m1", b: "m2", ...where });
    return found;
  };
  const rounded = (found) =>
    JSON.stringify(found, (key, value) =>
      key === "missing" ? undefined : typeof value === "number" ? Number(value.toFixed(9)) : value,
    );

  test("is the same whether answers failed or were never given", async () => {
    // Findings tell of failed answers.
    const names = TABLE_NAMES.filter((name) => name !== "ratings" && name !== "findings");
    const failing = drawn.rows.map((row, at) => (row.rating === "" && at % 2 ? { ...row, rating: 10 } : row));
    const without = drawn.rows.filter(({ rating }) => rating !== "");
    expect(without.length).toBeLessThan(failing.length);
    expect(rounded(await tables(failing, names))).toBe(rounded(await tables(without, names)));
  });

  test("is the same for one method whatever the other method holds", async () => {
    const changed = drawn.rows.map((row) => (row.method === "other" ? { ...row, rating: 5 } : row));
    const [first, second] = await Promise.all([drawn.rows, changed].map((rows) => tables(rows, TABLE_NAMES)));
    const acrossMethods = /^(methods|changes|findings)$|ranking$/;
    const direct = (found) =>
      Object.entries(found).map(
        ([name, rows]) => !acrossMethods.test(name) && rows.filter((row) => row.method !== "other"),
      );
    expect(rounded(first.raters)).not.toBe(rounded(second.raters));
    expect(rounded(direct(first))).toBe(rounded(direct(second)));
  });
});
