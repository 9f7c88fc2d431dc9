import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";
import { gunzipSync } from "node:zlib";
import { csvParse } from "d3-dsv";
import { afterAll, beforeAll, expect, test } from "vitest";
import { datasetMetadata } from "../../cli/site/dataset-metadata.js";
import { writeTableFiles } from "../../cli/site/downloads/table-files.js";
import { writeDownloads } from "../../cli/site/downloads/write-downloads.js";
import { openDatabase } from "../../loaders/database/node-database.js";
import { filesUnder } from "../../loaders/package-root.js";
import { writeStudyData } from "../../loaders/parquet/write-study-data.js";
import { diskStore, withStudyIn } from "../../loaders/parquet/write-tables.js";
import { viewsOf } from "../../src/lib/store/dictionary.js";
import { inert, toCsv } from "../../src/lib/tables/csv.js";
import { storeTables } from "../notebook/support.js";
import { scratch } from "../support/cli.js";

const REASONS = ["=1+1", "-3", "-3+1", "@x", "+1", 'a "b",\nc', "é", "\u00a0=1"];
const rows = REASONS.flatMap((rationale, at) =>
  ["rater-1@example.org", "judge"].map((rater, model) => ({
    ...{ item: `00${at}`, rater, kind: model ? "model" : "human", rating: ((at + model) % 3) - 1 },
    ...{ rationale, text: "Kept back" },
  })),
);
const study = scratch({
  "study.yaml": "version: 1\ntitle: Small\nlicence: MIT\nfiles: [{path: r.json}]\npublish: {withhold: [texts]}",
  "r.json": JSON.stringify(rows),
});
const ADDRESS = "https://example.org/a/small/";
const it = {};

async function build() {
  const [data, folder] = [scratch(), scratch()];
  const { catalogue } = await writeStudyData(study, data, { log() {} });
  const written = await withStudyIn(data, catalogue, ({ store }) => writeDownloads(store, folder, ADDRESS));
  return { folder, catalogue, ...written };
}
const read = (path) => readFileSync(join(it.folder, path));
const hashes = (folder) =>
  filesUnder(folder).map(
    (file) => `${createHash("sha256").update(readFileSync(file)).digest("hex")}  ${relative(folder, file)}`,
  );

beforeAll(async () => Object.assign(it, await build(), { db: await openDatabase() }));
afterAll(() => it.db.close());

test("two builds give the same bytes, and every file has its checksum", async () => {
  expect(hashes((await build()).folder)).toEqual(hashes(it.folder));
  const listed = String(read("SHA256SUMS")).trimEnd().split("\n");
  expect(listed.sort()).toEqual(
    hashes(it.folder)
      .filter((line) => !line.endsWith("SHA256SUMS"))
      .sort(),
  );
});

test("Parquet is exact, and CSV differs only by keeping formulas inert", async () => {
  const exact = await it.db.query(`FROM '${join(it.folder, "reasons.parquet")}'`);
  expect(exact.filter(({ rater }) => rater === "judge").map(({ item, value }) => [item, value])).toEqual(
    rows.filter(({ rater }) => rater === "judge").map(({ item, rating }) => [item, rating]),
  );
  const csv = csvParse(String(read("reasons.csv")));
  expect(csv.map(({ rationale, value }) => [rationale, Number(value)])).toEqual(
    exact.map(({ rationale, value }) => [inert(rationale), value]),
  );
  expect(csv.map(({ rationale }) => rationale)).toEqual(expect.arrayContaining(["'=1+1", "-3", "'-3+1"]));
});

test("nothing that is withheld is in any file", async () => {
  for (const file of filesUnder(it.folder)) {
    const text = file.endsWith(".parquet") ? toCsv(await it.db.query(`FROM '${file}'`)) : readFileSync(file, "utf8");
    expect(text, file).not.toMatch(/rater-1@|Kept back/);
  }
});

test("the package and the page's metadata describe the files", () => {
  const { resources } = JSON.parse(read("datapackage.json"));
  const tables = ["scores", "ratings", "item_references", "items", "reasons", "raters"];
  expect(resources.map(({ path }) => path)).toEqual(tables.flatMap((name) => [`${name}.csv`, `${name}.parquet`]));
  for (const { path, bytes, format, schema } of resources) {
    expect(bytes).toBe(read(path).length);
    if (format === "csv") expect(csvParse(String(read(path))).columns).toEqual(schema.fields.map(({ name }) => name));
  }
  const { distribution } = datasetMetadata(it.catalogue, ADDRESS, it.files);
  expect(distribution[0].contentUrl).toBe("https://example.org/a/small/download/scores.parquet");
  expect(it.page.markup).toContain(`base = "${ADDRESS}download/"`);
});

test("a table over the size limit is split, and loses no row", async () => {
  const lines = Array.from(
    { length: 3000 },
    (_, at) => `${createHash("md5").update(String(at)).digest("hex")},a,${at % 5}`,
  );
  const stored = await storeTables(join(scratch({ "r.csv": `item,rater,rating\n${lines.join("\n")}` }), "r.csv"));
  const [view, folder] = [viewsOf(stored.catalogue).find(({ name }) => name === "ratings"), scratch()];
  const { csv, parquet } = await writeTableFiles(
    diskStore(it.db, stored.catalogue, stored.folder),
    view,
    folder,
    30_000,
  );
  expect(parquet.length).toBeGreaterThan(1);
  expect(filesUnder(folder).map((file) => statSync(file).size <= 30_000)).toEqual([...csv, ...parquet].map(() => true));
  const found = csv.flatMap(({ path }) => csvParse(String(gunzipSync(readFileSync(join(folder, path))))));
  expect(found.map(({ item, rater, value }) => [item, rater, Number(value)].join())).toEqual(lines.sort());
});
