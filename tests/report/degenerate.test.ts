import { expect, test } from "vitest";
import { openWasmDatabase } from "../../loaders/database/wasm-in-node.js";
import { loadRatingsFile } from "../../src/lib/reading/ratings-file.js";
import { StudyData } from "../../src/lib/selection/study-data.js";
import { indexStudy } from "../../src/lib/store/index-study.js";
import { memoryStore } from "../../src/lib/store/store.js";
import { TABLE_NAMES } from "../../src/lib/tables/index.js";
import { randomStudy } from "./random-study.js";
import { csv, expectRow, openRatings, ratingsFile, table, using } from "./support.js";

/** Nine countries of two items each, rated by two models and three people, some items written by the models. */
const ROWS = ["FRA", "DEU", "ESP", "ITA", "JPN", "NGA", "BRA", "IND", "KEN"].flatMap((country, place) =>
  ["a", "b"].flatMap((article, topic) =>
    ["m1", "m2", "rater-1", "rater-2", "rater-3"].map((rater, at) => ({
      item: `${country}-${article}`,
      article,
      country,
      author: `m${1 + topic}`,
      rater,
      kind: at < 2 ? "model" : "human",
      rating: 1 + ((place * (at + 1) + topic) % 5),
    })),
  ),
);
const rated = (rating) => ROWS.map((row) => ({ ...row, rating: rating(row) }));
const only = (field, value) => ROWS.filter((row) => row[field] === value);

const STUDIES = {
  "one rater": [only("rater", "m1")],
  "one item": [only("item", "FRA-a")],
  "one rating": [[{ item: "i", rater: "m1", rating: 3 }]],
  "one article": [only("article", "a")],
  "one country": [only("country", "JPN")],
  "one category": [rated(() => 2), "1..5"],
  "one continuous value": [rated(() => 0.1), "-1.0..1.0"],
  "only zeros": [rated(() => 0), "-1.0..1.0"],
  "one word": [rated(() => "yes")],
  "only passes": [rated(() => "VALID"), "INVALID,VALID"],
  "a one-point scale": [rated(() => 3)],
  "perfect agreement": [rated(({ item }) => (item.charCodeAt(0) % 7) / 10), "-1.0..1.0"],
  "perfect disagreement": [
    rated(({ item, kind }) => (item.charCodeAt(0) % 7) / (kind === "human" ? 9 : -9)),
    "-1.0..1.0",
  ],
  "only people": [only("kind", "human")],
  "only models": [only("kind", "model")],
  "no articles": [ROWS.map(({ article, ...row }) => row)],
  "only failures": [rated(() => ""), "1..5"],
  "a model with no usable rating": [rated(({ rater, rating }) => (rater === "m2" ? "" : rating))],
  "people with no usable rating": [rated(({ kind, rating }) => (kind === "human" ? "" : rating))],
};

async function everyTable(study, where = {}) {
  const ids = study.catalogue.raters.map(({ id }) => id);
  const tables = {};
  for (const name of TABLE_NAMES) tables[name] = await table(study, name, { a: ids[0], b: ids[1] ?? ids[0], ...where });
  return tables;
}

/** What is wrong with a row: a number that is none, an estimate missing without a reason, a bound out of order. */
function faults(row) {
  return Object.entries(row).flatMap(([name, value]) => {
    const [low, high] = [row[`${name}_low`], row[`${name}_high`]];
    const explained = new RegExp(`(^|[,;] )${name}[,:]`).test(row.note ?? "");
    const sound = [
      value !== undefined && [value].flat(2).every((each) => typeof each !== "number" || Number.isFinite(each)),
      low !== null || explained,
      typeof low !== "number" || (low <= value + 1e-12 && value <= high + 1e-12),
      typeof low !== "number" || !/^(r|kappa|r_baseline|r_within_article)$/.test(name) || (low >= -1 && high <= 1),
    ];
    return sound.includes(false) ? [`${name}: ${JSON.stringify(row)}`] : [];
  });
}

test.each(Object.keys(STUDIES))("a study with %s has sound tables", async (name) => {
  const [rows, scale] = STUDIES[name];
  const tables = await using(ratingsFile(csv(rows)), { scale }, everyTable);
  expect(Object.values(tables).flat().flatMap(faults)).toEqual([]);
  expect(tables.ratings).toHaveLength(rows.length);
});

test.each([{ rater: "rater-1" }, { rater: "m1" }, { country: "FRA", article: "a" }, { western: "FRA" }])(
  "so has a study under the filter %o",
  async (where) => {
    const tables = await everyTable(await openRatings(csv(ROWS)), where);
    expect(Object.values(tables).flat().flatMap(faults)).toEqual([]);
    expect(tables.raters.length).toBeGreaterThan(0);
  },
);

test("the browser's engine gives the same tables as Node's", async () => {
  const db = await openWasmDatabase();
  const studies = [
    randomStudy(3, "-1,-0.5,0.5,1"),
    randomStudy(1500, "-1.0..1.0"),
    randomStudy(2000, "INVALID,VALID"),
    { text: csv(randomStudy(1000, "1..5", 140).rows.map(({ country, ...row }) => row)), scale: "1..5" },
  ];
  for (const [at, { text, scale }] of studies.entries()) {
    await db.run(`CREATE SCHEMA study${at}; SET schema = 'study${at}'`);
    const file = { name: "ratings.csv", bytes: new TextEncoder().encode(text) };
    const loaded = await loadRatingsFile(db, file, { scale, log() {}, mount: db.mount });
    const browser = await everyTable(new StudyData(memoryStore(db, await indexStudy(loaded, { publish: false }))));
    const node = await everyTable(await openRatings(text, scale));
    expect(Object.values(node).flat().flatMap(faults)).toEqual([]);
    for (const name of TABLE_NAMES) {
      expect(browser[name], name).toHaveLength(node[name].length);
      for (const [row, expected] of node[name].entries()) expectRow(browser[name][row], expected);
    }
  }
});
