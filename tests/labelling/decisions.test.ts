import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { TABLE_NAMES } from "../../src/lib/tables/index.js";
import { loadFolder, studyFolder } from "../reading/support.js";
import { open, table } from "../report/support.js";
import { scratch } from "../support/cli.js";
import { ROOT } from "../support/environment.js";
import { pageBlocks } from "../support/pages.js";

const ITEMS = ["=c0", "c1", "c2", "c3", "c4", "c5"];
const rows = (raters) =>
  ITEMS.flatMap((item, at) => raters.map(([rater, ratings]) => `${item},${rater},${ratings[at]}`));
// No majority on the first four items, one on c4, and no conflict on c5.
const MODELS = rows([
  ["gpt-4o", "111113"],
  ["claude-3", "333313"],
  ["gemini-2", "555553"],
]);
// Nothing says that these two are people but their names.
const PEOPLE = rows([
  ["Maria", "123452"],
  ["Tomas", "123442"],
]);
const ratings = (list) => ["item,rater,rating", ...list].join("\n");
const released = (name) => readFileSync(join(ROOT, "tests/fixtures/released-arbitration", name));
const decided = (...list) => ["item,rater,rating,kind", ...list.map((row) => `${row},human`)].join("\n");

function manifestOf(files) {
  return `analysis: {conflictThreshold: 2}\nfiles: ${JSON.stringify(Object.keys(files).map((path) => ({ path })))}`;
}
const studyOf = (files) => open(studyFolder(manifestOf(files), files));
const outcomes = async (study) =>
  (await table(study, "conflicts")).map(({ item, resolved, settled_by, decision, arbiters }) =>
    [item, resolved, settled_by, decision, arbiters].join(" ").replace(/ +/g, " "),
  );

describe.each([
  ["models alone", MODELS],
  ["models and people", [...MODELS, ...PEOPLE]],
])("with %s, the exports of release 0.1.0", (_, list) => {
  const own = { "r.csv": ratings(list) };
  const exports = { "a.csv": released("arbitration.csv"), "a.json": released("arbitration.json") };

  test("settle their conflicts, in tables and on pages", async () => {
    const study = await studyOf({ ...own, ...exports });
    expect(await outcomes(study)).toEqual([
      "=c0 true arbiter 2 1",
      "c1 true arbiter 5 1",
      "c2 false 0",
      "c3 true arbiter 1 1",
      "c4 true majority 0",
    ]);
    expect(await table(study, "conflict-summary")).toMatchObject([{ resolved: 4, arbitrated: 3, resolved_share: 0.8 }]);
    const page = JSON.stringify(await pageBlocks(study, "conflicts"));
    expect(page).toContain("Arbitration has settled 3 of 5 conflicts");
    expect(page).toContain("Settled by an arbiter: 5");
    expect((await pageBlocks(study, "arbitration")).find(({ queue }) => queue).queue).toEqual(["c2"]);
  });

  test("change no other table", async () => {
    const [before, after] = [await studyOf(own), await studyOf({ ...own, ...exports })];
    expect(after.catalogue.raters).toEqual(before.catalogue.raters);
    for (const name of TABLE_NAMES.filter((name) => !/^(conflict|decisions|findings)/.test(name))) {
      const rowsIn = (study) => table(study, name).catch((error) => error.message);
      expect(await rowsIn(after), name).toEqual(await rowsIn(before));
    }
  });
});

test("several arbiters settle a conflict unless they are in one themselves", async () => {
  const study = await studyOf({
    "r.csv": ratings(MODELS),
    "a.csv": decided("c1,arbiter,1", "c2,arbiter,4", "c3,arbiter,1", "c4,arbiter,5"),
    "b.csv": decided("c1,arbiter,5", "c2,arbiter,5", "c3,arbiter,5"),
    "c.csv": decided("c3,arbiter-ines,5", "c5,arbiter-ines,3", "c5,arbiter-omar,3"),
  });
  expect((await outcomes(study)).slice(1)).toEqual([
    "c1 false 2",
    "c2 true arbiter 4.5 2",
    "c3 true arbiter 5 3",
    "c4 true arbiter 5 1",
  ]);
  const all = await table(study, "decisions");
  expect([all.length, new Set(all.map(({ arbiter }) => arbiter)).size]).toEqual([10, 4]);
  expect(JSON.stringify([all, study.catalogue])).not.toMatch(/ines|omar/);
});

test("decisions may stand among the ratings; one made twice, or on no item, is reported", async () => {
  const own = MODELS.map((row) => `${row},model`);
  const files = {
    "r.csv": [decided("c1,arbiter,1", "c1,arbiter,2"), ...own].join("\n"),
    "a.csv": decided("c9,arbiter,1"),
  };
  const { tables, warnings } = await loadFolder(manifestOf(files), files);
  expect(tables.decisions).toMatchObject([{ item: "c1", value: 2 }]);
  expect([tables.items.length, tables.raters.length]).toEqual([6, 3]);
  expect(warnings.join()).toMatch(/1 item in two ways.*"c1".*1 item that the study does not have: "c9"/s);
});

test("a model called arbiter, and an export that is opened alone, stay ratings", async () => {
  for (const content of [`${ratings([]).trim()},kind\nc1,arbiter,1,model\nc1,b,2,human`, released("arbitration.csv")]) {
    const { ratings, tables } = await loadFolder("files: [{path: r.csv}]", { "r.csv": content });
    expect([ratings.length, tables.decisions]).toEqual([2, []]);
  }
});

test("exported labels do not turn the study's people into models", async () => {
  const files = { "r.csv": ratings([...MODELS, ...PEOPLE]), "l.csv": decided("c1,labeller-204863,2") };
  const { tables } = await loadFolder(manifestOf(files), files);
  const people = tables.raters.filter(({ kind }) => kind === "human").map(({ id }) => id);
  expect(people.sort()).toEqual(["Maria", "Tomas", "labeller-204863"]);
});

test("a decision settles a conflict among the results of a run", async () => {
  const folder = scratch();
  cpSync(join(ROOT, "data/udhr-pilot"), folder, { recursive: true });
  const before = await open(folder);
  const { item } = (await table(before, "conflicts")).find(({ resolved }) => !resolved);
  writeFileSync(join(folder, "a.csv"), decided(`${item},arbiter,1`));
  const manifest = readFileSync(join(folder, "study.yaml"), "utf8");
  const listed = manifest.includes("\nfiles:\n")
    ? manifest.replace("\nfiles:\n", "\nfiles:\n  - {path: a.csv}\n")
    : `${manifest}\nfiles: [{path: a.csv}]\n`;
  writeFileSync(join(folder, "study.yaml"), listed);
  const after = await open(folder);
  expect(await outcomes(after)).toContain(`${item} true arbiter 1 1`);
  expect(await table(after, "raters")).toEqual(await table(before, "raters"));
});
