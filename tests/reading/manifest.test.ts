import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { manifestJsonSchema, SCHEMA_PATH } from "../../cli/generate/manifest-schema.js";
import { stageStudy, studyId, studyInputs } from "../../loaders/load-study.js";
import { readManifest } from "../../loaders/manifest-file.js";
import { formatCount, LIMITS } from "../../src/lib/study/limits.js";
import { scratch } from "../support/cli.js";
import { ROOT } from "../support/environment.js";
import { contents, loadFolder, loadPath, studyFolder } from "./support.js";

test("several files are joined, with columns and labels mapped", async () => {
  const { ratings, tables, warnings } = await loadFolder(
    `criteria: [{id: fair, scale: {type: ordinal, points: [-1, 0, 1], labels: [Bad, So-so, Good]}}]
articles: [{id: 9.10, title: From the manifest}]
raters: [{id: 007, name: Rater One}]
files:
  - {path: articles.json, table: articles}
  - {path: items.tsv, table: items, columns: {item: Key, reference: Gold, use: Purpose}}
  - {path: people.csv, wide: [007, h2], set: {kind: human}, labels: {HELL NO: Bad, 99: null}, ignore: [Seen]}
  - {path: judge.jsonl, set: {rater: judge}, columns: {reply: output.text}}`,
    {
      "articles.json":
        '[{"id":"2","title":"Two","url":"javascript:x"},{"id":"9.10","title":"From the file","text":"Be fair"}]',
      "items.tsv": "Key\tarticle\tGold\tPurpose\na\t2\tgood\tlaw\nb\t9.10\t-0.5\t\n",
      "people.csv": "item,007,h2,Seen\na,hell no,1,x\nb,99,so-so,y\n",
      "judge.jsonl": '{"item":"a","output":{"text":"Rating: 1"}}\n{"item":"z","output":{"text":"Rating: 0"}}\n',
    },
  );
  expect(ratings).toEqual(["a 007 -1", "a h2 1", "a judge 1", "b 007 blank", "b h2 0", "z judge 0"]);
  expect(tables.articles).toMatchObject([
    { id: "9.10", title: "From the manifest", text: "Be fair" },
    { id: "2", title: "Two", url: null },
  ]);
  expect(tables.raters).toMatchObject([
    { id: "007", name: "Rater One", kind: "human" },
    { kind: "human" },
    { kind: "model" },
  ]);
  expect(tables.given.map(({ value }) => value)).toEqual([1, -0.5]);
  expect(tables.facets).toEqual([{ item: "a", name: "use", value: "law" }]);
  expect(warnings.join("\n")).toMatch(
    /not a web address[\s\S]*judge.jsonl: rates 1 item that no items file lists, such as "z"/,
  );
});

test("columns can be criteria, ids can be joined, and thousands can be grouped", async () => {
  const { tables } = await loadFolder(
    'files: [{path: r.csv, wide: [cost, gain], columns: {item: [item, article]}, decimal: "."}]',
    {
      "r.csv": 'item,article,rater,cost,gain\na,9,r,"1,250",2\na,10,r,3,4\n',
    },
  );
  expect(tables.ratings.map(({ item, criterion, value }) => `${item} ${criterion} ${value}`)).toEqual([
    "a / 10 cost 3",
    "a / 10 gain 4",
    "a / 9 cost 1250",
    "a / 9 gain 2",
  ]);
  expect(tables.articles).toHaveLength(2);
});

test("what the manifest names but the data lacks is reported", async () => {
  const files = { "r.csv": "item,rater,rating,article\na,Judge,pass,9\na,judge,fail,9" };
  const { warnings } = await loadFolder(
    "files: [{path: r.csv}]\nraters: [{id: jduge, kind: human}]\nfacets: [{id: survey, split: true}]\narticles: [{id: 09}]",
    files,
  );
  expect(warnings.join("\n")).toMatch(
    /raters "jduge"[\s\S]*facets "survey"[\s\S]*articles "9"[\s\S]*"Judge", "judge" differ only/,
  );
  await expect(loadFolder("files: [{path: r.csv}]\ncriteria: [{id: c, failing: [bad]}]", files)).rejects.toThrow(
    /"bad" as failing/,
  );
});

test("a repeat across files names both", async () => {
  const files = { "a.csv": "item,rater,rating\na,r,1", "b.csv": "item,rater,rating\nb,r,1\na,r,2" };
  await expect(loadFolder("files: [{path: a.csv}, {path: b.csv}]", files)).rejects.toThrow(
    "a.csv, row 2 and b.csv, row 3",
  );
});

test("min-max scaling is per rater and split", async () => {
  const rows = ["a,m,x,1", "b,m,x,3", "c,m,x,2", "d,m,y,10", "e,m,y,20", "a,n,x,7", "b,n,x,-7"];
  const { ratings } = await loadFolder(
    `criteria: [{id: c, scale: 0.0..10.0}]
facets: [{id: survey, split: true}]
methods: [{id: raw, minMax: true}]
files: [{path: r.csv, set: {method: raw}}]`,
    { "r.csv": `item,rater,Survey,rating\n${rows.join("\n")}` },
  );
  expect(ratings).toEqual(["a m 0", "a n 10", "b m 10", "b n 0", "c m 5", "d m 0", "e m 10"]);
});

test("a study of items alone can be staged, but not loaded", async () => {
  const folder = studyFolder("files: [{path: items.csv, table: items}]", {
    "items.csv": "item,text,reference\na,Hello,2\n",
  });
  const { tables } = await contents(await stageStudy(folder, { log() {} }));
  expect(tables.items).toMatchObject([{ id: "a", text: "Hello" }]);
  expect(tables.given).toEqual([{ item: "a", criterion: "rating", value: 2 }]);
  await expect(loadPath(folder)).rejects.toThrow(/has no ratings/);
});

test("a file is read by URL, bare or pinned", async () => {
  vi.stubEnv("ATLAS_CACHE", scratch());
  const csv = "item,rater,rating\na,r,1\nb,r,2\n";
  const server = createServer((_, response) => response.end(csv));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${server.address().port}/my%20data.csv?token=secret`;
  try {
    const bare = await loadPath(url);
    expect(bare.ratings).toEqual(["a r 1", "b r 2"]);
    expect(JSON.stringify(bare.manifest)).not.toContain("secret");
    expect([studyId(url), await studyInputs(url)]).toEqual(["my data", undefined]);
    const pinned = (text) => `files: [{url: "${url}", sha256: ${createHash("sha256").update(text).digest("hex")}}]`;
    expect((await loadFolder(pinned(csv))).ratings).toEqual(bare.ratings);
    await expect(loadFolder(pinned("other"))).rejects.toThrow(/SHA-256|checksum/i);
  } finally {
    server.close();
    vi.unstubAllEnvs();
  }
});

test("a study's inputs are its manifest and its files, unless a URL is unpinned", async () => {
  const folder = studyFolder("files: [{path: ../r.csv}]");
  expect(await studyInputs(folder)).toEqual(["study.yaml", "../r.csv"].map((name) => join(folder, name)));
  expect(await studyInputs(studyFolder("files: [{url: 'https://example.org/r.csv'}]"))).toBeUndefined();
});

test.each([
  ["version: 2\ntitle: x\nnovelty: 1", /has version 2.*Update/],
  ["title: x", /version: write "version: 1"/],
  [
    "version: 1\ntitle: x\nfile: []\nraters:\n  - {kind: alien}",
    /line 5: raters.0.id: this is required[\s\S]*line 3: file: there is no such/,
  ],
  [
    "version: 1\ntitle: x\ncriteria:\n  - {id: a, scale: 5..1}\n  - {id: a}",
    /line 5.*listed twice[\s\S]*line 4.*least value/,
  ],
  ["version: 1\ntitle: a: b", /line 2:.*quotation marks/],
])("bad manifest %# is refused with its line", async (text, message) => {
  await expect(readManifest(scratch({ "study.yaml": text }))).rejects.toThrow(message);
});

test("a manifest may be UTF-16, have empty keys, and a number as its title", async () => {
  const folder = scratch({
    "study.yaml": Buffer.from("\ufeffversion: 1\r\ntitle: 2024\r\nsummary:\r\nfiles:\r\n", "utf16le"),
  });
  expect(await readManifest(folder)).toMatchObject({ title: "2024", summary: "", files: [] });
});

test('study.schema.json is current (run "npm run schema")', () => {
  expect(readFileSync(SCHEMA_PATH, "utf8")).toBe(manifestJsonSchema());
});

test("the docs state every limit", () => {
  const docs = readFileSync(join(ROOT, "docs/formats.md"), "utf8");
  for (const [most, what] of Object.values(LIMITS)) {
    expect(docs).toContain(`| ${formatCount(most)} | ${what} |`);
  }
});
