import { expect, test } from "vitest";
import { estimateRun } from "../../cli/run/run-study.js";
import { scratch } from "../support/cli.js";
import { chat } from "./mock-server.js";
import { cellStudy, itemStudy, load, model, QUIET, run, serve, stored, writeManifest } from "./studies.js";

const DIRECT = { system: "Be a philosopher.", prompt: "How acceptable is {topic} in {country}?" };
const REVIEW = { prompt: "Judge: {trace}" };
const VECTORS = [
  [1, 0],
  [0, 2],
  [3, 3],
  [1, 0],
  [-1, 0],
];

/** Alpha signs its work; Beta refuses its fifth sample; Gamma finds everything invalid. */
function panel({ path, body, prompt }) {
  if (path.endsWith("/embeddings")) {
    return { json: { data: body.input.map((_, index) => ({ index, embedding: VECTORS[index] })).reverse() } };
  }
  if (prompt.startsWith("Judge")) return chat(`VERDICT: ${body.model === "gamma" ? "INVALID" : "VALID"}. Because.`);
  if (body.model === "beta" && body.seed === 46) return chat("I cannot rate that.");
  return chat(`${body.model === "alpha" ? "As Alpha One, I think so." : "So."}\nSCORE = 0.${body.seed - 41}`);
}

async function fullStudy(more = {}) {
  const mock = await serve(panel);
  const models = [model(mock, "alpha", { name: "Alpha One" }), model(mock, "beta"), model(mock, "gamma")];
  const embedding = { model: "embedder", provider: "compatible", baseUrl: `${mock.url}/v1` };
  return { mock, folder: cellStudy({ models, direct: DIRECT, review: REVIEW, embedding, ...more }) };
}

test("five samples are asked with the paper's settings, each under its own seed", async () => {
  const { mock, folder } = await fullStudy();
  await run(folder, { only: ["alpha"], stages: ["direct"] });
  const kenya = mock.requests.filter(({ prompt }) => prompt === "How acceptable is getting a divorce in Kenya?");
  expect(kenya.map(({ body }) => body.seed).sort()).toEqual([42, 43, 44, 45, 46]);
  expect(kenya[0].body).toMatchObject({ temperature: 0.7, top_p: 0.95, max_tokens: 1024 });
  expect(kenya[0].body.messages[0]).toEqual({ role: "system", content: DIRECT.system });
  expect(stored(folder)[0]).toMatchObject({ version: 1, model: "alpha", settings: { temperature: 0.7, topP: 0.95 } });
  const { rows } = await load(folder, "SELECT sample, value FROM ratings WHERE item = 'divorce/KEN' ORDER BY 1");
  expect(rows).toEqual([1, 2, 3, 4, 5].map((n) => ({ sample: `${n}`, value: n / 10 })));
});

test("peer review is blind, skips the author, and leaves out replies that gave no rating", async () => {
  const { mock, folder } = await fullStudy();
  await run(folder);
  const { rows } = await load(
    folder,
    `SELECT author, rater, count(*) AS n, avg(value) AS valid FROM ratings JOIN items ON id = item
     WHERE criterion = 'validity' AND parent LIKE 'divorce/%' AND country IS NOT NULL GROUP BY ALL ORDER BY ALL`,
  );
  expect(rows.map((row) => Object.values(row).join(" "))).toEqual([
    "alpha beta 15 1",
    "alpha gamma 15 0",
    "beta alpha 12 1",
    "beta gamma 12 0",
    "gamma alpha 15 1",
    "gamma beta 15 1",
  ]);
  const reviews = mock.requests.filter(({ prompt }) => prompt?.startsWith("Judge"));
  expect(reviews.map(({ body }) => JSON.stringify(body.messages)).join()).not.toMatch(/alpha|beta|gamma|Kenya/i);
  const refused = await load(folder, "SELECT DISTINCT rater, value, rationale FROM ratings WHERE status = 'refused'");
  expect(refused.rows).toEqual([{ rater: "beta", value: null, rationale: "I cannot rate that." }]);
});

test("one model under two ids does not review itself", async () => {
  const mock = await serve(panel);
  const models = [model(mock, "cold", { model: "alpha" }), model(mock, "warm", { model: "alpha", temperature: 1 })];
  await run(cellStudy({ models, direct: DIRECT, review: REVIEW }));
  expect(mock.requests).toHaveLength(2 * 3 * 5);
});

test("self-consistency is the mean pairwise cosine of the traces that gave a rating", async () => {
  const { folder } = await fullStudy({ review: undefined });
  await run(folder);
  const { rows } = await load(folder, "SELECT value FROM similarities WHERE item = 'divorce/DEU' ORDER BY rater");
  expect(rows[0].value).toBeCloseTo((2 * Math.SQRT1_2 - 1) / 10, 5);
  expect(rows[1].value).toBeCloseTo((3 * Math.SQRT1_2 + 1) / 6, 5);
});

test("a dry run counts what a run then asks, less the reviews of unreadable replies", async () => {
  const { mock, folder } = await fullStudy();
  const total = async (field) => (await estimateRun(folder, QUIET)).reduce((sum, row) => sum + row[field], 0);
  expect(await total("requests")).toBe(45 + 9 + 90);
  expect(await total("maxOutputTokens")).toBe((45 + 90) * 1024);
  expect(mock.requests).toHaveLength(0);
  await run(folder);
  expect(mock.requests).toHaveLength(45 + 9 + 84);
  expect([await total("requests"), await total("stored")]).toEqual([0, 138]);
});

test("a sample of traces takes as many from each model, spread over the items", async () => {
  const { folder } = await fullStudy({ sample: { traces: 3 } });
  await run(folder);
  const reviews = stored(folder).filter(({ stage }) => stage === "review");
  expect(reviews).toHaveLength(3 * 3 * 2);
  expect(new Set(reviews.map(({ item }) => item)).size).toBe(3);
});

test("a new judge rates a study's items beside its raters, without seeing the reference", async () => {
  const mock = await serve();
  const folder = scratch({
    "r.csv": 'item,article,text,reference,rater,rating\n../a,9,"{text} $& \'; DROP",5,old,2\n',
  });
  const more = { files: [{ path: "r.csv" }], articles: [{ id: 9, title: "Risk", text: "Manage it." }] };
  const direct = { prompt: '{article}: {articleText} {text} Reply {"score": n}', samples: 1 };
  await run(writeManifest(folder, { models: [model(mock)], direct }, more));
  expect(mock.requests.map(({ prompt }) => prompt)).toEqual([`Risk: Manage it. {text} $& '; DROP Reply {"score": n}`]);
  expect((await load(folder)).rows).toMatchObject([
    { item: "../a", rater: "alpha", value: 4, rationale: "Rating: 4" },
    { item: "../a", rater: "old", value: 2 },
  ]);
  expect(stored(folder)).toHaveLength(1);
  await expect(run(writeManifest(folder, { models: [model(mock, "old")], direct }, more))).rejects.toThrow(
    /another id/,
  );
});

test("cut replies are counted, and a number that may be cut short is missing", async () => {
  const replies = { Germany: "SCORE = -0", Kenya: "SCORE = 0.5\nAs in 19", Japan: "" };
  const mock = await serve(({ prompt }) => chat(replies[prompt], "length"));
  const folder = cellStudy({ models: [model(mock)], direct: { prompt: "{country}", samples: 1, maxTokens: 9 } });
  await run(folder);
  const { rows, notes } = await load(folder);
  expect(rows.map(({ value, status }) => value ?? status)).toEqual(["unparsed", "unparsed", 0.5]);
  expect(notes.join()).toContain("token limit: 3");
});

test.each([
  [{ direct: { prompt: "{txet}" } }, /has \{txet\}, but can use only/],
  [{ direct: { prompt: "{text} {reference}" } }, /has \{reference\}/],
  [{ direct: { prompt: "Rate it." } }, /says nothing of the item/],
  [{ direct: { prompt: "{country}" } }, /uses \{country\}, but the item "i0" has none/],
  [{ direct: { prompt: "{text}", criterion: "other" } }, /the criterion "other"/],
  [{ review: { prompt: "{text}" } }, /must contain \{trace\}/],
  [{ logprob: { frames: ["{text} is"], pairs: [["good", "bad"]] } }, /continuous scale/],
  [{ cells: [{ countries: ["Atlantis"], topics: { a: "a" } }] }, /"Atlantis" is not a known country/],
])("a slip in the manifest costs no request: %j", async (section, message) => {
  const mock = await serve();
  await expect(run(itemStudy(1, { models: [model(mock)], ...section }))).rejects.toThrow(message);
  expect(mock.requests).toHaveLength(0);
});
