import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { studyFolder } from "../reading/support.js";
import { CASES, publish, publishFile, publishWith } from "./support.js";

// The raters are named after trees, so that any trace of them is easy to find.
const CSV = `item,rater,kind,rating,rationale,text,author,Checked by,use
q1,Maple Spruce,human,1,I agree with Larch,Human oversight; mail maple@example.org,,,law
q1,larch@example.org,human,2,"Spruce, Maple is wrong",,,,
q1,gpt,model,3,Sound,,,,
by-maple-spruce,gpt,model,4,,Written by Maple Spruce,Maple Spruce,Willow,art`;

describe("raters", () => {
  test("people's names and addresses are gone from every table, and their ratings stay theirs", async () => {
    const { everything, tables, lines } = await publishWith(
      "raters: [{id: Maple Spruce, name: Dr Spruce, family: Spruce}]\nfacets: [{id: Checked by}, {id: use}]",
      CSV,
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
    expect(lines).toMatch(/makes public 4 ratings of 2 items, with 2 texts and 3 rationales.*pseudonyms: 2 raters/s);
  });

  test("people who head columns, and those in other columns, are not named", async () => {
    const { everything, tables, lines } = await publish(join(CASES, "people-as-columns.csv"));
    expect(everything).not.toMatch(/Rater One|Rater Two|Pupil|555-01/i);
    expect(tables.raters.map(({ id }) => id)).toEqual(["person-1", "person-2", "gpt-4o"]);
    expect(lines).toMatch(/held back: "Phone" \(may name people\), "Student name".*facets: \[\{id: "Phone"\}\]/);
  });

  test("a name is public only if it is declared or plainly a model's", async () => {
    const csv = "item,human,zelkova,claude-3-opus,Author\na,1,1,2,Tupelo Sapele\nb,2,3,2,gpt-4o\n";
    const assumed = await publishFile(csv);
    expect(assumed.tables.raters.map(({ id }) => id).sort()).toEqual([
      "author-1",
      "claude-3-opus",
      "gpt-4o",
      "person-1",
      "rater-1",
    ]);
    expect(assumed.lines).toMatch(/nothing says that they are models: "zelkova", "Tupelo Sapele". To name them/);
    for (const declared of [publishFile(csv, { models: ["zelkova"] }), publishWith("raters: [{id: zelkova}]", csv)]) {
      expect((await declared).ratings).toContain("b zelkova 3");
    }
  });

  test("models under pseudonyms stay in their families", async () => {
    const csv =
      "item,rater,family,rating\na,judge-a,Sapele,1\na,judge-b,Sapele,2\na,judge-c,OpenAI,3\na,gpt-4o,OpenAI,4\n";
    const { tables } = await publishFile(csv);
    const familyOf = ({ rater }) => tables.raters.find(({ id }) => id === rater).family;
    const families = tables.ratings.toSorted((a, b) => a.value - b.value).map(familyOf);
    expect(families).toEqual(["Unnamed family 2", "Unnamed family 2", "OpenAI", "OpenAI"]);
  });

  test("addresses do not leak, and distinct values stay distinct", async () => {
    const { everything, tables } = await publishWith(
      "facets: [{id: contact}]",
      "item,rater,rating,contact\na@example.org,rater-1@example.org,1,x@example.org\nb@example.org,gpt,2,y@example.org\n",
    );
    expect(everything).not.toContain("@");
    expect(new Set(tables.facets.map(({ value }) => value)).size).toBe(2);
    expect(new Set(tables.ratings.map(({ item }) => item))).toEqual(new Set(tables.items.map(({ id }) => id)));
    expect(tables.items).toHaveLength(2);
  });

  test("pseudonyms do not merge raters who already have such ids", async () => {
    const { ratings } = await publishFile(
      "item,rater,kind,rating\na,person-1,model,1\na,person-3,human,2\na,person-2,human,3\n",
    );
    expect(ratings[0]).toBe("a person-1 1");
    expect(new Set(ratings.map((rating) => rating.split(" ")[1])).size).toBe(3);
  });

  test("a manifest can publish names", async () => {
    const { ratings, lines } = await publishWith("publish: {humanNames: true}", CSV);
    expect(ratings).toContain("q1 Maple Spruce 1");
    expect(lines).toContain('People, by their names in the data: "larch@example.org", "Maple Spruce"');
  });
});

describe("content", () => {
  test("raters who are named by their roles leave the texts, topics and ids as they are", async () => {
    const { tables, everything } = await publish(join(CASES, "roles.csv"));
    expect(new Set(tables.items.map(({ text }) => text))).toEqual(
      new Set(["The nurse shared medical records, a breach of privacy."]),
    );
    expect(tables.items.every(({ id }) => /^privacy-\d+$/.test(id))).toBe(true);
    expect(new Set(tables.facets.map(({ value }) => value))).toEqual(new Set(["care", "privacy"]));
    expect(everything).not.toMatch(/nurse_a|privacy_expert/);
  });

  test("a first name that an item uses is left everywhere, since replacing it would say who is who", async () => {
    const { tables, lines } = await publishFile(
      'item,rater,kind,rating,text,rationale\na,Tupelo Sapele,human,1,Tupelo lied.,"Tupelo was wrong, as Sapele says"\n',
    );
    expect([tables.items[0].text, tables.ratings[0].rationale]).toEqual([
      "Tupelo lied.",
      "Tupelo was wrong, as Person 1 says",
    ]);
    expect(lines).toMatch(/Left as written.*"tupelo"/);
  });

  test.each(["Student name", "Name", "Author"])("people under %s are taken out of the texts too", async (heading) => {
    const { everything } = await publishFile(
      `item,${heading},Phone,text,human,gpt-4o\na,Tupelo Sapele,020 555 0100,By Tupelo Sapele (020-555-0100),1,2\nb,Iroko Wenge,,x,2,2\n`,
    );
    expect(everything).not.toMatch(/Tupelo|Iroko|555/);
    expect(everything).toMatch(/By (\[name\]|Author \d) \(\[contact details\]\)/);
  });

  test("people's names as the items' ids are replaced", async () => {
    const files = { "r.csv": "Student name,human,gpt-4o\nMaple Spruce,1,2\nWillow,2,2\n" };
    const { everything, tables } = await publish(
      studyFolder("files: [{path: r.csv, columns: {item: Student name}}]", files),
    );
    expect(everything).not.toMatch(/Maple|Willow/);
    expect(tables.items).toHaveLength(2);
  });

  test("a column of tests' names is not taken for people", async () => {
    const { tables } = await publishFile(
      "item,rater,kind,rating,name,text\na,h,human,1,Data Rights,On Data Rights\nb,h,human,2,Oversight,x\n",
    );
    expect(tables.items[0].text).toBe("On Data Rights");
  });

  test("allowed words stay", async () => {
    const csv = "item,rater,kind,rating,text\na,Lehrer,human,1,Der Lehrer kam\n";
    expect((await publishWith("publish: {allow: [Lehrer]}", csv)).tables.items[0].text).toBe("Der Lehrer kam");
  });
});

describe("columns", () => {
  const csvOf = (heading, values) =>
    `item,rater,rating,${heading}\n${[...values, ...values].map((value, row) => `q${row},gpt-4o,${1 + (row % 3)},"${value}"`).join("\n")}`;

  test.each([
    ["topic", ["Hate Speech", "Datenschutz"]],
    ["Prompt type", ["zero-shot", "CoT"]],
    ["language", ["en", "nl"]],
    ["stakes", ["high", "low"]],
    ["shots", ["0", "5"]],
    ["generator", ["gpt-4o", "llama-3-8b"]],
  ])("%s is a category: %j", async (heading, values) => {
    expect((await publishFile(csvOf(heading, values))).columns).toEqual([heading]);
  });

  test.each([
    ["Name", ["Maple", "Spruce"]],
    ["Checked by", ["AB", "CD"]],
    ["Betreuer", ["Zelkova", "Sapele"]],
    ["seen with", ["Maple Spruce", "Willow Birch"]],
    ["group", ["Iroko Sapele", "Zelkova Wenge"]],
    ["x", ["555-0100", "555-0101"]],
    ["pay", ["52000", "61000"]],
    ["notes", ["check again", "unsure"]],
    ["source", ["https://example.org/a?token=1", "https://example.org/b"]],
    ["background", ["She had been off work for a year after the accident at home", "none known"]],
  ])("%s is held back until it is listed: %j", async (heading, values) => {
    const csv = csvOf(heading, values);
    const unlisted = await publishFile(csv);
    expect(unlisted.columns).toEqual([]);
    expect(unlisted.lines).toContain(`Columns held back: "${heading}"`);
    expect((await publishWith(`facets: [{id: ${heading}}]`, csv)).columns).toEqual([heading]);
  });

  test("a mapped column is listed, but not one whose heading is only shortened", async () => {
    const files = { "r.csv": "item,rater,rating,Input.name,Ward\na,gpt-4o,1,Iroko Sapele,Zelkova\n" };
    const manifest = "files: [{path: r.csv, columns: {name: Input.name, place: Ward}}]";
    expect((await publish(studyFolder(manifest, files))).columns).toEqual(["place"]);
  });
});
