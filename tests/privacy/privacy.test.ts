import { join } from "node:path";
import { expect, test } from "vitest";
import { loadStudy } from "../../loaders/load-study.js";
import { NameScrubber } from "../../loaders/privacy/names.js";
import { prepareForPublishing } from "../../loaders/privacy/publish.js";
import { contents, studyFolder } from "../reading/support.js";
import { scratch } from "../support/cli.js";

async function publish(path) {
  const study = await loadStudy(path, { log() {} });
  const lines = (await prepareForPublishing(study)).join("\n");
  const result = await contents(study);
  study.db.close();
  return { ...result, lines, everything: JSON.stringify([result, study.manifest]) };
}

const bare = (csv) => publish(join(scratch({ "r.csv": csv }), "r.csv"));
const withManifest = (manifest) =>
  publish(studyFolder(`files: [{path: r.csv, columns: {rationale: Why}}]\n${manifest}`, { "r.csv": CSV }));

// The raters are named after trees, so that any trace of them is easy to find.
const CSV = `item,rater,kind,rating,Why,text,author,Checked by,country,use
q1,Maple Spruce,human,1,I agree with LARCH,Human oversight; mail maple@example.org,,,France,law
q1,larch@example.org,human,2,"Spruce, Maple is wrong",,,,,
q1,gpt,model,3,Sound,,,,,
by-maple,gpt,model,4,,Written by Maple Spruce,Maple Spruce,Willow,Atlantis,art`;

test("people's names and addresses are gone from every table, and their ratings stay theirs", async () => {
  const { everything, tables, lines } = await withManifest(
    "raters: [{id: Maple Spruce, name: Dr Spruce, family: Spruce}]",
  );
  expect(everything).not.toMatch(/maple|spruce|larch|willow|@/i);
  expect(tables.raters.map(({ id, kind }) => `${id} ${kind}`)).toEqual([
    "person-1 human",
    "person-2 human",
    "gpt model",
  ]);
  const [first, second] = [1, 2].map((value) => tables.ratings.find((rating) => rating.value === value));
  const nameOf = ({ rater }) => tables.raters.find(({ id }) => id === rater).name;
  expect(first.rationale).toBe(`I agree with ${nameOf(second)}`);
  expect(second.rationale).toBe(`${nameOf(first)} is wrong`);
  const written = tables.items.find(({ author }) => author === first.rater);
  expect(tables.ratings.find(({ value }) => value === 4).item).toBe(written.id);
  expect(tables.facets.filter(({ item }) => item === written.id).map(({ value }) => value)).toEqual([
    "Person 3",
    "art",
  ]);
  expect(everything).toContain("Human oversight; mail [e-mail address]");
  expect(lines).toMatch(
    /makes public 4 ratings of 2 items, with 2 texts and 3 rationales[\s\S]*Under pseudonyms: 2 raters/,
  );
});

test("addresses do not leak from a file without kinds, and distinct values stay distinct", async () => {
  const { everything, tables } = await bare(
    "item,rater,rating,contact\na@example.org,rater-1@example.org,1,x@example.org\nb@example.org,gpt,2,y@example.org\n",
  );
  expect(everything).not.toContain("@");
  expect(tables.raters.map(({ id }) => id)).toEqual(["person-1", "gpt"]);
  expect(new Set(tables.facets.map(({ value }) => value)).size).toBe(2);
  expect(new Set(tables.ratings.map(({ item }) => item))).toEqual(new Set(tables.items.map(({ id }) => id)));
  expect(tables.items).toHaveLength(2);
});

test("an annotator of no stated kind is not named", async () => {
  const { everything } = await bare("item,Annotator,rating\na,Maple,1\na,Larch,2\n");
  expect(everything).not.toMatch(/maple|larch/i);
});

test("a column of test names or of users' prompts is not taken for people", async () => {
  const { tables } = await bare(
    "item,rater,kind,rating,name,text\na,h,human,1,Data Rights,Rights\nb,h,human,2,Oversight,x\n",
  );
  expect(tables.facets.map(({ value }) => value)).toEqual(["Data Rights", "Oversight"]);
  expect(tables.items[0].text).toBe("Rights");
});

test("pseudonyms do not merge raters who already have such ids", async () => {
  const { ratings } = await bare(
    "item,rater,kind,rating\na,person-1,model,1\na,person-3,human,2\na,person-2,human,3\n",
  );
  expect(ratings[0]).toBe("a person-1 1");
  expect(new Set(ratings.map((rating) => rating.split(" ")[1])).size).toBe(3);
});

test("a manifest can publish names", async () => {
  const { ratings, lines } = await withManifest("publish: {humanNames: true}");
  expect(ratings).toContain("q1 Maple Spruce 1");
  expect(lines).toContain('People, by their names in the data: "larch@example.org", "Maple Spruce"');
});

test("texts, columns and countries can be withheld, by field or by column name", async () => {
  const { everything, tables, lines } = await withManifest("publish: {withhold: [texts, why, USE, country]}");
  expect(everything).not.toMatch(/oversight|Sound|"law"|FRA|Atlantis/);
  expect(tables.ratings).toHaveLength(4);
  expect(new Set(tables.items.map(({ cluster }) => cluster)).size).toBe(2);
  expect(lines).toContain("Withheld: texts, rationales, countries, use.");
});

test.each([
  ["publish: {withhold: [rationals]}", /"rationals", which is not among/],
  ["facets: [{id: use, split: true}]\npublish: {withhold: [use]}", /splits the study/],
])("a mistake in what to withhold stops the build", async (manifest, message) => {
  await expect(withManifest(manifest)).rejects.toThrow(message);
});

test("ordinary words survive, and names are found without accents or spaces", () => {
  const people = [["will"], ["human_2"], ["A"], ["Érable"], ["楓樹"]].map((known, n) => ({
    id: "",
    name: `P${n}`,
    known,
  }));
  const scrubbed = new NameScrubber(people).scrub("A human will ask Will, ERABLE and 請楓樹看 at 2 about Willow.");
  expect(scrubbed).toBe("A human will ask P0, P3 and 請P4看 at 2 about Willow.");
});
