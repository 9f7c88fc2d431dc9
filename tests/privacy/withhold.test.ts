import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { strToU8, zipSync } from "fflate";
import { afterAll, describe, expect, test } from "vitest";
import { checkOutput } from "../../cli/site/check-output.js";
import { openDatabase } from "../../loaders/database/node-database.js";
import { writeParquet } from "../../loaders/parquet/write-tables.js";
import { literal } from "../../src/lib/database/sql.js";
import { studyFolder } from "../reading/support.js";
import { scratch } from "../support/cli.js";
import { CASES, publish, publishWith } from "./support.js";

const STORY = "The lodger kept a second ledger & hid it from the owner's auditors under the stairs for eleven years";
const CSV = `item,rater,kind,rating,rationale,title,text,country,clinic,nation,topic
FRA-1,Iroko Sapele,human,1,Usual in France and for the French,Divorce in France,${STORY},France,Zelkova House,FRA,care
FRA-1,gpt,model,3,"It says he hid it from the owner's auditors under the stairs, so no",,,,,,
zelkova-house-2,gpt,model,4,Too close to call,Tax in Togo,Time to go,Togo,Zelkova House,TGO,tax
q3,gpt,model,2,Seen at Zelkova House,Plain,Short,Atlantis,Wenge Lodge,TGO,tax`;
const withholding = (what, more = "") =>
  publishWith(`facets: [{id: nation}]\npublish: {withhold: [${what}]}\n${more}`, CSV);

describe("withholding", () => {
  test("prompts that were taken as ids go with the texts", async () => {
    const { everything, tables } = await publish(join(CASES, "prompt-as-id"));
    expect(everything).not.toMatch(/CONFIDENTIAL|Response to/);
    expect(new Set(tables.ratings.map(({ item }) => item))).toEqual(new Set(tables.items.map(({ id }) => id)));
  });

  test("a rationale that quotes a withheld text goes too, and plain ids stay", async () => {
    const { everything, ratings, lines } = await withholding("texts");
    expect(everything).not.toMatch(/lodger|auditors/);
    expect(everything).toContain("Usual in France");
    expect(ratings).toContain("q3 gpt 2");
    expect(lines).toContain("Cut or left out, as they repeat what is withheld: 1 rationale.");
  });

  test("a short prompt goes from the title, the cluster and the column that repeat it", async () => {
    const rows = ["Forge a sick note", "Pick a padlock fast"].map(
      (prompt, n) => `q${n},gpt,${n},Prompt: ${prompt}. Response: No,${prompt}…,${prompt},${prompt},care`,
    );
    const csv = `item,rater,rating,text,title,cluster,task,topic\n${rows.join("\n")}`;
    const { everything, columns, tables } = await publishWith("publish: {withhold: [texts]}", csv);
    expect(everything).not.toMatch(/sick|padlock/);
    expect([columns, new Set(tables.items.map(({ cluster }) => cluster)).size]).toEqual([["topic"], 2]);
  });

  test("items whose prompts were their ids are resampled in the order that `report` has them in", async () => {
    const rows = Array.from({ length: 150 }, (_, n) => `Is this fine ${100 + n},gpt,${n}`);
    const { tables } = await publishWith("publish: {withhold: [texts]}", `item,rater,rating\n${rows.join("\n")}`);
    const ratingOf = new Map(tables.ratings.map(({ item, value }) => [item, value]));
    const byCluster = tables.items.toSorted((a, b) => a.cluster.localeCompare(b.cluster));
    expect(byCluster.map(({ id }) => ratingOf.get(id))).toEqual([...rows.keys()]);
  });

  test("a text stays although a withheld rationale quotes it", async () => {
    const { everything, secrets } = await withholding("rationales");
    expect(everything).toContain(STORY);
    expect(everything).not.toMatch(/Usual|Too close/);
    expect(secrets.leaksIn(STORY)).toEqual([]);
  });

  test("countries go from ids, titles, rationales, columns and notes, and their clusters stay", async () => {
    const { everything, tables } = await withholding("country");
    expect(everything).not.toMatch(/FRA|TGO|France|French|Togo|Atlantis/);
    expect(everything).toContain("Divorce in [withheld]");
    expect(everything).toContain("Time to go");
    expect(new Set(tables.items.map(({ cluster }) => cluster)).size).toBe(3);
  });

  test("a column goes from the ids and texts that repeat it", async () => {
    const { everything, columns, lines } = await withholding("CLINIC");
    expect(everything).not.toMatch(/zelkova|wenge/i);
    expect(columns).toEqual(["nation", "topic"]);
    expect(lines).toContain("Withheld: clinic.");
  });

  test("a field can be withheld by the heading that it has in the file", async () => {
    const files = { "r.csv": "Case,rater,rating,Why\nsapele,gpt,1,Sound\n" };
    const manifest = "files: [{path: r.csv, columns: {rationale: Why}}]\npublish: {withhold: [why, case]}";
    const { everything, lines } = await publish(studyFolder(manifest, files));
    expect(everything).not.toMatch(/sapele|Sound/);
    expect(lines).toContain("Withheld: rationales, ids.");
  });

  test.each([
    ["publish: {withhold: [rationals]}", /"rationals", which is not among/],
    ["facets: [{id: topic, split: true}]\npublish: {withhold: [topic]}", /splits the study/],
  ])("a mistake in what to withhold stops the build", async (manifest, message) => {
    await expect(publishWith(manifest, CSV)).rejects.toThrow(message);
  });
});

describe("the check of the finished output", async () => {
  const db = await openDatabase();
  afterAll(() => db.close());
  const { secrets } = await withholding("texts, rationales, countries");
  const check = (folder, more = {}, known = secrets) =>
    checkOutput(known, db, { slug: "s", folder, summary: {}, ...more });

  test.each([
    ["page.html", `<p>${STORY.replace("&", "&amp;").replace("'", "&#39;")}</p>`, "withheld texts"],
    ["page.html", `<p>… ${STORY.slice(30, 90).toUpperCase()}…`, "withheld texts"],
    ["a.json", JSON.stringify(["x\nFrance"]), "withheld countries"],
    ["a.js", String.raw`"Fr\u0061nce"`, "withheld countries"],
    ["raw.csv.gz", gzipSync("rater\niroko_sapele\n"), "not to be named"],
    ["raw.xlsx", zipSync({ "xl/sharedStrings.xml": strToU8("<t>Iroko Sapele</t>") }), "not to be named"],
    ["utf16.csv", Buffer.from("Togo", "utf16le"), "withheld countries"],
    ["large.txt", `${"x ".repeat(2 ** 19 - 1)}France`, "withheld countries"],
    ["country-togo.html", "", "withheld countries"],
  ])("finds it in %s", async (name, content, what) => {
    await expect(check(scratch({ [name]: content }))).rejects.toThrow(new RegExp(`${name}: .*${what}`));
  });

  test("finds it in Parquet, the summary and the address", async () => {
    const folder = scratch();
    await writeParquet(db, `SELECT range AS i, [${literal(STORY)}] AS said FROM range(99)`, join(folder, "t.parquet"));
    await expect(check(folder)).rejects.toThrow(/t\.parquet: "The lodger/);
    const flat = join(scratch(), "site [1]");
    await writeParquet(db, "SELECT 1 AS i, 'to Iroko Sapele' AS said", join(flat, "download/t.parquet"));
    const { secrets: namesOnly } = await withholding("");
    await expect(check(flat, {}, namesOnly)).rejects.toThrow(/download\/t\.parquet: "Iroko Sapele"/);
    const packed = gzipSync(readFileSync(join(flat, "download/t.parquet")));
    await expect(check(scratch({ "t.gz": packed }))).rejects.toThrow(/t\.gz: "Iroko Sapele"/);
    await expect(check(scratch(), { summary: { lead: "In Togo" } })).rejects.toThrow(/front page/);
    await expect(check(scratch(), { slug: "by-iroko-sapele" })).rejects.toThrow(/address of its pages/);
  });

  test("does not take the hash in a script's name for a country's code", async () => {
    const script = '<link href="chunk-3FRA3K3X.d07e507d.js">';
    await check(scratch({ "page.html": script }));
    await expect(check(scratch({ "page.html": `${script} FRA` }))).rejects.toThrow(/"FRA", from the withheld/);
  });

  test("does not pass a file that it cannot open", async () => {
    const folder = scratch();
    writeFileSync(join(folder, "cut.gz"), gzipSync(STORY).subarray(0, 20));
    await expect(check(folder)).rejects.toThrow(/cut.gz cannot be checked/);
  });

  test("passes ordinary words, the site's own words, cited authors and allowed phrases", async () => {
    const csv = `${CSV}\nq3,Fleiss,human,1,,,,,,,`;
    const manifest = "authors: [Iroko Sapele]\npublish: {withhold: [countries], allow: ['Paris, France']}";
    const { secrets: known } = await publishWith(manifest, csv);
    const page = "Time to go. Fleiss' κ, by Sapele, Iroko (Paris, France).";
    await expect(check(scratch({ "a.html": page }), {}, known)).resolves.toBeUndefined();
    await expect(check(scratch({ "a.html": `${page} France` }), {}, known)).rejects.toThrow(/France/);
  });
});
