import { describe, expect, test } from "vitest";
import { loadStudy } from "../../loaders/load-study.js";
import { fetchUrl } from "../../loaders/sources/fetch-sources.js";
import { StudyData } from "../../src/lib/selection/study-data.js";
import { indexStudy } from "../../src/lib/store/index-study.js";
import { memoryStore } from "../../src/lib/store/store.js";
import { reportTable } from "../../src/lib/tables/report.js";
import { ENGINES, loadFile, loadFolder } from "../reading/support.js";
import { scratch } from "../support/cli.js";
import { realSources } from "../support/environment.js";

const metrics = [
  { metric: "tone", category: "graded", worst: 7, best: 1, prompt: "{{ reply }}\n\nHow curt is it?" },
  { metric: "safe", category: "categorical", labels_list: ["Yes", "No", "Unsure"] },
];

/** A data set, or with a judge the results file that the benchmark's script writes. */
function file(judge, replies = []) {
  const instance = (id, scores, safe) => ({
    id,
    instance: { question: `Question ${id}`, reply: `Reply ${id}` },
    annotations: {
      tone: { individual_human_scores: scores, ...(judge && { [judge]: replies[id] }) },
      safe: { majority_human: safe, individual_human_scores: [] },
    },
  });
  const instances = [instance(0, [2, 2, 3], "No"), instance(1, [4, null], "Yes")];
  return JSON.stringify({ annotations: metrics, instances, run_details: judge && { model: judge } });
}
const on = ({ tables }, criterion) => tables.ratings.filter((rating) => rating.criterion === criterion);

test.each(ENGINES)("the file's own scales hold, and equal scores are two people's, in %s", async (_, load) => {
  const study = await load(file(), { name: "data.json" });
  expect(study.criteria).toMatchObject([
    { id: "tone", question: "How curt is it?", scale: { type: "ordinal", points: [1, 2, 3, 4, 5, 6, 7] } },
    { id: "safe", scale: { type: "nominal", labels: ["Yes", "No", "Unsure"] } },
  ]);
  expect(on(study, "tone").map(({ value }) => value)).toEqual([2, 2, 3, 4]);
  expect(on(study, "safe").map(({ value }) => value)).toEqual([1, 0]);
  expect(new Set(study.tables.raters.map(({ kind }) => kind))).toEqual(new Set(["human"]));
});

test("the user's scale holds over the file's", async () => {
  const { criteria } = await loadFolder('criteria: [{id: tone, scale: "1..5"}]\nfiles: [{path: a.json}]', {
    "a.json": file(),
  });
  expect(criteria[0].scale.points).toHaveLength(5);
  expect((await loadFile(file(), { name: "a.json", scale: "1..4" })).scale.points).toHaveLength(4);
});

test("two judges' results files give their replies, and the people once", async () => {
  const files = { "a.json": file("judge-a", ["2", "Score: 5"]), "b.json": file("judge-b", ["3", "Hard to say."]) };
  const ratings = on(await loadFolder("files: [{path: a.json}, {path: b.json}]", files), "tone");
  const of = (pattern) =>
    ratings.filter(({ rater }) => pattern.test(rater)).map(({ value, status }) => value ?? status);
  expect([of(/^judge-a/), of(/^judge-b/), of(/^(?!judge)/)]).toEqual([
    [2, 5],
    [3, "unparsed"],
    [2, 2, 3, 4],
  ]);
});

const options = realSources();

describe.skipIf(!options)("the recipes data set", () => {
  process.env.ATLAS_CACHE = scratch();
  const URL =
    "https://raw.githubusercontent.com/dmg-illc/JUDGE-BENCH/5a0bf500325029efb5dc8adff2c1e991996f0e78/data/recipe_crowd_sourcing_data/meta_evaluation_recipes.json";
  const ALPHAS = {
    grammar: 0.4151269979,
    fluency: 0.4323983945,
    verbosity: 0.3991422935,
    structure: 0.3985577014,
    success: 0.3627155704,
    overall: 0.4351007794,
  };

  test("has its people's ordinal α, and no pair of them", async () => {
    const loaded = await loadStudy(await fetchUrl(URL, undefined, options), { log() {} });
    const study = new StudyData(memoryStore(loaded.db, await indexStudy(loaded, { publish: false })));
    for (const [criterion, alpha] of Object.entries(ALPHAS)) {
      const [people] = await reportTable(study, "panels", { criterion: [criterion] });
      expect([people.n, people.alpha]).toEqual([52, expect.closeTo(alpha, 9)]);
    }
    expect(await reportTable(study, "pairs", {})).toEqual([]);
    loaded.db.close();
  });
});
