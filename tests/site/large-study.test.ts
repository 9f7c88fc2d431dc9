import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { openStudy } from "../../cli/report-study.js";
import { openDatabase } from "../../loaders/database/node-database.js";
import { diskStore } from "../../loaders/parquet/write-tables.js";
import { StudyData } from "../../src/lib/selection/study-data.js";
import { reportTable } from "../../src/lib/tables/report.js";
import { scratch } from "../support/cli.js";
import { pageBlocks } from "../support/pages.js";
import { buildSite } from "../support/site.js";

const ITEMS = 18_000;
let file = "";
let published: StudyData;
let opened = new Set();

beforeAll(async () => {
  const rows = Array.from({ length: ITEMS }, (_, item) =>
    ["a", "b"].map(
      (rater, place) =>
        `item${item},${rater},model,${1 + ((item * (place + 2)) % 5)},plain words,${item === 4321 && place === 1 ? "an Écureuil appears" : "as usual"}`,
    ),
  );
  file = join(
    scratch({ "many.csv": ["item,rater,kind,rating,text,rationale", ...rows.flat()].join("\n") }),
    "many.csv",
  );
  const folder = join(await buildSite([file]), "many");
  const data = join(
    folder,
    readdirSync(folder).find((name) => name.startsWith("data-")),
  );
  const store = diskStore(await openDatabase(), JSON.parse(readFileSync(join(data, "catalogue.json"), "utf8")), data);
  published = new StudyData({
    ...store,
    open: (table, part) => opened.add(`${table} ${part}`) && store.open(table, part),
  });
});

async function cards(view, state) {
  opened = new Set();
  const blocks = await pageBlocks(published, view, state);
  return {
    cards: blocks.find(({ type }) => type === "cards").cards,
    files: [...opened].filter((name) => /texts|reasons/.test(name)),
  };
}

describe("a study in several files", () => {
  it("reads one file of texts and one of reasons for an item", async () => {
    expect(published.catalogue.parts.texts).toBeGreaterThan(3);
    const found = await cards("item", { id: ["item4321"] });
    expect(found.cards[0].verdicts.map(({ reason }) => reason)).toEqual(["as usual", "an Écureuil appears"]);
    expect(found.files.length).toBe(2);
  });

  it("searches reasons through the index, and reads only the file that matches", async () => {
    const found = await cards("items", { q: ["écur plain"] });
    expect([found.cards.map(({ title }) => title), found.files.length]).toEqual([["item4321"], 2]);
    expect(await cards("items", { q: ["absent"] })).toEqual({ cards: [], files: [] });
  });

  it("pages without gaps or repeats", async () => {
    const titles = [];
    for (const page of ["1", "2", "3"])
      titles.push(...(await cards("items", { page: [page] })).cards.map(({ title }) => title));
    expect(new Set(titles).size).toBe(45);
  });

  it("gives the intervals of report", async () => {
    const [[fromFiles], [direct]] = await Promise.all(
      [published, await openStudy(file, { log() {} })].map((study) => reportTable(study, "pairs", {})),
    );
    expect(fromFiles.n).toBe(ITEMS);
    expect(fromFiles).toEqual(direct);
  });
});
