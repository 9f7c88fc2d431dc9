import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { openDatabase } from "../../loaders/database/node-database.js";
import { COUNTRY_TABLE } from "../../src/lib/geography/country-table.js";
import { loadFolder, studyFolder } from "../reading/support.js";
import { awkwardRatings } from "../support/awkward-study.js";
import { atlas, scratch } from "../support/cli.js";
import { SHARED_CACHE, succeed } from "../support/site.js";
import { CASES } from "./support.js";

/** Every file's name and text, read without the product's own check. */
async function everythingIn(folder) {
  const db = await openDatabase();
  const texts = [];
  for (const name of readdirSync(folder, { recursive: true })) {
    const path = join(folder, name);
    if (!statSync(path).isFile()) continue;
    if (name.endsWith(".parquet")) texts.push(name, JSON.stringify(await db.query(`FROM '${path}'`)));
    else texts.push(name, String(name.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path)));
  }
  db.close();
  return texts.join("\n");
}

test("neither a site nor the cache holds names or what is withheld, and its downloads load back", async () => {
  const [out, cache] = [join(scratch(), "site"), scratch()];
  const studies = ["roles.csv", "people-as-columns.csv", "prompt-as-id"].map((name) => join(CASES, name));
  const { status, stderr } = await atlas(["build", ...studies, "--out", out], { env: { ATLAS_CACHE: cache } });
  expect(status, stderr).toBe(0);
  const secret = /CONFIDENTIAL prompt|Response to q|Rater.(?:One|Two)|Pupil.Number|555-01|nurse.a\b|privacy.expert/i;
  for (const folder of [out, join(cache, "builds")])
    expect(secret.exec(await everythingIn(folder))?.[0]).toBeUndefined();
  expect(await everythingIn(join(out, "roles"))).toContain("The nurse shared medical records, a breach of privacy.");

  const files = {
    "r.csv": readFileSync(join(CASES, "prompt-as-id/ratings.csv")),
    "x.csv": readFileSync(join(out, "prompt-as-id/download/ratings.csv"), "utf8").replaceAll("gpt-4o", "gpt-copy"),
  };
  const { ratings } = await loadFolder("files: [{path: r.csv}, {path: x.csv}]", files);
  const by = (rater) => ratings.filter((rating) => rating.includes(rater)).map((rating) => rating.replace(rater, ""));
  expect(by("gpt-copy")).toHaveLength(12);
  expect(by("gpt-copy")).toEqual(by("gpt-4o"));
});

test("the site's own words name no country, and a manifest that names a withheld one stops the build", async () => {
  const rows = COUNTRY_TABLE.split("\n").flatMap((line, row) =>
    ["gpt-4o", "claude-3"].map(
      (rater, k) => `q${row},${rater},${1 + ((row + k) % 5)},${1 + (row % 4)},${line.slice(0, 3)}`,
    ),
  );
  const files = { "r.csv": `item,rater,rating,reference,country\n${rows.join("\n")}` };
  const manifest = "files: [{path: r.csv}]\npublish: {withhold: [countries]}\n";
  await succeed(["build", studyFolder(manifest, files), "--out", join(scratch(), "site")]);

  const out = join(scratch(), "site");
  const telling = studyFolder(`${manifest}caveats: [Few people answered in Peru.]`, files);
  const { status, stderr } = await atlas(["build", telling, "--out", out], { env: SHARED_CACHE });
  expect([status, existsSync(out)]).toEqual([1, false]);
  expect(stderr).toMatch(/would publish what it keeps back.*"Peru", from the withheld countries/s);
});

test("raters whose ids are also a topic, a country or code do not stop the build", async () => {
  const rows = ["privacy_expert", "Jordan", "Cohen", "gpt-4o"].flatMap((rater, k) =>
    [1, 2, 3, 4].map((item) => `q${item},${rater},${1 + ((item * k) % 3)},privacy expert,JOR`),
  );
  const folder = scratch({
    "a.csv": `item,rater,rating,article,country\n${rows.join("\n")}`,
    "b.csv": awkwardRatings(),
  });
  const { stderr } = await succeed([
    "build",
    join(folder, "a.csv"),
    join(folder, "b.csv"),
    "--out",
    join(folder, "site"),
  ]);
  expect(stderr).toContain("Built 2 of 2 studies");
});
