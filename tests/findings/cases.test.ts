import { join } from "node:path";
import { cross, range } from "d3-array";
import { describe, expect, test } from "vitest";
import { csv, expectRow, open, openRatings, rowFor, table } from "../report/support.js";
import { ROOT } from "../support/environment.js";
import { draws } from "./null-studies.js";
import { found, headline } from "./support.js";

const small = (name) => open(join(ROOT, "tests/fixtures/claims", name));

test("a judge that always says 3 cannot stand in", async () => {
  const study = await small("constant-judge.csv");
  expectRow((await table(study, "stand-in"))[0], { answer: "no", constant: 3 });
  const { verdict, text } = await headline(study, "stand-in");
  expect([verdict, text]).toEqual(["unclear", expect.stringMatching(/cannot stand in.*does not beat a constant/)]);
});

test("a model that refuses the hard half is level on shared items, and its refusals are in the headline", async () => {
  const closest = await headline(await small("refuser.csv"), "closest");
  expect(closest).toMatchObject({ verdict: "unclear", facts: { items: 40 } });
  expect(closest.facts.first.value).toBe(closest.facts.last.value);
  expect(closest.headline).toContain("refuser refused 50%");
});

test("a model that contradicts itself loses those items, in sight", async () => {
  const study = await small("flipper.csv");
  expectRow(rowFor(await table(study, "raters"), { rater: "flipper" }), { n: 10, agreement: 0.2 });
  const closest = await headline(study, "closest");
  expect(closest.subject).toEqual(["steady"]);
  expect(closest.headline).toContain("flipper contradicted itself on 80%");
});

test("equal authors are equal, though one judge is harsh", async () => {
  const { verdict, facts } = await headline(await small("harsh-judge"), "peer-agreement");
  expect(verdict).toBe("unclear");
  expect(facts.first.value).toBeCloseTo(facts.last.value, 9);
});

test("a filter on raters gives that rater's own verdicts", async () => {
  const study = await small("judge-rate");
  expect((await headline(study, "responses")).facts).toMatchObject({ failing: 0, responses: 10, uncorrected: true });
  const [{ id: person }] = study.catalogue.raters.filter(({ kind }) => kind === "human");
  expect((await headline(study, "responses", { rater: person })).facts).toMatchObject({ failing: 4, responses: 4 });
  expect((await headline(study, "responses", { rater: "judge" })).headline).toMatch(/^0 of 10 .* according to judge/);
});

test("two models that judge only each other cannot be compared", async () => {
  const rows = cross(range(20), ["a", "b"], (item, author) => {
    const [rater, rating] = author === "a" ? ["b", "VALID"] : ["a", "INVALID"];
    return { item: author + item, author, rater, rating };
  });
  expect((await headline(await openRatings(csv(rows)), "peer-agreement")).verdict).toBe("untested");
});

test("judges that skip their own work are all ranked, net of who wrote it", async () => {
  const models = ["a", "b", "c"];
  // Every judge misses on the work of `a`, which `a` itself is spared.
  const rows = cross(range(30), models, models, (item, author, rater) => {
    const reference = item % 2 ? "VALID" : "INVALID";
    return { item: author + item, author, rater, reference, rating: author === "a" ? "VALID" : reference };
  }).filter(({ author, rater }) => author !== rater);
  const { verdict, facts } = await headline(await openRatings(csv(rows)), "closest");
  expect([verdict, facts.count, facts.items]).toEqual(["unclear", 3, 90]);
  expect(facts.first.value).toBeCloseTo(facts.last.value, 9);
});

describe("a lean", () => {
  const { normal } = draws(7);
  const study = (articles, leanOn, perArticle = 30) =>
    openRatings(
      csv(
        cross(range(articles), range(perArticle), (article, item) => {
          const reference = 0.2 * normal();
          const rating = reference + leanOn(article) + 0.05 * normal();
          return { item: `${article}-${item}`, article: `a${article}`, rater: "m", reference, rating };
        }),
      ),
      "-2.0..2.0",
    );

  test("on every one of many articles is general", async () => {
    const lean = await headline(await study(10, () => 0.3), "lean");
    expect(lean).toMatchObject({ verdict: "clear", headline: "m rates too high", test: { general: true } });
    expect(lean.test.rechecked).toEqual({ people: 0, articles: 10, falls: [] });
  });

  test("on a few articles speaks of those", async () => {
    expect((await headline(await study(3, () => 0.3), "lean")).headline).toBe("m rates too high (on these articles)");
  });

  test("that the choice of articles could explain is not clear", async () => {
    const lean = await headline(await study(10, (article) => (article < 6 ? 0.5 : -0.5)), "lean");
    expect(lean).toMatchObject({ verdict: "unclear", headline: "m rates too high, at least on these articles" });
  });

  test("that reverses without one article says so", async () => {
    const lean = await headline(await study(4, (article) => (article === 2 ? 0.9 : -0.05)), "lean");
    expect(lean.headline).toContain("hangs on one article");
    expect(lean.detail).toContain("Without “a2”, it reverses.");
  });

  test("on too few items is untested, and is not called absent", async () => {
    const lean = await headline(await study(1, () => 1, 4), "lean");
    expect(lean.verdict).toBe("untested");
    expect(lean.text).not.toMatch(/clear/);
  });
});

test("a recheck without a person gives what the study gives without that person's rows", async () => {
  const { normal, random } = draws(3);
  const rows = range(60).flatMap((item) => {
    const truth = 2 + 2 * random();
    const rate = (rater, kind, lean) => {
      return { item, rater, kind, rating: Math.max(1, Math.min(5, Math.round(truth + lean + 0.3 * normal()))) };
    };
    return [rate("harsh", "human", -1.2), rate("fair", "human", 0), rate("m", "model", 0)];
  });
  const lean = await headline(await openRatings(csv(rows), "1..5"), "lean");
  const without = await openRatings(csv(rows.filter(({ rater }) => rater !== "harsh")), "1..5");
  expect([lean.verdict, (await headline(without, "lean")).verdict]).toEqual(["clear", "unclear"]);
  expect(lean.test.rechecked.falls).toMatchObject([{ without: "person", name: "harsh", kept: 0 }]);
});

test("one harsh person does not make the others lenient", async () => {
  const { normal } = draws(5);
  const rows = cross(range(80), ["harsh", "p1", "p2", "p3"], (item, rater) => {
    return {
      item,
      rater,
      kind: "human",
      rating: (Math.sin(item) - Number(rater === "harsh") + 0.2 * normal()).toFixed(2),
    };
  });
  const { subject, headline: words } = await headline(await openRatings(csv(rows), "-3.0..3.0"), "severity");
  expect([subject, words]).toEqual([["harsh"], "harsh rates lower than the other people"]);
});

test("κ that rounding leaves beside 0 is 0", async () => {
  const rows = cross(range(7), range(3), range(3)).flatMap(([copy, a, b]) => [
    { item: `${copy}${a}${b}`, rater: "a", rating: a + 1 },
    { item: `${copy}${a}${b}`, rater: "b", rating: b + 1 },
  ]);
  const [pair] = await table(await openRatings(csv(rows), "1..5"), "pairs");
  expect([pair.kappa, pair.kappa_linear, pair.kappa_quadratic]).toEqual([0, 0, 0]);
});

test("a claim that does not apply has no finding", async () => {
  expect(await found(await small("refuser.csv"), "western-gap")).toEqual([]);
});
