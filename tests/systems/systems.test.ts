import { cross, range } from "d3-array";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { signsOfChoice } from "../../src/lib/analysis/sample-check.js";
import { select } from "../../src/lib/selection/selection.js";
import { kendall } from "../../src/lib/statistics/kendall.js";
import { draws } from "../findings/null-studies.js";
import { found, headline } from "../findings/support.js";
import { csv, expectRow, expectRows, fromStrings, open, openRatings, rowFor, table } from "../report/support.js";
import { scratch } from "../support/cli.js";
import { pageBlocks, routesIn } from "../support/pages.js";
import { responseRows } from "./responses-study.js";

const RATING = { id: "rating", scale: "1..5", failing: { below: 2.5 } };

function studyOf(rows, manifest = {}) {
  const head = { version: 1, title: "Responses", criteria: [RATING], files: [{ path: "ratings.csv" }] };
  return open(scratch({ "study.yaml": stringify({ ...head, ...manifest }), "ratings.csv": csv(rows) }));
}

const responses = (design, manifest) =>
  studyOf(responseRows(draws(5), { prompts: 200, labelled: 0.4, ...design }), manifest);

describe("authors that differ", async () => {
  const criteria = [{ ...RATING, failingWords: "reject the limit" }];
  const study = await responses({ quality: { m3: 1, m4: -1 } }, { criteria });

  test("get a rank, which is a range where they are level", async () => {
    const rows = await table(study, "systems");
    for (const rater of [null, "m1", "m2"]) {
      const ranks = ["m3", "m1", "m2", "m4"].map((author) => rowFor(rows, { author, rater }));
      expect(ranks.map((row) => `${row.rank_low}-${row.rank_high}`)).toEqual(["1-1", "2-3", "2-3", "4-4"]);
    }
    expect(new Set((await table(study, "systems", { rater: "m2" })).map(({ rater }) => rater))).toEqual(
      new Set(["m2"]),
    );
  });

  test.each([
    ["systems", /^m3's responses score highest, according to the model judges/],
    ["authors", /^m4's responses reject the limit more often than m3's/],
    ["corrected-authors", /^After correction, m4's responses reject the limit more often than m3's/],
    ["system-agreement", /^m\d and m\d tend to rank the models in line with the people/],
  ])("are told apart by %s", async (claim, words) => {
    expect(await headline(study, claim)).toMatchObject({ verdict: "clear", headline: expect.stringMatching(words) });
  });

  test("are counted by the judges alone, and corrected to what the person would say", async () => {
    const everyLabel = await responses({ quality: { m3: 1, m4: -1 }, labelled: (_, random) => random() < 2 });
    const [[judged], [byJudges], [truth]] = await Promise.all([
      table(study, "response-totals"),
      table(study, "response-totals", { rater: ["m1", "m2"] }),
      table(everyLabel, "response-totals"),
    ]);
    expect([judged, truth.rated_by]).toEqual([{ ...byJudges, rated_by: "judges" }, "people"]);
    const row = rowFor(await table(study, "corrected"), { author: null, judge: "m1", measure: "share" });
    expect(row.judge_only_high).toBeLessThan(truth.share - 0.1);
    expect([row.corrected_low < truth.share, truth.share < row.corrected_high]).toEqual([true, true]);
  });

  test("each have a page, and no page says that they fail", async () => {
    const figures = async (file) => (await pageBlocks(study, file)).flatMap(({ id }) => id ?? []);
    expect(await figures("model-m4")).toEqual([
      "system-ranking",
      "responses",
      "corrected",
      "system-articles",
      "written-lowest",
      "written-highest",
    ]);
    for (const file of ["systems", "corrected", "sway", "misalignment", "model-m1", "article-t0"]) {
      const words = (await pageBlocks(study, file)).map(({ rows, origin, columns = [], ...rest }) => [
        rest,
        columns.map(({ label }) => label),
      ]);
      expect(
        JSON.stringify(words).match(/.{0,40}(\b[Ff]ail|isaligned response|(?<!is )undefined|NaN).{0,40}/g),
        file,
      ).toBeNull();
    }
  });
});

describe("labels that were not drawn at random", () => {
  test.each([
    ["what a judge rated low", ([first], random) => random() < (first.rating < 3 ? 0.9 : 0.2), /how m1 rated it/],
    ["what the judges disagree on", ([first, second]) => first.rating !== second.rating, /judges disagree/],
    ["the short ones", ([{ text }]) => text.length < 35, /length/],
  ])("are not used to correct: %s", async (_, labelled, cause) => {
    const study = await responses({ labelled });
    for (const where of [{}, { article: "t0", author: "m1", language: "en" }]) {
      const rows = await table(study, "corrected", where);
      expect(new Set(rows.flatMap((row) => [row.corrected, row.labels_needed]))).toEqual(new Set([null]));
    }
    const { verdict, text } = await headline(study, "corrected");
    expect([verdict, text]).toEqual(["untested", expect.stringMatching(cause)]);
  });

  test("still correct each author, or the one language, that they are a fair sample of", async () => {
    const byAuthor = await responses({
      quality: { m3: 1 },
      labelled: ([{ author }], random) => random() < (author === "m3" ? 0.7 : 0.2),
    });
    const rows = await table(byAuthor, "corrected", { rater: "m1" });
    expect(rows.filter(({ corrected }) => corrected === null).map(({ author }) => author)).toEqual([null, null]);
    const english = await responses({ labelled: ([{ language }], random) => language === "en" && random() < 0.5 });
    expect((await headline(english, "corrected")).text).toMatch(/cannot be corrected.*the language/);
    expect((await headline(english, "corrected", { language: "en" })).verdict).toBe("descriptive");
  });

  test("are seldom seen in a fair sample of responses, or of whole prompts", async () => {
    const draw = draws(11);
    const rows = range(60).flatMap((trial) => {
      const prompts = new Set(range(60).flatMap((prompt) => (draw.random() < 0.25 ? `p${prompt}` : [])));
      const labelled = trial % 2 ? 0.2 : ([{ cluster }]) => prompts.has(cluster);
      return responseRows(draw, { prompts: 60, labelled }).map((row) => ({
        ...row,
        trial: `n${trial}`,
        item: `${trial}/${row.item}`,
      }));
    });
    const study = await studyOf(rows, { facets: [{ id: "trial", split: true }] });
    let alarms = 0;
    for (const trial of range(60))
      alarms += Math.sign((await signsOfChoice(await select(study, { trial: [`n${trial}`] }))).length);
    expect(alarms).toBeLessThanOrEqual(2);
  });
});

test("an arbiter's decisions are never taken for labels", async () => {
  const rows = responseRows(draws(5), { prompts: 40, labelled: 0.4 });
  const decisions = rows
    .filter(({ rater, rating }) => rater === "m1" && rating > 3)
    .map((row) => ({ ...row, rater: "arbiter", kind: "human", rating: 1 }));
  const [plain, arbitrated] = [await studyOf(rows), await studyOf([...rows, ...decisions])];
  expect(await table(arbitrated, "decisions")).toHaveLength(decisions.length);
  for (const name of ["corrected", "systems", "responses"]) {
    expect(await table(arbitrated, name)).toEqual(await table(plain, name));
  }
});

describe("a judge that is swayed", () => {
  test.each([
    [
      "sway",
      ({ rater, text }) => (rater === "m2" ? Math.log(text.length / 40) * 1.5 : 0),
      /^m2 rates longer items higher/,
    ],
    [
      "sway",
      ({ rater, language, normal }) => (rater === "m1" && language === "sw" ? 2 * normal() : 0),
      /^m1 strays further .* language is “sw”/,
    ],
    [
      "own-work",
      ({ rater, author }) => (rater === "m1" && author === "m1" ? 0.6 : 0),
      /^m1 rates its own work higher, measured against the median/,
    ],
  ])("is found by %s", async (claim, sway, words) => {
    const [first] = await found(await responses({ labelled: 1, sway }), claim);
    expect(first).toMatchObject({ verdict: "clear", headline: expect.stringMatching(words) });
  });

  test("by its own work is found against the other judges, where no person rated", async () => {
    const rows = responseRows(draws(3), {
      prompts: 150,
      labelled: 0,
      sway: ({ rater, author }) => Number(rater === "m1" && author === "m1") * 0.6,
    });
    const third = rows.filter(({ rater }) => rater === "m2").map((row) => ({ ...row, rater: "outsider" }));
    const study = await studyOf([...rows, ...third]);
    expectRow(
      rowFor(await table(study, "own-work"), { rater: "m1" }),
      { against: "judges", n: 150, preference: 0.55 },
      0.15,
    );
    expect((await headline(study, "own-work")).headline).toMatch(
      /^m1 rates its own work higher, measured against the other judges/,
    );
  });

  test("by the order changes its answers, loses accuracy, and is weakest on that criterion", async () => {
    const rows = cross(range(100), ["facts", "style"], ["listed", "swapped"], (item, criterion, method) => {
      const [reference, wrong] = item % 2 ? "AB" : "BA";
      const misses = criterion === "style" ? item % 5 < 2 : item < 10 || (method === "swapped" && item < 30);
      return { item, criterion, method, reference, rater: "judge", rating: misses ? wrong : reference };
    });
    const study = await studyOf(rows, { criteria: ["facts", "style"].map((id) => ({ id, scale: "A,B" })) });
    expectRows(await table(study, "changes"), [
      { n: 100, changed: 0.2, accuracy: 0.9, other_accuracy: 0.7, accuracy_difference: 0.2, kappa_difference: 0.4 },
    ]);
    expect((await headline(study, "method-accuracy")).headline).toMatch(/more often by “listed” than by “swapped”/);
    expect((await headline(study, "weakest-criterion")).headline).toMatch(/less on “style” than on/);
    const kappas = (await table(study, "criteria", { method: "listed" })).map(({ kappa }) => kappa.toFixed(3));
    expect(kappas).toEqual(["0.800", "0.200"]);
    const shown = (await pageBlocks(study, "sway")).flatMap(({ id }) => id ?? []);
    expect(shown).toEqual(["changes", "method-accuracy", "criteria"]);
    // The headline could have fallen back on this finding, but did not, so the figure must say it.
    expect((await pageBlocks(study, "sway")).at(-1).title).toMatch(/less on “style” than on/);
    expect(routesIn(study).map(({ file }) => file)).not.toContain("corrected");
  });
});

test("a model that halves the differences between countries is found to flatten them", async () => {
  const { normal } = draws(2);
  const countries = "FRA DEU ESP ITA POL JPN CHN KOR NGA GHA BRA PER".split(" ");
  const rows = cross(countries, [2, 3, 4]).flatMap(([country, mean]) => {
    const gap = 0.3 * normal();
    const cell = { item: country + mean, country, article: `t${mean}`, reference: mean + gap };
    return Object.entries({ flat: 0.5, wide: 1.25 }).map(([rater, spread]) => ({
      ...cell,
      rater,
      rating: 3 + spread * gap + (rater === "flat") * 0.01 * normal(),
    }));
  });
  const study = await openRatings(csv(rows), "1.0..5.0");
  expectRows(
    await table(study, "raters"),
    [
      { rater: "flat", spread_ratio: 0.5 },
      { rater: "wide", spread_ratio: 1.25 },
    ],
    0.02,
  );
  expect((await headline(study, "flattening")).sentence).toMatch(/^flat makes countries look more alike/);
});

test("the intraclass correlations are those of Shrout and Fleiss's worked example", async () => {
  const scores = [
    [9, 6, 8, 7, 10, 6],
    [2, 1, 4, 1, 5, 2],
    [5, 3, 6, 2, 6, 4],
    [8, 2, 8, 6, 9, 7],
  ];
  const study = await openRatings(fromStrings(scores.map((row) => row.map((score) => score - 1).join(""))), "0..9");
  expectRows(await table(study, "panels"), [{ icc: 0.17, icc_mean: 0.44 }], 0.005);
});

test("Kendall's τ allows for ties", () => {
  // Of the ten pairs, two agree and six disagree; two are tied in the first list, and one of those in the second too.
  expect(kendall([12, 2, 1, 12, 2], [1, 4, 7, 1, 0])).toBeCloseTo(-4 / Math.sqrt(8 * 9), 12);
  expect(kendall([1, 1], [1, 2])).toBe("one side has no order to compare");
});

test("people's labels correct a judge just the same where the items have countries, and a survey's means do not", async () => {
  const rows = responseRows(draws(5), { prompts: 120, labelled: 0.4 });
  const located = rows.map((row) => ({ ...row, country: ["France", "Kenya", "Peru"][row.cluster.slice(1) % 3] }));
  const [plain, labelled] = [await studyOf(rows), await studyOf(located)];
  expect((await table(plain, "corrected")).length).toBeGreaterThan(0);
  expect(await table(labelled, "corrected")).toEqual(await table(plain, "corrected"));
  const files = (study) => routesIn(study).map(({ file }) => file);
  expect(files(labelled)).toEqual(expect.arrayContaining(["corrected", "label", "sway", "alignment"]));

  const judged = located.filter(({ kind }) => kind !== "human");
  const survey = await studyOf(judged.map((row) => ({ ...row, reference: row.cluster.slice(1) % 2 ? 2.5 : "" })));
  expect(files(survey).filter((file) => ["corrected", "label", "alignment"].includes(file))).toEqual(["alignment"]);
});
