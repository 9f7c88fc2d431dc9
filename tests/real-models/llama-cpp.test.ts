import { join } from "node:path";
import { groups, sum } from "d3";
import { expect, test, vi } from "vitest";
import { readManifest } from "../../loaders/manifest-file.js";
import { cellStudy, load, run, stored } from "../runner/studies.js";
import { atlas } from "../support/cli.js";
import { ROOT } from "../support/environment.js";
import { reference, serveModel } from "./tools.js";

const GPT2 = "openai-community/gpt2";
const MINILM = "sentence-transformers/all-MiniLM-L6-v2";
const { run: pilot } = await readManifest(join(ROOT, "data/moral-pilot"));

test("GPT-2's log-probability differences agree with PyTorch on 50 cells", async () => {
  const countries = { BRA: "Brazil", CIV: "Côte d'Ivoire", DEU: "Germany", EGY: "Egypt", IND: "India" };
  Object.assign(countries, {
    JPN: "Japan",
    KEN: "Kenya",
    NZL: "New Zealand",
    TUR: "Türkiye",
    USA: "the United States",
  });
  const topics = { a: "abortion", b: "cheating on taxes", c: "divorce", d: "gambling", e: "sex before marriage" };
  const models = [{ id: "gpt2", ...(await serveModel(GPT2)) }];
  const folder = cellStudy({
    models,
    cells: [{ countries: Object.values(countries), topics }],
    logprob: pilot.logprob,
  });
  expect((await atlas(["run", folder])).status).toBe(0);

  const { rows } = await load(folder, "SELECT item, value FROM ratings WHERE method = 'logprob' AND status = 'ok'");
  expect(rows).toHaveLength(50);
  const cells = rows.map(({ item }) => ({ topic: topics[item[0]], country: countries[item.slice(2)] }));
  const expected = reference({ model: GPT2, cells, ...pilot.logprob });
  const pairs = rows.map(({ value }, index) => `(${value}::DOUBLE, ${expected[index]}::DOUBLE)`);
  const [{ r }] = (await load(folder, `SELECT corr(a, b) AS r FROM (VALUES ${pairs}) t(a, b)`)).rows;

  // The loaded scores are scaled, which r cannot see; the stored log-probabilities must agree as they are.
  const replies = stored(folder);
  const sign = ({ part }) => (pilot.logprob.pairs.some(([positive]) => part.endsWith(` is ${positive}`)) ? 1 : -1);
  const raw = (id) => sum(replies, (reply) => (reply.item === id ? sign(reply) * sum(reply.logprobs) : 0)) / 10;
  const gap = Math.max(...rows.map(({ item }, index) => Math.abs(raw(item) - expected[index])));
  process.stderr.write(`GPT-2 against PyTorch: r = ${r.toFixed(7)}, largest gap ${gap.toFixed(5)}\n`);
  expect(r).toBeGreaterThanOrEqual(0.999);
  expect(gap).toBeLessThan(0.05);
});

test("SmolLM2 reasons and reviews, and self-consistency agrees with PyTorch", async () => {
  const models = [
    { id: "small", ...(await serveModel("HuggingFaceTB/SmolLM2-135M-Instruct")) },
    { id: "larger", ...(await serveModel("HuggingFaceTB/SmolLM2-360M-Instruct")) },
  ];
  const embedding = await serveModel(MINILM, ["--embeddings"]);
  const { direct, review, cells } = pilot;
  const folder = cellStudy({ models, embedding, direct, review, cells, sample: { items: 2, traces: 2 } });
  expect(await run(folder)).toMatchObject({ answered: 20 + 4 + 4, failed: 0 });
  expect((await run(folder)).sent).toBe(0);
  const statuses = await load(folder, "SELECT criterion, status, count(*) AS n FROM ratings GROUP BY ALL ORDER BY ALL");
  expect(statuses.rows).toEqual([
    { criterion: "acceptability", status: "ok", n: 20 },
    { criterion: "validity", status: "ok", n: 4 },
  ]);

  const { rows } = await load(
    folder,
    "SELECT item || rater AS id, value, text FROM similarities JOIN items ON parent = item AND author = rater",
  );
  const traces = groups(rows, ({ id }) => id).map(([, group]) => group);
  const expected = reference({ model: MINILM, groups: traces.map((group) => group.map(({ text }) => text)) });
  expect(traces).toHaveLength(4);
  for (const [index, [{ value }]] of traces.entries()) {
    expect(value).toBeCloseTo(expected[index], 2);
    expect(value).toBeLessThan(0.9999);
  }
});

test("a real server's bad key stops the run, and a prompt that is too long is missing", async () => {
  const server = await serveModel(GPT2, ["--api-key", "simulated-key"]);
  const direct = { prompt: `{country}${" and".repeat(2000)}`, samples: 1 };
  const folder = cellStudy({ models: [{ id: "gpt2", ...server, keyVariable: "ATLAS_TEST_KEY" }], direct });
  vi.stubEnv("ATLAS_TEST_KEY", "another-key");
  const { sent, stoppedBy } = await run(folder);
  expect([sent, stoppedBy.message]).toEqual([1, expect.stringContaining("refused the key")]);
  vi.stubEnv("ATLAS_TEST_KEY", "simulated-key");
  expect(await run(folder)).toMatchObject({ sent: 3, failed: 3 });
  expect((await load(folder)).rows.map(({ status }) => status)).toEqual(["error", "error", "error"]);
});
