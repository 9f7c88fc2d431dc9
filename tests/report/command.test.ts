import { join } from "node:path";
import { csvParse } from "d3-dsv";
import { describe, expect, test } from "vitest";
import { UsageError } from "../../src/lib/study/errors.js";
import { atlas, scratch } from "../support/cli.js";
import { reportStudy } from "../support/report.js";
import { csv, fromStrings, ratingsFile } from "./support.js";

describe("the command", () => {
  const file = ratingsFile(fromStrings(["1234512345", "2143521435"]).replaceAll("r1", "=1+1"));
  const run = (...args) => atlas(["report", ...args]);

  test("prints the same rows as JSON, CSV and a table, and all else on standard error", async () => {
    const [json, sheet, text] = await Promise.all(
      [["--format", "json"], ["--format", "csv"], []].map((format) => run(file, "--table", "pairs", ...format)),
    );
    expect([json.status, sheet.status, text.status]).toEqual([0, 0, 0]);
    expect(json.stderr).toContain("ordinal: 1, 2, 3, 4, 5");
    const [row] = JSON.parse(json.stdout);
    expect(row).toMatchObject({ a: "=1+1", b: "r0", n: 10, agreement: 0.2, note: null });
    const typed = Object.entries({ ...row, a: "'=1+1" }).map(([name, value]) => [name, String(value ?? "")]);
    expect([...csvParse(sheet.stdout)]).toEqual([Object.fromEntries(typed)]);
    const [header, line] = text.stdout.split("\n");
    expect(header).toMatch(/^a +b +n +agreement +kappa /);
    expect(line).toContain(`0.200 [${row.agreement_low.toFixed(3)}, ${row.agreement_high.toFixed(3)}]`);
  });

  test("prints an empty array, and says why, where a table has no data", async () => {
    const { status, stdout, stderr } = await run(file, "--table", "baselines", "--format", "json");
    expect([status, JSON.parse(stdout)]).toEqual([0, []]);
    expect(stderr).toContain("No rows");
  });

  test("gives under --by what --where gives for each value, and never pools criteria", async () => {
    const ratings = ["tone", "truth"].flatMap((criterion, shift) =>
      Array.from({ length: 24 }, (_, item) =>
        ["j1", "j2"].map(
          (rater, at) => `i${item},a${item % 2},${criterion},${rater},${1 + ((item + at * shift * item) % 5)}`,
        ),
      ).flat(),
    );
    const study = ratingsFile(["item,article,criterion,rater,rating", ...ratings].join("\n"));
    const pairs = async (...args) =>
      JSON.parse((await run(study, "--table", "pairs", "--format", "json", ...args)).stdout);
    const [byCriterion, byArticle, [second]] = await Promise.all([
      pairs("--by", "criterion"),
      pairs("--by", "article", "--where", "criterion=truth"),
      pairs("--where", "article=a1", "--where", "criterion=truth"),
    ]);
    expect(byCriterion).toMatchObject([
      { criterion: "tone", n: 24, agreement: 1 },
      { criterion: "truth", n: 24, agreement: 5 / 24 },
    ]);
    expect(byArticle).toEqual([expect.objectContaining({ article: "a0", n: 12 }), { article: "a1", ...second }]);
  });

  test.each([
    [2, /no filter "colour" to group by/, [file, "--table", "pairs", "--by", "colour"]],
    [2, /Allowed choices are raters/, [file, "--table", "nothing"]],
    [2, /FIELD=VALUE/, [file, "--table", "pairs", "--where", "rater"]],
    [2, /no rater "r9"/, [file, "--table", "pairs", "--where", "rater=r9"]],
    [1, /row/, [ratingsFile("item,rater,rating\ni,r,1\ni,r,2\n"), "--table", "pairs"]],
  ])("exits with %i on %s", async (expected, message, args) => {
    const { status, stdout, stderr } = await run(...args);
    expect([status, stdout]).toEqual([expected, ""]);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe("--where", () => {
  const choices = {
    article: ["a1", "a2", "a3"],
    country: ["TUR", "NAM", "FRA"],
    author: ["w1", "w2"],
    tone: ["dry", "warm"],
    sort: ["up", "down"],
    criterion: ["c1", "c2"],
    rater: ["m1", "m2", "m3"],
    method: ["direct", "other"],
  };
  const rows = Object.entries(choices)
    .reduce((all, [field, values]) => all.flatMap((row) => values.map((value) => ({ ...row, [field]: value }))), [{}])
    .map((row, at) => ({ ...row, item: Object.values(row).slice(0, 5).join("/"), rating: 1 + (at % 5), reference: 3 }));
  const file = join(scratch({ "ratings.csv": csv(rows) }), "ratings.csv");
  const report = (name, where) =>
    reportStudy(file, { table: name, where: where.split(" ").map((each) => each.split("=")) }, { log() {} });

  test.each([
    ["article=a2", { article: ["a2"] }],
    ["article=a1 article=a3 article=a1", { article: ["a1", "a3"] }],
    ["country=Turkey country=NA", { country: ["TUR", "NAM"] }],
    ["author=w2 rater=m1 rater=m3", { author: ["w2"], rater: ["m1", "m3"] }],
    ["Tone=WARM facet.sort=up", { tone: ["warm"], sort: ["up"] }],
    ["criterion=c2 method=other", { criterion: ["c2"], method: ["other"] }],
  ])("%s keeps just those ratings", async (where, kept) => {
    const tests = Object.entries({ criterion: ["c1"], ...kept });
    const expected = rows.filter((row) => tests.every(([field, values]) => values.includes(row[field])));
    const lines = (list) => list.map((row) => [row.item, row.rater, row.method, row.value ?? row.rating].join()).sort();
    expect(lines(await report("ratings", where))).toEqual(lines(expected));
    const raters = await report("raters", where);
    expect(raters.reduce((sum, { n, als }) => sum + n * als, 0)).toBeCloseTo(
      expected.reduce((sum, { rating }) => sum + rating, 0),
      9,
    );
  });

  test("threshold, western and conflict move what they name", async () => {
    const own = rows.filter((row) => row.criterion === "c1" && row.rater === "m1" && row.method === "direct");
    const [rater] = await report("raters", "threshold=1");
    expect(rater.misaligned).toBeCloseTo(own.filter(({ rating }) => rating !== 3).length / own.length, 12);
    const countries = await report("countries", "western=Namibia method=direct");
    expect(countries.filter(({ western }) => western).map(({ country }) => country)).toEqual(["NAM"]);
    expect(await report("conflict-summary", "conflict=4.5")).toMatchObject([{ threshold: 4.5, conflict_items: 0 }]);
  });

  test.each([
    ["raters", "colour=red", /cannot be filtered by "colour".*article, country/],
    ["raters", "article=a9", /no article "a9".*a1, a2, a3/],
    ["raters", "criterion=c1 criterion=c2", /one criterion at a time/],
    ["raters", "threshold=-1", /above 0/],
    ["conflicts", "conflict=wide", /above 0/],
    ["gaps", "western=Atlantis", /"Atlantis"/],
    ["classes", "against=nobody", /"nobody"/],
    ["compare", "a=m1", /--where b=ID/],
  ])("%s with %s is a usage error", async (name, where, message) => {
    const error = await report(name, where).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(UsageError);
    expect(error.message).toMatch(message);
  });
});
