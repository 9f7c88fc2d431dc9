import { expect, test } from "vitest";
import { expectRow, expectRows, fromStrings, openRatings, table } from "./support.js";

async function report(strings, scale) {
  const study = await openRatings(fromStrings(strings), scale);
  return { study, pair: (await table(study, "pairs"))[0], panel: (await table(study, "panels"))[0] };
}

test.each([undefined, "0..1"])("one category leaves κ undefined, with the reason (scale %s)", async (scale) => {
  const { pair, panel } = await report(["00", "00"], scale);
  expectRow(pair, { n: 2, agreement: 1, kappa: null, kappa_linear: null, kappa_quadratic: null, kappa_se: null });
  expect(pair.note).toContain("kappa, kappa_linear, kappa_quadratic, kappa_se: both raters used one category");
  expectRow(panel, { agreement: 1, alpha: null, alpha_nominal: null, fleiss: null });
  expect(panel.note).toContain("every rating is in one category");
});

test.each([undefined, "1..5"])("weights count the points that nobody used (scale %s)", async (scale) => {
  expectRow((await report(["125521", "155222"], scale)).pair, { kappa_quadratic: 0.412371 }, 1e-6);
});

test("a confusion matrix is square though one rater skips a category", async () => {
  const { study, pair } = await report(["123321", "111222"]);
  expectRow(pair, { kappa: 0 });
  expectRows(await table(study, "classes", { against: "r0" }), [
    { category: "1", support: 2, precision: 1 / 3, recall: 0.5 },
    { category: "2", support: 2, precision: 1 / 3, recall: 0.5 },
    { category: "3", support: 2, precision: null, recall: 0, note: "precision: the rater never gave this rating" },
  ]);
  const given = [..."123321"].map((reference, item) => `i${item},r,${"111222"[item]},${reference}\n`).join("");
  const [rater] = await table(await openRatings(`item,rater,rating,reference\n${given}`), "raters");
  expect(rater.confusion_reference_by_rater).toEqual([
    [1, 1, 0],
    [1, 1, 0],
    [1, 1, 0],
  ]);
});

test("chance and observed agreement come from the same items", async () => {
  expectRow((await report(["12-2112-", "1221-121"])).pair, { n: 5, kappa: 0.615385 }, 1e-6);
});

test("a textbook confusion matrix", async () => {
  const cells = Object.entries({ 11: 13, 22: 20, 23: 7, 32: 4, 33: 56 });
  const { pair, panel } = await report([0, 1].map((side) => cells.map(([cell, n]) => cell[side].repeat(n)).join("")));
  expectRow(pair, { n: 100, kappa: 0.796409, kappa_se: 0.058911 }, 1e-6);
  expectRow(panel, { ac1: 0.849331, alpha_nominal: 0.797258 }, 1e-6);
});

test("near unanimity gives high agreement and AC1, and no α or κ", async () => {
  const { panel } = await report(["33333", "33333", "33--3", "33331", "3-333"], "1,3");
  expectRow(panel, { agreement: 0.92, alpha_nominal: 0, fleiss: -0.041667, ac1: 0.913345 }, 1e-6);
});

test("a panel with missing ratings", async () => {
  const { panel } = await report(["123321412---", "1233224125-3", "-3332342251-", "12332441251-"], "1..5");
  expectRow(panel, { agreement: 0.818182, fleiss: 0.761169, ac1: 0.775444, alpha_nominal: 0.743421 }, 1e-6);
});

test("raters with no item in common have no agreement", async () => {
  const { pair, panel } = await report(["12--", "--12"]);
  expectRow(pair, { n: 0, agreement: null, kappa: null });
  expect(pair.note).toContain("there are no ratings to compare");
  expectRow(panel, { n: 0, agreement: null, alpha: null, fleiss: null, ac1: null });
});

test("three words have no weighted κ", async () => {
  const { pair } = await report(["abca", "abcb"]);
  expectRow(pair, { kappa: 7 / 11, kappa_linear: null, kappa_quadratic: null });
  expect(pair.note).toContain("the scale's categories have no order");
});
