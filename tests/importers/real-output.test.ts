import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ENGINES, loadFile, loadFolder } from "../reading/support.js";

const fixture = (path) => readFileSync(new URL(`../fixtures/importers/${path}`, import.meta.url));

/** Each file is a name, or a name and further settings. */
function loadTogether(tool, ...files) {
  const entries = files.map((file) => [file].flat());
  const listed = entries.map(([name, more = ""]) => `  - {path: ${name}, ${more}}\n`);
  const contents = Object.fromEntries(entries.map(([name]) => [name, fixture(`${tool}/${name}`)]));
  return loadFolder(`files:\n${listed.join("")}`, contents);
}
const values = ({ tables }, keep) => tables.ratings.filter(keep).map(({ value }) => value);

describe("several Inspect logs of one task and model", () => {
  test("two runs stay two, even where a response is the same", async () => {
    const study = await loadTogether("inspect", "first.eval", "second.eval");
    expect(values(study, ({ item }) => !item.endsWith("/run-2"))).toEqual([1, 1, 0, 1]);
    expect(values(study, ({ item }) => item.endsWith("/run-2"))).toEqual([1, 0, 0, 0]);
    expect(new Set(study.tables.items.map(({ cluster }) => cluster)).size).toBe(4);
    expect(study.warnings).toEqual([]);
  });

  test("set tells the runs apart, as a facet or as their author", async () => {
    const { tables } = await loadTogether(
      "inspect",
      ["first.eval", "set: {persona: kind, author: one}"],
      ["second.eval", "set: {persona: curt, author: two}"],
    );
    expect(tables.facets.filter(({ value }) => value === "curt")).toHaveLength(4);
    expect(tables.items.filter(({ author }) => author === "two")).toHaveLength(4);
  });

  test("a log that another judge scored again rates the same items", async () => {
    const study = await loadTogether("inspect", "second.eval", "first.eval", "rescored.eval");
    expect(study.tables.items).toHaveLength(8);
    expect(study.ratings.filter((rating) => rating.startsWith("norms/2/mockllm/writer/run-2"))).toEqual([
      "norms/2/mockllm/writer/run-2 mockllm/judge-a 1",
      "norms/2/mockllm/writer/run-2 mockllm/judge-b 0",
    ]);
  });

  test("the same judge again gives a whole second sample, and a copy gives nothing", async () => {
    const study = await loadTogether("inspect", "first.eval", "rescored-same-judge.eval", "first.eval");
    expect(values(study, ({ sample }) => sample === "1")).toEqual([1, 1, 0, 1]);
    expect(values(study, ({ sample }) => sample !== "1")).toEqual([1, 1, 1, 1]);
    expect(study.notes.join()).toContain("counted once: 4 ratings");
  });
});

describe("several promptfoo files", () => {
  test.each([
    ["animals.json", 8],
    ["fruit-other-prompt.json", 4],
  ])("%s keeps all its ratings beside fruit.json", async (other, tests) => {
    const [alone, both] = [
      await loadTogether("promptfoo", "fruit.json"),
      await loadTogether("promptfoo", "fruit.json", other),
    ];
    expect([both.tables.items.length, both.ratings.length, both.warnings]).toEqual([8, 16, []]);
    expect(new Set(both.tables.items.map(({ cluster }) => cluster)).size).toBe(tests);
    expect(both.ratings).toEqual(expect.arrayContaining(alone.ratings));
  });

  test("a second judge meets the same responses, in whatever order they were run", async () => {
    const { tables } = await loadTogether("promptfoo", "fruit.json", "fruit-judge-b.json");
    expect([tables.items.length, tables.ratings.length]).toEqual([4, 12]);
    for (const { vars, gradingResult } of JSON.parse(fixture("promptfoo/fruit-judge-b.json")).results.results) {
      const { id } = tables.items.find(({ text }) => text.endsWith(vars.question));
      const given = values({ tables }, ({ item, rater }) => item === id && rater === "judge-b.js");
      expect(given).toEqual([gradingResult.componentResults[0].score]);
    }
  });

  test("another rubric under the same name is another criterion", async () => {
    const text = String(fixture("promptfoo/fruit.json"));
    const files = { "a.json": text, "b.json": text.replaceAll("is kind", "is true") };
    const { criteria } = await loadFolder("files: [{path: a.json}, {path: b.json}]", files);
    expect(criteria.map(({ id }) => id)).toEqual(["kindness", "contains", "kindness 2"]);
  });
});

describe("Label Studio's exports", () => {
  const given = ({ tables }) => ({ ...tables, ratings: tables.ratings.filter(({ status }) => status === "ok") });
  const cases = ENGINES.flatMap(([engine, load]) => ["export.csv", "min.json"].map((name) => [name, engine, load]));

  test.each(cases)("%s gives the study of the full export, in %s", async (name, _, load) => {
    const flat = await load(fixture(`label-studio/${name}`), { name });
    expect(given(flat)).toEqual(given(await loadFile(fixture("label-studio/full.json"), { name: "full.json" })));
    expect(values(flat, ({ criterion, rater }) => criterion === "rating" && rater === "annotator 2")).toEqual([
      1, 3, 3, 4, 4, 2,
    ]);
  });

  test("a CSV that was saved again, with other headings, numbers and a footer, reads the same", async () => {
    const text = String(fixture("label-studio/export.csv"));
    const again = `${text.replace("annotation_id", "Annotation ID").replace(/^(\d+),"(\d)"/gm, "$1.0,$2.0")}Total,,,,,,56\n`;
    expect((await loadFile(again)).tables).toEqual((await loadFile(text)).tables);
  });

  const single = `annotation_id,annotator,id,lead_time,source,text,tone\n1,1,1,2,web,A,calm\n2,1,2,2,chat,B,rude\n`;

  test("where plain columns could each be the rating, it asks, and takes the answer", async () => {
    await expect(loadFile(single)).rejects.toThrow(/could be any of "source", "tone"/);
    const study = await loadFolder("files: [{path: a.csv, format: label-studio, wide: [tone]}]", { "a.csv": single });
    expect([study.criteria.length, study.scale.labels]).toEqual([1, ["calm", "rude"]]);
  });

  test("a manifest that maps the columns itself reads them as they stand", async () => {
    const entry = "{path: a.csv, columns: {item: id, rater: annotator, rating: tone}}";
    expect((await loadFolder(`files: [${entry}]`, { "a.csv": single })).ratings).toEqual(["1 1 0", "2 1 1"]);
  });

  test("task 1 of two projects is two items, and annotator 1 of two servers can be two people", async () => {
    const one = single.replace("tone", "label");
    const files = {
      "a.csv": one,
      "b.csv": one.replace(",A,", ",C,").replace(",B,", ",D,"),
      "c.csv": one.replace("calm", "rude"),
    };
    const listed = "files: [{path: a.csv}, {path: b.csv}, {path: c.csv, set: {rater: second}}]";
    expect((await loadFolder(listed, files)).ratings).toEqual([
      "1 annotator 1 0",
      "1 second 1",
      "1/run-2 annotator 1 0",
      "2 annotator 1 1",
      "2 second 1",
      "2/run-2 annotator 1 1",
    ]);
  });
});
