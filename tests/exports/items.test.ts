import { afterAll, beforeAll, expect, test } from "vitest";
import { openStudy } from "../../cli/report-study.js";
import { openDatabase } from "../../loaders/database/node-database.js";
import { diskStore } from "../../loaders/parquet/write-tables.js";
import { StudyData } from "../../src/lib/selection/study-data.js";
import { scratch } from "../support/cli.js";
import { pageBlocks } from "../support/pages.js";
import { publishTo } from "../support/published.js";

const studyOf = (rows, scale) =>
  scratch({
    "study.yaml": `version: 1\ntitle: Small\nfiles: [{path: r.json}]\ncriteria: [{id: c, scale: "${scale}"}]\npublish: {humanNames: true}`,
    "r.json": JSON.stringify(rows),
  });
const RATERS = ["ann", "bob", "cy", "judge-a", "judge-b", "judge-c"];
const verdict = (item, rater) => ((item * 7 + rater * (item % 3)) % 4 === 0 ? "INVALID" : "VALID");
const verdicts = Array.from({ length: 60 }, (_, item) =>
  RATERS.map((rater, at) => ({
    ...{ item: `n${item}`, rater, kind: at < 3 ? "human" : "model", rating: verdict(item, at) },
    text: item % 2 ? "An apple, as in n1." : "A pear.",
  })),
).flat();

const it = {};
beforeAll(async () => Object.assign(it, { study: await openStudy(studyOf(verdicts, "INVALID,VALID"), { log() {} }) }));
afterAll(() => it.study.store.db.close());
const cardsOn = async (page, state, study = it.study) =>
  (await pageBlocks(study, page, state)).find(({ type }) => type === "cards");

test("a cell's items show what both raters answered", async () => {
  const { cards } = await cardsOn("confusion", { against: ["judge-a"], judge: ["judge-b"], cell: ["0-1"] });
  expect(cards.length).toBeGreaterThan(0);
  for (const { facts } of cards) expect(facts).toEqual(expect.arrayContaining(["judge-a: INVALID", "judge-b: VALID"]));
});

test("a verdict is written as its word, and a split one by its commoner word", async () => {
  const one = await cardsOn("items", { rater: ["judge-a"], sort: ["lowest"] });
  expect(one.cards[0].facts).toContain("judge-a: INVALID");
  const all = await cardsOn("items", { sort: ["spread"] });
  const answers = [3, 4, 5].map((rater) => verdict(Number(all.cards[0].title.slice(1)), rater)).sort();
  expect(all.cards[0].facts).toContain(`${answers[1]} from 67% of the models`);
});

test("a search gives its total, and an exact id first", async () => {
  expect((await cardsOn("items", { q: ["apple"] })).note).toBe("1 to 15 of 30.");
  for (const sort of ["lowest", "highest"]) {
    const { cards, note } = await cardsOn("items", { q: ["N1"], sort: [sort] });
    expect([cards[0].title, note]).toEqual(["n1", "1 to 15 of 35."]);
  }
});

test("in a study of many files the total is marked as an estimate, until it is asked for", async () => {
  const rows = Array.from({ length: 40_000 }, (_, at) => ({
    ...{ item: `n${at}`, rater: "judge", kind: "model", rating: 1 + (at % 5) },
    text: at % 4 === 0 ? "apple n7" : "pear",
  }));
  const { folder, catalogue } = await publishTo(studyOf(rows, "1..5"));
  const study = new StudyData(diskStore(await openDatabase(), catalogue, folder));
  const first = await cardsOn("items", { q: ["apple"] }, study);
  expect(first.note).toMatch(/^1 to 15 of about (9,[89]00|10,000)\.$/);
  expect(first.links.at(-1).href).toContain("matches=all");
  expect((await cardsOn("items", { q: ["apple"], matches: ["all"] }, study)).note).toBe("1 to 15 of 10,000.");
  expect((await cardsOn("items", { q: ["n7"] }, study)).cards[0].title).toBe("n7");
  study.store.db.close();
});

test("choosing one judge keeps the people that it is held against", async () => {
  const rowsOf = async (page, id, state) =>
    (await pageBlocks(it.study, page, state)).find((block) => block.id === id).rows;
  for (const [page, id] of [
    ["stand-in", "stand-in"],
    ["agreement", "yardstick"],
  ]) {
    const whole = (await rowsOf(page, id, {})).filter(({ rater }) => rater === "judge-b");
    expect(whole).toHaveLength(1);
    expect(await rowsOf(page, id, { rater: ["judge-b"] })).toEqual(whole);
  }
});
