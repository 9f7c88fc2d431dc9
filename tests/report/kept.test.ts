import { appendFileSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { range } from "d3-array";
import { expect, test, vi } from "vitest";
import { keep, NotKept, reopen } from "../../cli/report/kept-study.js";
import { openStudy } from "../../cli/report-study.js";
import { loadStudy } from "../../loaders/load-study.js";
import { whereState } from "../../src/lib/selection/where.js";
import { TABLE_NAMES } from "../../src/lib/tables/index.js";
import { reportTable } from "../../src/lib/tables/report.js";
import { scratch } from "../support/cli.js";
import { reportStudy } from "../support/report.js";

vi.mock("../../loaders/load-study.js", { spy: true });
process.env.ATLAS_CACHE = scratch();

const RATERS = ["Maple Spruce", "Willow Birch", "gpt-4o", "claude-3"];
const rows = range(2600).flatMap((item) =>
  RATERS.flatMap((rater, turn) =>
    ["fair", "safe"].map((criterion, asked) => {
      const rating = item % 97 === turn ? "refused" : 1 + ((item + asked + (item % 3 === 0 ? turn : 0)) % 5);
      return `q${item},${rater},${criterion},${rating},a${item % 9},${item % 2 ? "odd" : "even"}\n`;
    }),
  ),
);
const path = join(scratch({ "r.csv": `item,rater,criterion,rating,article,half\n${rows.join("")}` }), "r.csv");

/** A table, what was said with it, and whether the file was read for it. */
async function ask(table, where = [], options = {}) {
  const said = [];
  vi.mocked(loadStudy).mockClear();
  const found = await reportStudy(path, { table, where }, { ...options, log: (line) => said.push(line) });
  return { found, said, read: vi.mocked(loadStudy).mock.calls.length > 0 };
}

test("a large study is read once, and its later tables are those that its files give", async () => {
  const fresh = await openStudy(path, { log() {} });
  const first = await ask("pairs");
  for (const [table, where, read] of [
    ["raters", [], false],
    ["missing", [["half", "odd"]], false],
    ["panels", [["criterion", "safe"]], true],
    ["articles", [["criterion", "safe"]], false],
    ["findings", [], false],
    ["ratings", [["article", "a1"]], true],
    ["pairs", [["criterion", "safe"]], false],
  ]) {
    const found = await reportTable(fresh, table, whereState(fresh, where));
    expect(await ask(table, where), table).toEqual({ found, said: first.said, read });
  }
  fresh.store.db.close();
});

test("under filters, every table of a kept study is the fresh one, or asks for the files", async () => {
  const fresh = await openStudy(path, { log() {} });
  const where = Object.entries({ half: "odd", article: "a1", criterion: "fair" });
  const kept = await keep(fresh, [], { catalogue: fresh.catalogue, loads: new Map([["frame 0"], ["frame 1"]]) });
  const rowsOf = (study, table) => reportTable(study, table, whereState(study, where));
  let answered = 0;
  for (const table of TABLE_NAMES) {
    const found = await rowsOf(reopen(structuredClone(kept)), table).catch((error) => error);
    if (found instanceof NotKept) continue;
    expect(found, table).toEqual(await rowsOf(fresh, table).catch((error) => error));
    answered++;
  }
  expect(answered).toBeGreaterThan(TABLE_NAMES.length * 0.8);
  fresh.store.db.close();
});

test("an edit that keeps the file's size, first bytes and date is still seen", async () => {
  const { found: before } = await ask("pairs");
  const { atime, mtime } = statSync(path);
  writeFileSync(path, readFileSync(path, "utf8").replace("q2599,gpt-4o,fair,5", "q2599,gpt-4o,fair,1"));
  utimesSync(path, atime, mtime);
  expect((await ask("pairs")).found).not.toEqual(before);
});

test("the cache shows no name, and another option, a changed file or a damaged cache reads the study anew", async () => {
  await ask("missing");
  const folder = join(process.env.ATLAS_CACHE, "reports");
  const [kept, ...others] = readdirSync(folder).map((name) => join(folder, name));
  expect([others, readFileSync(kept).includes("Maple")]).toEqual([[], false]);
  expect((await ask("missing", [], { models: ["Maple Spruce"] })).read).toBe(true);

  const { found: before } = await ask("missing");
  appendFileSync(path, "new,gpt-4o,fair,3,a1,odd\n");
  const rated = (found) => found.find(({ rater }) => rater === "gpt-4o").rated;
  expect(rated((await ask("missing")).found)).toBe(rated(before) + 1);

  writeFileSync(kept, readFileSync(kept).subarray(0, 1000));
  expect((await ask("missing")).read).toBe(true);
});
