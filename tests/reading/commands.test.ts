import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { initStudy } from "../../cli/init/init-study.js";
import { atlas, scratch } from "../support/cli.js";
import { ROOT } from "../support/environment.js";
import { loadPath } from "./support.js";

const init = (folder, files, more) => initStudy(folder, files, { log() {}, ...more });

test("init writes a manifest that loads, and never overwrites", async () => {
  const cwd = scratch({
    "people.csv":
      "Round 1\nQuestion ID;Annotator;Score;Principle;Comment\n007;Rater One;3;care;fine\n007;gpt-4o;4;care;\n8;Rater One;1;#1: x;\n",
    "articles.csv": "id,title,text\ncare,Care,Be kind\n",
    "judge.csv": "item,reply\n007,Score: 2\n",
    "study/judge.csv": "mine",
  });
  expect((await atlas(["init", "study", "people.csv", "articles.csv", "judge.csv"], { cwd })).status).toBe(0);
  const { ratings, tables, warnings } = await loadPath(join(cwd, "study"));
  expect(ratings).toEqual(["007 Rater One 3", "007 gpt-4o 4", "007 judge 2", "8 Rater One 1"]);
  expect(tables.raters.filter(({ kind }) => kind === "human")).toMatchObject([{ id: "Rater One" }]);
  expect(tables.articles).toMatchObject([{ id: "#1: x" }, { id: "care", text: "Be kind" }]);
  expect(warnings).toEqual([expect.stringContaining("above the header")]);
  expect(readFileSync(join(cwd, "study/judge.csv"), "utf8")).toBe("mine");

  const manifest = readFileSync(join(cwd, "study/study.yaml"), "utf8");
  expect(await atlas(["init", "study", "people.csv"], { cwd })).toMatchObject({ status: 1, stderr: /already exists/ });
  expect(readFileSync(join(cwd, "study/study.yaml"), "utf8")).toBe(manifest);
});

test("init lists a sheet for each rater", async () => {
  const folder = scratch();
  await init(folder, [join(ROOT, "tests/fixtures/ingest/sheet-per-rater.xlsx")]);
  const { ratings, tables } = await loadPath(folder);
  expect(ratings).toEqual(["a Expert One 1", "a Expert Two 2", "b Expert One 2", "b Expert Two 3"]);
  expect(tables.raters.map(({ kind }) => kind)).toEqual(["human", "human"]);
});

test("init finds the files in its folder, and criteria in columns", async () => {
  const folder = scratch({ "r.csv": "item,annotator,clear,true\na,x,1,2\na,y,3,5\n" });
  await init(folder, []);
  expect((await loadPath(folder)).criteria.map(({ id }) => id)).toEqual(["clear", "true"]);
});

test("init says what to map when it cannot tell, and writes nothing for a missing file", async () => {
  const folder = scratch({ "r.csv": "what,who,how\na,b,1\n" });
  await expect(init(join(folder, "new"), [join(folder, "absent.csv")])).rejects.toThrow(/does not exist/);
  expect(existsSync(join(folder, "new"))).toBe(false);
  expect((await init(folder, [])).join("\n")).toMatch(/does not load yet[\s\S]*no "item" column/);
  expect(readFileSync(join(folder, "study.yaml"), "utf8")).toMatch(/"what", "who", "how"[\s\S]*TO DO/);
});

test("the Pages workflow can be added later, and installs from the given source only", async () => {
  const folder = scratch();
  await init(folder, []);
  await init(folder, [], { pages: "git+https://example.org/atlas.git" });
  const { jobs } = parse(readFileSync(join(folder, ".github/workflows/pages.yml"), "utf8"));
  expect(jobs.build.env.ATLAS_PACKAGE).toBe("git+https://example.org/atlas.git");
  expect(jobs.build.steps.map(({ run }) => run).join()).not.toMatch(/npx|install alignment-atlas/);
  expect(jobs.deploy.permissions).toEqual({ pages: "write", "id-token": "write" });
  await expect(init(folder, [], { pages: true })).rejects.toThrow(/already exists/);
});

test("check lists every problem with its place, and fails only on errors", async () => {
  const high = Array.from({ length: 30 }, (_, n) => `i${n},r,10`).join("\n");
  const cwd = scratch({
    "warn.csv": `item,rater,rating\n${high}\n`,
    "bad.csv": "item,rater,rating\na,r,1\na,r,2\n,r,3\nb,r,9\n",
  });
  const warned = await atlas(["check", "warn.csv", "--scale=0..3"], { cwd });
  expect(warned.status).toBe(0);
  expect(warned.stdout).toMatch(
    /warn.csv, row 31, column "rating": "10"[\s\S]*30 out_of_scale[\s\S]*0 errors, 30 warnings/,
  );
  const failed = await atlas(["check", "bad.csv", "--scale=0..3"], { cwd });
  expect(failed.status).toBe(1);
  expect(failed.stdout).toMatch(
    /row 4, column "item"[\s\S]*row 2 and row 3[\s\S]*Warning: bad.csv, row 5[\s\S]*2 errors, 1 warning/,
  );
});
