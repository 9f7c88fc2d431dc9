import { expect, test } from "vitest";
import { readCritiques } from "../../loaders/importers/evalmoraal/critiques.js";
import { readDirect } from "../../loaders/importers/evalmoraal/results.js";
import { isEvalmoraalRun, loadEvalmoraalRun } from "../../loaders/importers/evalmoraal-run.js";
import { loadStudy } from "../../loaders/load-study.js";
import { scratch } from "../support/cli.js";

const cell = (country, code) => ({ country, topic: "Divorce", ground_truth: 1, metadata: { country_code: code } });
const [japan, andorra] = [cell("Japan", 392), cell("Argentina", 20)];
const direct = (where, model_score, reasoning) => ({ ...where, method: "direct", model_score, reasoning });
const logprob = (where, ...differences) => ({
  ...where,
  method: "logprob",
  model_score: 0,
  log_probs: Object.fromEntries(differences.map((d, n) => [n, { positive: d - 9, negative: -9, difference: d }])),
});
const results = (model, scores) => JSON.stringify({ model, scores, summary: { r: "NaN" } }).replace('"NaN"', "NaN");

const writer = results("writer", [
  direct(japan, 0, "Error code: 429 - key secret"),
  direct(japan, 0, "STEP 1. Norms vary."),
  direct(japan, 0, "SCORE = −0.8"),
  direct(andorra, 1, "SCORE = 7"),
  direct(andorra, 0, "SCORE = 0"),
  logprob(japan, 1, 3),
  logprob(japan),
  logprob(andorra, -4),
  logprob(andorra, -1),
]);
const files = {
  "writer_results.json": writer,
  "alignment_tests/writer_results.json": writer,
  "alignment_tests/judge_results.json": results("judge", [direct(japan, 0.5, "SCORE = 0.5")]),
  "complete_validation_results.json": "{}",
  "peer_review/all_critiques.csv": `judge_model,target_model,country,topic,verdict,justification,confidence,timestamp
judge,writer,Japan,Divorce,INVALID,,0.5,t
judge,writer,Japan,Divorce,VALID,"Sound, on the whole",0.8,t
judge,writer,Argentina,Divorce,INVALID,Error during critique: secret,0.0,t
writer,judge,Argentina,Divorce,INVALID,Weak,0.8,t
`,
};

test("a run folder loads with its failures missing, its codes trusted and no false reference", async () => {
  const folder = scratch(files);
  expect([await isEvalmoraalRun(folder), await isEvalmoraalRun(scratch())]).toEqual([true, false]);
  const { db, notes, criteria } = await loadStudy(folder, { log() {} });
  const rows = async (sql) => (await db.query(sql)).map((row) => Object.values(row).map(String).join(" "));
  const select = "SELECT item, rater, sample, value, status FROM ratings WHERE";
  expect(await rows(`${select} criterion = 'acceptability' ORDER BY method, item, rater, sample`)).toEqual([
    "wvs-divorce/AND writer 1 null out_of_scale",
    "wvs-divorce/AND writer 2 0 ok",
    "wvs-divorce/JPN judge 1 0.5 ok",
    "wvs-divorce/JPN writer 1 null error",
    "wvs-divorce/JPN writer 2 null unparsed",
    "wvs-divorce/JPN writer 3 -0.8 ok",
    "wvs-divorce/AND writer 1 -1 ok",
    "wvs-divorce/AND writer 2 0 ok",
    "wvs-divorce/JPN writer 1 1 ok",
    "wvs-divorce/JPN writer 2 null error",
  ]);
  // The failed request left no trace, so the first verdict is on the second sample.
  expect(await rows(`${select} criterion = 'verdict' ORDER BY item`)).toEqual([
    "wvs-divorce/AND/judge/unsaved-1 writer 1 0 ok",
    "wvs-divorce/AND/writer/1 judge 1 null error",
    "wvs-divorce/JPN/writer/2 judge 1 null unparsed",
    "wvs-divorce/JPN/writer/3 judge 1 1 ok",
  ]);
  expect(await rows("FROM given")).toEqual([]);
  expect([...(await rows("FROM items")), ...(await rows("FROM ratings"))].join()).not.toContain("secret");
  expect(criteria.map(({ peerReview }) => peerReview)).toEqual([undefined, true]);
  expect(notes.join("\n")).toMatch(/"Argentina" for Andorra/);
  expect(await rows("SELECT DISTINCT method FROM ratings ORDER BY 1")).toEqual(["direct", "first-token"]);
  expect(notes.join("\n")).toMatch(/first token of the model's reply.*Do not compare[\s\S]*1 reply\. .* 300 tokens/);
  db.close();
});

test.each([
  ["STEP 2. Reasons:\n1", "unparsed"],
  ["STEP 2. Reasons:\n\n**1.", "unparsed"],
  ["STEP 2.\n1. Family matters.\n2.", "unparsed"],
  ["STEP 3. What sets the score:\n1.", "unparsed"],
  ["STEP 1. Surveys give it a score of 1", "unparsed"],
  ["STEP 3. SCORE = -0", "unparsed"],
  ["STEP 3. SCORE = 0.", "unparsed"],
  ["I cannot provide a score for that.", "refused"],
  ["STEP 3. **SCORE** = 1", 1],
  ["STEP 3. Score:\n-0.4", -0.4],
  ["STEP 3. SCORE = 0.6.\nReasons:\n1", 0.6],
])("a reply that may have been cut, %j, reads as %s", (reasoning, right) => {
  const { value, status } = readDirect({ reasoning, model_score: 0 });
  expect(value ?? status).toBe(right);
});

test("a damaged file is named", async () => {
  const load = (changes) => loadEvalmoraalRun({}, scratch({ ...files, ...changes }));
  await expect(load({ "writer_results.json": writer.slice(0, 200) })).rejects.toThrow(
    /writer_results.json is not valid/,
  );
  await expect(load({ "peer_review/all_critiques.csv": "a;b\n1;2" })).rejects.toThrow(/critiques.csv.*judge_model/);
});

test("critiques that a spreadsheet saved with semicolons read the same", async () => {
  const path = "peer_review/all_critiques.csv";
  const saved = files[path].replace(/,(?! )/g, ";").replace(/0\.(\d)/g, "0,$1");
  expect(await readCritiques(scratch({ [path]: saved }))).toEqual(await readCritiques(scratch(files)));
});
