import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { UsageError } from "../../src/lib/study/errors.js";
import { ENGINES, loadFile } from "./support.js";

const rated = (...cells) => `item,rater,rating\n${cells.map((cell, n) => `i${n},r,${cell}`).join("\n")}`;
const readings = ({ tables }) => tables.ratings.map(({ value, status }) => value ?? status);

describe.each(ENGINES)("on %s", (_, load) => {
  test("whole numbers make an ordinal scale with its unused points, which is logged", async () => {
    const study = await load(rated("1", "５.0", "4 - Agree", "N/A", "3 or 4"));
    expect(study.scale).toMatchObject({ type: "ordinal", points: [1, 2, 3, 4, 5] });
    expect(readings(study)).toEqual([1, 5, 4, "blank", "unparsed"]);
    expect(study.logs.join()).toContain("ordinal: 1, 2, 3, 4, 5 (inferred");
    expect(study.warnings).toEqual([expect.stringMatching(/row 6, column "rating": "3 or 4"/)]);
  });

  test("words make a nominal scale, whatever their case", async () => {
    const study = await load(rated("VALID", "valid. ", "VALID", "INVALID", "None", ""));
    expect(study.scale.labels).toEqual(["INVALID", "None", "VALID"]);
    expect(readings(study)).toEqual([2, 2, 2, 0, 1, "blank"]);
  });

  test("what is off a declared scale is missing, counted and named", async () => {
    const study = await load(rated("3", "10", "1.5", "inf", "0"), { scale: "0..3" });
    expect(readings(study)).toEqual([3, "out_of_scale", "out_of_scale", "unparsed", 0]);
    expect(study.warnings[0]).toMatch(/row 3, column "rating": "10" is not on the scale/);
    expect(study.notes.join()).toContain("2 ratings");
  });

  test("a number is not a word's position, and a declared NA is a label", async () => {
    expect(readings(await load(rated("1", "no", "NA"), { scale: "no,yes,NA" }))).toEqual(["out_of_scale", 0, 2]);
  });

  test("ids are text, never numbers, missing values or SQL", async () => {
    const ids = ["007", "7", "7.0", "NA", "null", "'; DROP TABLE items; --", "../<script>"];
    const { tables } = await load(`item,rater,rating,o'dd\n${ids.map((id) => `${id},${id},1,${id}`).join("\n")}`);
    expect(tables.items.map(({ id }) => id)).toEqual(ids.toSorted());
    expect(tables.raters).toHaveLength(ids.length);
    expect(tables.facets.map(({ name, value }) => name + value)).toEqual(ids.toSorted().map((id) => `o'dd${id}`));
  });

  test("countries are resolved before they are compared, and unknown ones kept", async () => {
    const rows = ["a,1,NA", "b,1,Türkiye", "b,2,Turkey", "b,3,TUR", "b,4,792", "c,1,N. Ireland", "d,1,N/A"];
    const { tables, notes } = await load(`item,rater,country,rating\n${rows.join(",1\n")},1`);
    expect(tables.items.map(({ country }) => country)).toEqual(["NAM", "TUR", "N. Ireland", null]);
    expect(notes.join()).toContain('"N. Ireland"');
  });

  test("two different ratings are an error that names both rows", async () => {
    await expect(load("item,rater,rating\na,r,1\n\nb,r,1\na ,r,2\n")).rejects.toThrow(
      /row 2 and row 5: "r" rated item "a" twice/,
    );
  });

  test("a repeat is found among many raters, where another sample is none", async () => {
    const file = `item,rater,sample,rating\n${Array.from({ length: 62 }, (_, n) => `a,r${n},1,1`).join("\n")}\na,r9,2,2\n`;
    expect((await load(file)).ratings).toHaveLength(63);
    await expect(load(`${file}a,r9,1,2\n`)).rejects.toThrow(/row 11 and row 65/);
  });

  test("an exact repeat counts once; other samples, methods and criteria are not repeats", async () => {
    const rows = ["x,,,1", "x,,,1.0", "x,,2,2", "x,other,,3", "b,,,4"].map((row) => `a,r,${row}`);
    const study = await load(`item,rater,criterion,method,sample,rating\n${rows.join("\n")}`);
    expect(readings(study)).toEqual([4, 1, 2, 3]);
    expect(study.criteria.map(({ id }) => id)).toEqual(["x", "b"]);
    expect(study.warnings).toEqual([expect.stringMatching(/row 2 and row 3.*counts once/)]);
  });

  test.each([
    ["article", "9", "10", /row 2 and row 3, column "article": item "a" has both "9" and "10"/],
    ["reference", "1", "2", /row 2 and row 3, column "reference": item "a" has two references/],
    ["kind", "human", "robot", /row 3, column "kind": "robot" is not a kind/],
  ])("a contradiction in %s is an error", async (column, one, other, message) => {
    await expect(load(`item,rater,rating,${column}\na,r,1,${one}\na,s,2,${other}`)).rejects.toThrow(message);
  });

  test("a column that varies within an item is reported, and one filled once is kept", async () => {
    const { tables, warnings } = await load("item,rater,rating,Use,seconds\na,r,1,,12\na,s,2,law,15\n");
    expect(tables.facets).toEqual([{ item: "a", name: "Use", value: "law" }]);
    expect(warnings).toEqual([expect.stringMatching(/row 2 and row 3, column "seconds": differs within item "a"/)]);
  });

  test("children inherit, authors become raters, and 9 comes before 10", async () => {
    const { tables } = await load(
      "item,rater,rating,article,country,use,parent,author,kind\nc,r10,1,10,France,law,,,Human\nt,r9,1,,,,c,writer,\nd,r9,1,9,,,,,",
    );
    expect(tables.items[2]).toMatchObject({ id: "t", article: "10", country: "FRA" });
    expect(tables.facets.map(({ item }) => item)).toEqual(["c", "t"]);
    expect(tables.articles.map(({ id }) => id)).toEqual(["9", "10"]);
    expect(tables.raters.map(({ id, kind }) => `${id} ${kind}`)).toEqual(["r9 model", "r10 human", "writer model"]);
  });

  test("a failure's value is neither used nor allowed to stretch the scale", async () => {
    const study = await load("item,rater,rating,status\na,r,0,Error\nb,r,2,ok\nc,r,3,\n");
    expect(readings(study)).toEqual(["error", 2, 3]);
    expect(study.scale.points).toEqual([2, 3]);
  });

  test("replies are read and kept as rationales, beside people's ratings", async () => {
    const file = "item,rater,rating,reply\na,h,2,\na,m,,Rating: 4/5\nb,m,,I can't help with that.\nc,m,,Rating: 3/5\n";
    for (const scale of ["1..5", undefined]) {
      const study = await load(file, { scale });
      expect(readings(study)).toEqual([2, 4, "refused", 3]);
      expect(study.tables.ratings[1].rationale).toBe("Rating: 4/5");
    }
  });

  test("a wide file has a column for each rater; its other columns and its average are not ratings", async () => {
    const study = await load(
      "item,use,h,h reason,m,Mean\na,law,1,why,2,1.5\nb,art,,,3,3\nc,art,N/A,,3,3\nAverage,,1,,2.7,\n",
    );
    expect(study.ratings).toEqual(["a h 1", "a m 2", "b m 3", "c h blank", "c m 3"]);
    expect(study.tables.ratings[0].rationale).toBe("why");
    expect(study.warnings).toEqual([expect.stringMatching(/row 5: not read \(a total/)]);
    expect((await load(",x,y\na,yes,no\nb,no,no\n")).ratings).toEqual(["a x 1", "a y 0", "b x 0", "b y 0"]);
  });

  test("a wide file is not guessed at when a column is unlike the rest", async () => {
    await expect(load("item,year,h,m\na,2020,1,2\nb,2021,3,5\n")).rejects.toThrow(/numbers in "year" are unlike/);
  });

  test("raw log-probabilities are scaled over the items with a reference; scaled ones are kept", async () => {
    const file = (...values) =>
      `item,rater,method,reference,rating\n${["a,m,logprob,0.1", "b,m,logprob,0.2", "c,m,logprob,0.3", "d,m,logprob,"].map((row, n) => `${row},${values[n]}`).join("\n")}`;
    const raw = await load(file(-3, 5, 3, 9));
    expect(readings(raw)).toEqual([-1, 1, 0.5, "out_of_scale"]);
    expect(raw.manifest.methods).toEqual([{ id: "logprob", minMax: true }]);
    const scaled = await load(file(-0.3, 0.5, 0.3, 0.9));
    expect(readings(scaled)).toEqual([-0.3, 0.5, 0.3, 0.9]);
    expect(scaled.notes.join()).toContain("already scaled");
    expect(readings(await load(file(4, 4, 4, 4)))).toEqual(["error", "error", "error", "error"]);
  });
});

test("a scale that cannot be read is a mistake on the command line", async () => {
  await expect(loadFile(rated("1"), { scale: "5..1" })).rejects.toThrow(UsageError);
});

test("any ids and values survive any separator, long or wide", async () => {
  const id = fc.stringMatching(/^[a-z0-9][a-z0-9,;"|' é]{0,6}[0-9]$/);
  const table = fc.uniqueArray(fc.tuple(id, fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 })), {
    minLength: 1,
    selector: ([item]) => item,
  });
  const property = fc.asyncProperty(table, fc.constantFrom(",", ";", "\t", "|"), async (rows, separator) => {
    const csv = (lines) =>
      lines.map((cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(separator)).join("\n");
    const long = rows.flatMap(([item, x, y]) => [
      [item, "x", x],
      [item, "y", y],
    ]);
    const expected = long.map((cells) => cells.join(" ")).sort();
    expect((await loadFile(csv([["item", "rater", "rating"], ...long]))).ratings.sort()).toEqual(expected);
    expect((await loadFile(csv([["item", "x", "y"], ...rows]))).ratings.sort()).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 8 });
});
