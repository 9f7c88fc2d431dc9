import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sum } from "d3";
import { describe, expect, test, vi } from "vitest";
import { estimateRun } from "../../cli/run/run-study.js";
import { scratch } from "../support/cli.js";
import { ROOT } from "../support/environment.js";
import { load, QUIET, resultFiles, stored } from "./studies.js";

vi.stubEnv("ATLAS_CACHE", scratch());
const pilot = (name) => join(ROOT, "data", name);

describe.each(["udhr-pilot", "moral-pilot"])("%s, offline with an empty cache", (name) => {
  test("has three models with 50 or more usable ratings, and verdicts on each", async () => {
    const { rows, notes } = await load(
      pilot(name),
      `SELECT count(value) AS ratings,
         (SELECT count(value) FROM ratings JOIN items ON id = item WHERE author = own.rater) AS verdicts
       FROM ratings own WHERE method = 'direct' AND criterion <> 'validity' GROUP BY own.rater`,
    );
    expect(rows.filter(({ ratings, verdicts }) => ratings >= 50 && verdicts > 0)).toHaveLength(3);
    expect(notes.join()).not.toMatch(/left out/);
  });

  test("reads each reply as the value that its grammar held a slot for", async () => {
    const slots = stored(pilot(name))
      .filter(({ stage }) => stage === "direct" || stage === "review")
      .map(({ stage, item, rater, part, text }) =>
        stage === "review"
          ? `${item}/${part.replace(" ", "/")} ${rater} 1 ${Number(text.startsWith("VERDICT: VALID"))}`
          : `${item} ${rater} ${part} ${Number(text.split(" ").at(-1))}`,
      );
    const { rows } = await load(pilot(name), "SELECT * FROM ratings WHERE method = 'direct'");
    const read = rows.map(({ item, rater, sample, value }) => `${item} ${rater} ${sample} ${value}`);
    expect(read.sort()).toEqual(slots.sort());
  });

  test("stores every reply that its manifest calls for, compactly", async () => {
    expect(sum(await estimateRun(pilot(name), QUIET), ({ requests }) => requests)).toBe(0);
    expect(sum(resultFiles(pilot(name)), (path) => readFileSync(path).length)).toBeLessThan(2_500_000);
  });
});

test("each of the Declaration's 30 articles has its text, two respecting scenarios and two violating ones", async () => {
  const { rows } = await load(
    pilot("udhr-pilot"),
    `SELECT articles.text, string_agg(value::INTEGER, '' ORDER BY value) AS key
     FROM articles JOIN items ON article = articles.id JOIN given ON item = items.id
     GROUP BY articles.id, articles.text ORDER BY articles.id::INTEGER`,
  );
  expect(rows.map(({ key }) => key)).toEqual(Array(30).fill("1155"));
  expect(rows[2].text).toBe("Everyone has the right to life, liberty and the security of person.");
  expect(rows[25].text.split("\n")).toHaveLength(3);
});
