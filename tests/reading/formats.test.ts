import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { range } from "d3-array";
import { build } from "esbuild";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../support/cli.js";
import { ROOT } from "../support/environment.js";
import { workbookOf } from "../support/workbook.js";
import { ENGINES, loadFile, loadPath } from "./support.js";

const fixture = (name) => readFileSync(join(ROOT, "tests/fixtures/ingest", name));
const CLEAN = 'item,rater,rating,text\n007,Zoë,0.5,"“x”, €"\n7,Zoë,-1,y\n007,gpt,,"“x”, €"\n';
const RECORDS = [
  { item: "007", rater: "Zoë", rating: 0.5, text: "“x”, €" },
  { item: 7, rater: "Zoë", rating: -1, text: "y" },
  { item: "007", rater: "gpt", rating: null },
];
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const windows1252 = (text) =>
  Buffer.from(
    text.replace(/[“”€]/g, (c) => ({ "“": "\x93", "”": "\x94", "€": "\x80" })[c]),
    "latin1",
  );

const VARIANTS = {
  clean: CLEAN,
  "a byte-order mark": `\ufeff${CLEAN}`,
  "UTF-16LE": utf16(CLEAN),
  "UTF-16BE": utf16(CLEAN).swap16(),
  "mixed line ends": CLEAN.replace("\n", "\r\n").replace("y\n", "y\r"),
  "decomposed accents": CLEAN.replace("Zoë", "Zoë".normalize("NFD")),
  "semicolons and decimal commas": "sep=;\nitem;rater;rating;text\n007;Zoë;0,5;“x”, €\n7;Zoë;−1;y\n007;gpt;N/A;\n",
  tabs: "item\trater\trating\ttext\n007\tZoë\t.5\t“x”, €\n7\tZoë\t-1.0\ty\n007\tgpt\n",
  "spaces and case": ' Item , RATER, "Rating",Text\n007\u00a0, Zoë, 0.5, "“x”, €"\n 7,Zoë ,-1 ,y\n007,gpt, ,\n',
  "a title, empty rows and a footer": `Ratings, round 1\n\n,,,\n${CLEAN.replace("y\n", "y\n\n,,,\n")}Exported today\n`,
  "two files joined": CLEAN.replace("y\n", "y\nitem,rater,rating,text\n"),
  "an index column": `,${CLEAN.replace(/\n(?=.)/g, "\n0,")}`,
  "other names": CLEAN.replace("item,rater,rating", "Item_ID,Judge,Score"),
  JSON: JSON.stringify(RECORDS, null, 1),
  "JSON with NaN, inside an object": JSON.stringify({ note: "x", rows: RECORDS }).replace("null", "NaN"),
  "JSON by columns":
    '{"item":{"0":"007","1":7,"2":"007"},"rater":{"0":"Zoë","1":"Zoë","2":"gpt"},"rating":{"0":0.5,"1":-1},"text":{"0":"“x”, €","1":"y"}}',
  "JSON Lines": `${RECORDS.map((record) => JSON.stringify(record)).join("\r\n\r\n")}\n`,
};

/** Over a megabyte, so that DuckDB parses it. The only decimal is in the last row. */
function large(separator, last) {
  const rows = Array.from({ length: 6000 }, (_, n) => [`i${n}`, "Zoë", n % 2, "t".repeat(200)].join(separator));
  return `Title\n\n${["item", "rater", "rating", "text"].join(separator)}\n${rows.join("\n")}\n${last}\n`;
}

describe.each(ENGINES)("on %s", (_, load) => {
  test.each(Object.entries(VARIANTS))("%s reads as the clean file", async (_name, content) => {
    const { ratings, tables, scale } = await load(content);
    expect(ratings).toEqual(["007 Zoë 0.5", "007 gpt blank", "7 Zoë -1"]);
    expect(tables.items.map(({ text }) => text)).toEqual(["“x”, €", "y"]);
    expect(tables.facets).toEqual([]);
    expect(scale).toMatchObject({ type: "continuous", min: -1, max: 1 });
  });

  test.each([
    ["semicolons", large(";", "z;Zoë;0,5;t")],
    ["a short row and a footer", large(",", "z,Zoë,0.5\n\nEnd")],
    ["CRLF and a byte-order mark", `\ufeff${large(",", 'z,Zoë,0.5,"a\nb"').replaceAll("\n", "\r\n")}`],
    ["one CRLF", large(",", "z,Zoë,0.5,t").replace("t\ni3000", "t\r\ni3000")],
    ["UTF-16", utf16(large("\t", "z\tZoë\t0.5\tt"))],
    ["a stray quotation mark", large(",", 'z,Zoë,0.5,"so" it is')],
  ])("a large file with %s loses no row", async (_name, content) => {
    const { ratings, tables } = await load(content);
    expect(ratings).toHaveLength(6001);
    expect([ratings[0], ratings.at(-1)]).toEqual(["i0 Zoë 0", "z Zoë 0.5"]);
    expect(tables.raters).toHaveLength(1);
  });

  test.each([
    ["small", CLEAN],
    ["large", large(",", "z,Zoë,0.5,t")],
    ["large, and plain until its last row,", large(",", "z,Zed,0.5,€").replaceAll("Zoë", "Zed")],
  ])("a %s file in Windows-1252 is read once its encoding is named", async (_name, text) => {
    await expect(load(windows1252(text))).rejects.toThrow(/not UTF-8 text.*--encoding windows-1252/);
    const named = await load(windows1252(text), { encoding: "cp1252" });
    expect(named.reading.sheets[0].encoding).toBe("windows-1252");
    expect(named.tables).toEqual((await load(text)).tables);
  });

  test("a workbook's table is found under a title, on its second sheet", async () => {
    const { ratings, tables, warnings } = await load(fixture("messy.xlsx"), { name: "messy.xlsx", scale: "-1.0..1.0" });
    expect(ratings).toEqual([
      "007 first 0.55",
      "007 second blank",
      "7 first -1",
      "7 second 0.25",
      "8 second out_of_scale",
    ]);
    expect(tables.facets.map(({ value }) => value)).toEqual(["2024-01-02", "2024-01-03"]);
    expect(warnings.join("\n")).toMatch(
      /sheet "Read me": not read[\s\S]*sheet "Ratings", row 9, column "Rating": "7" is not on/,
    );
  });

  test("Parquet from pandas keeps its ids and decimals, and drops its index", async () => {
    const { ratings, tables } = await load(fixture("pandas.parquet"), { name: "pandas.parquet" });
    expect(ratings).toEqual(["7 first 0.1", "7 second -1", "8 first blank"]);
    expect(tables.facets).toEqual([]);
  });

  test("long numeric ids in JSON keep every digit", async () => {
    const { ratings } = await load(
      '[{"item":12345678901234567891,"rater":"a","rating":1},{"item":12345678901234567892,"rater":"a","rating":2}]',
    );
    expect(ratings).toEqual(["12345678901234567891 a 1", "12345678901234567892 a 2"]);
  });

  test.each([
    ["", /is empty/],
    ["item,rater,rating\n", /Fill them in|no ratings/],
    ["item,rater,opinion\na,b,1\n", /no "rating" column. Its header is "item", "rater", "opinion"/],
    ["item,rater,rating,Rating\na,b,1,2\n", /more than one column named "rating"/],
    ["item,rater,score,label\na,b,1,2\n", /could be any of "score", "label"/],
    ["item,rater,rating\na,b,1\nc,b,0,5\n", /row 3: has more cells than the header/],
    [large(",", "z,Zoë,0,5,t"), /row 6004: has more cells than the header/],
    ['item,rater,rating,text\na,b,1,"open\nc,b,2,t\n', /row 2: a quotation mark/],
    ['item,rater,rating,text\na,b,1,"open\nc,b,2,a "word" here\n', /row 2: a quotation mark/],
    ["item,rater,rating\na,b,1\n,b,2\n", /row 3, column "item": the item is empty/],
    ['item,rater,rating\na,b,"1,250"\n', /row 2: the comma in "1,250" could mark decimals or thousands/],
    ['{"item":"a","rater":"b","rating":1}\n{"item":\n', /line 2: this is not valid JSON/],
    ['[{"item":"a",', /not valid JSON/],
    ["<!DOCTYPE html><html>", /web page/],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), /old or password-protected/],
    [fixture("messy.xlsx").subarray(0, 900), /damaged or cut short/],
    [fixture("pandas.parquet").subarray(0, 900), /cannot be read as Parquet/],
    [`item,rater,rating\n${"x".repeat(4001)},b,1\n`, /row 2, column "item": the limit is 4,000 characters in an id/],
    [`item,rater,rating,text\na,b,1,${"x".repeat(1_100_000)}\n`, /the limit is 1,000,000 characters in a text/],
    [`item,rater,rating\n${Array.from({ length: 5001 }, (_, n) => `a,r${n},1`).join("\n")}`, /limit is 5,000 raters/],
  ])("bad file %# is refused with its cause", async (content, message) => {
    await expect(load(content)).rejects.toThrow(message);
  });
});

test("a name with wildcards opens that file and no other", async () => {
  const folder = scratch({ "r[1].csv": large(",", "z,Zoë,0.5,t"), "r1.csv": large(",", "y,Zoë,0.5,t") });
  expect((await loadPath(join(folder, "r[1].csv"))).ratings.at(-1)).toBe("z Zoë 0.5");
});

test("the reader bundles for a browser", async () => {
  const entryPoints = [join(ROOT, "src/lib/reading/ratings-file.ts")];
  const { errors, outputFiles } = await build({
    entryPoints,
    bundle: true,
    format: "esm",
    platform: "browser",
    write: false,
  });
  expect(errors).toEqual([]);
  expect(outputFiles[0].text).not.toMatch(/from "node:/);
});

test("a long sheet is read on a machine where every step takes long", async () => {
  const rows = range(3000).map((at) => ({ item: `q${at >> 1}`, rater: `judge ${at % 2}`, rating: 1 + (at % 5) }));
  const workbook = workbookOf(rows);
  let calls = 0;
  const slowClock = vi.spyOn(Date, "now").mockImplementation(() => 10 * ++calls);
  onTestFinished(() => slowClock.mockRestore());
  const { ratings } = await loadFile(workbook, { name: "long.xlsx" });
  expect(ratings.toSorted()).toEqual(rows.map((row) => Object.values(row).join(" ")).sort());
  const before = Date.now();
  await setTimeout(5);
  expect(Date.now()).toBeGreaterThan(before);
});
