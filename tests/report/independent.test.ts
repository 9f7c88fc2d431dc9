import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "vitest";
import { regionOf } from "../../src/lib/geography/countries.js";
import { ROOT } from "../support/environment.js";
import { expectRow, expectRows, open, rowFor, table } from "./support.js";

/** The answers come from independent_answers.py. Critical values of t are good to eight digits. */
const TOLERANCE = 1e-7;

describe.each(["survey", "likert", "peers"])("the %s study agrees with Python's libraries", async (id) => {
  const folder = join(ROOT, "tests/fixtures/report", id);
  const { regions, ...answers } = JSON.parse(readFileSync(join(folder, "answers.json"), "utf8"));
  const study = await open(folder);

  test.each(Object.keys(answers))("on %s", async (name) => {
    expectRows(await table(study, name, { a: "m1", b: "m2" }), answers[name], TOLERANCE);
  });

  if (regions) {
    test("on regions", async () => {
      const rows = await table(study, "regions");
      for (const { member, ...figures } of regions) {
        const expected = { ...figures, region: regionOf(member) };
        expectRow(rowFor(rows, expected), expected, TOLERANCE);
      }
    });
  }
});
