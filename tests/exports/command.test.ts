import { readFileSync } from "node:fs";
import { join } from "node:path";
import { csvParse } from "d3-dsv";
import { expect, test } from "vitest";
import { atlas, scratch } from "../support/cli.js";

const lines = Array.from({ length: 40 }, (_, item) =>
  ["Ada Quill,human", "Bo Marsh,human", "m<1>,model", "m2,model"].map(
    (rater, at) => `i${item},${rater},${1 + ((item + (item % (at + 2))) % 5)},topic ${item % 9}`,
  ),
).flat();
const folder = scratch({ "r.csv": `item,rater,kind,rating,article\n${lines.join("\n")}` });
const file = join(folder, "r.csv");
const figure = (...args) => atlas(["figure", file, ...args]);
const words = (svg) => Array.from(svg.matchAll(/>([^<]+)</g), ([, text]) => text).join(" ");

test("an SVG names its scope and settings, and a bare one only describes them", async () => {
  const where = ["--where", "weighting=linear", "--where", "sql=item <> 'i3'"];
  const out = join(folder, "new", "kappa.svg");
  const [whole, bare] = await Promise.all([
    figure("kappa", ...where),
    figure("kappa", ...where, "--bare", "--out", out),
  ]);
  expect([whole.status, bare.status, bare.stdout]).toEqual([0, 0, ""]);
  for (const svg of [whole.stdout, readFileSync(out, "utf8")]) {
    expect(svg).toMatch(/<desc>Shown: .*items where: item &lt;&gt; &#39;i3&#39;.*Settings: linear κ.*m&lt;1&gt;/);
    expect(svg).toMatch(/fill="#[\da-f]{6}"/);
    expect(svg).not.toMatch(/var\(|light-dark|Quill|href/);
  }
  expect(words(whole.stdout.split("</desc>")[1])).toContain("Source:");
  expect(words(readFileSync(out, "utf8").split("</desc>")[1])).not.toContain("Source:");
});

test("a CSV and a LaTeX table name both raters and every filter, and hold shares where shares are shown", async () => {
  const topics = Array.from({ length: 8 }, (_, at) => `topic ${at}`);
  const where = ["against=m2", "judge=m<1>", "shares=rows", ...topics.map((topic) => `article=${topic}`)];
  const [csv, latex] = await Promise.all(
    ["csv", "latex"].map((format) =>
      figure("confusion", "--format", format, ...where.flatMap((each) => ["--where", each])),
    ),
  );
  const [row] = csvParse(csv.stdout);
  expect(row).toMatchObject({ rater: "m<1>", against: "m2", study: "R", raters_shown: "2 models (m2 and m<1>)" });
  expect(row.settings).toMatch(/held against m2.*Row shares/);
  for (const topic of topics)
    expect([row.scope, latex.stdout]).toEqual([expect.stringContaining(topic), expect.stringContaining(topic)]);
  expect(latex.stdout).toContain(`& ${Math.round(100 * row.share)}\\%`);
});

test("without a name, the study's figures are listed", async () => {
  const { stdout } = await figure();
  expect(stdout).toMatch(/^kappa +chart +Agreement/m);
  expect(stdout).not.toMatch(/^map /m);
});

test("a request that cannot be met says why, and writes nothing", async () => {
  const before = readFileSync(file, "utf8");
  const cases = [
    [["kapa"], /no figure "kapa".*kappa/],
    [["map"], /no data for "map"/],
    [["classes"], /no chart.*--format latex/],
    [["kappa", "--out", join(folder, "k.png")], /must end in/],
    [["kappa", "--out", file], /one of the study's own files/],
  ];
  for (const [args, message] of cases) {
    const { status, stdout, stderr } = await figure(...args);
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
  }
  expect(readFileSync(file, "utf8")).toBe(before);
});
