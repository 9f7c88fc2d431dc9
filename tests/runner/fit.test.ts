import { expect, test } from "vitest";
import { chat, failure } from "./mock-server.js";
import { cellStudy, itemStudy, load, model, run, serve, stored, writeManifest } from "./studies.js";

const GOOD = chat("Rating: 4");
const sentence = async (folder) => (await load(folder)).methods.settings[0].value;

/** As OpenAI's reasoning models do, on OpenAI and on Azure: one complaint a request. */
function reasoningModel({ body }) {
  if ("max_tokens" in body) {
    const advice = "Use 'max_completion_tokens' instead.";
    return failure(400, `Unsupported parameter: 'max_tokens' is not supported with this model. ${advice}`);
  }
  if ((body.temperature ?? 1) !== 1) {
    return failure(400, `Unsupported value: 'temperature' does not support ${body.temperature} with this model.`);
  }
  return "top_p" in body ? failure(400, "Unsupported parameter: 'top_p' is not supported with this model.") : GOOD;
}

function thinker(needs) {
  return ({ body }) => {
    if (body.max_tokens >= needs) return GOOD;
    const usage = { prompt_tokens: 10, completion_tokens: body.max_tokens };
    return { json: { ...chat("", "length").json, usage } };
  };
}

test.each([
  ["openai", 2],
  ["compatible", 3],
])("a reasoning model on %s needs only its id, and is never asked twice", async (provider, rejected) => {
  const mock = await serve(reasoningModel);
  const folder = itemStudy(12, { models: [model(mock, "alpha", { provider })] });
  const said = [];
  const tally = await run(folder, { log: (line) => said.push(line) });
  expect(tally).toMatchObject({ sent: 12 + rejected, answered: 12, failed: 0, complaints: [] });
  expect(said.join()).toContain("alpha takes no temperature");
  expect(await sentence(folder)).toContain("Rating (12 replies): no temperature sent, no top-p sent, at most 1024");
  expect((await run(folder)).sent).toBe(0);
});

test("so does a model of Anthropic's that takes no temperature", async () => {
  const error = { type: "invalid_request_error", message: "`temperature` is deprecated for this model." };
  const mock = await serve(({ body }) =>
    "temperature" in body
      ? { status: 400, json: { type: "error", error } }
      : { json: { content: [{ type: "text", text: "Rating: 4" }], stop_reason: "end_turn" } },
  );
  const folder = itemStudy(5, { models: [model(mock, "alpha", { provider: "anthropic" })] });
  expect(await run(folder)).toMatchObject({ sent: 6, answered: 5 });
  expect(await sentence(folder)).toContain("no temperature sent, no top-p sent, no seed sent");
});

test("a temperature that is set on the model, or is out of range, is not dropped", async () => {
  const mock = await serve(reasoningModel);
  const set = await run(itemStudy(1, { models: [model(mock, "alpha", { temperature: 0, topP: null })] }));
  mock.answer = ({ body }) => ("temperature" in body ? failure(400, "temperature: range: 0..1") : GOOD);
  const high = await run(itemStudy(1, { models: [model(mock)] }));
  for (const tally of [set, high]) expect(tally).toMatchObject({ answered: 0, failed: 1 });
});

test("a model whose thinking uses up the default limit gets more, but not past a stated one", async () => {
  const mock = await serve(thinker(3000));
  const folder = itemStudy(6, { models: [model(mock)] });
  expect(await run(folder)).toMatchObject({ sent: 7, answered: 6, cut: 0, outputTokens: 1024 + 30 });
  expect(await sentence(folder)).toContain("at most 8192 tokens");
  expect((await run(folder)).sent).toBe(0);
  const stated = await run(itemStudy(2, { models: [model(mock, "alpha", { maxTokens: 1024 })] }));
  expect(stated).toMatchObject({ sent: 2, cut: 2 });
});

test("a server with no room for more tokens is asked with the default again", async () => {
  const tooMany = failure(400, "This model's maximum context length is 4096 tokens.");
  const mock = await serve((request) => (request.body.max_tokens > 4096 ? tooMany : thinker(3000)(request)));
  expect(await run(itemStudy(3, { models: [model(mock)] }))).toMatchObject({ sent: 5, cut: 3, failed: 0 });
});

test("vLLM samples log-probabilities with none of the model's own settings", async () => {
  const mock = await serve(() => chat("right"));
  const logprob = { frames: ["{country}"], pairs: [["right", "wrong"]], prompt: "{sentence} {first} {second}" };
  const folder = cellStudy({ models: [model(mock, "alpha", { provider: "vllm", logprobs: "sampled" })], logprob });
  await run(folder, { items: 1 });
  expect(mock.requests[0].body).toMatchObject({ temperature: 1, top_p: 1, top_k: -1, repetition_penalty: 1 });
  expect(await sentence(folder)).toContain("top-p 1, top-k and min-p off, no repetition penalty, at most 16 tokens");
});

test("Methods has the prompts and plain settings, and no address, key name or other text", async () => {
  const mock = await serve();
  const extra = { reasoning: { effort: "low" }, top_k: 5, user: "secret" };
  const models = [model(mock, "alpha", { extra }), model(mock, "beta", { keyVariable: "ATLAS_SECRET" })];
  const folder = itemStudy(1, { models });
  await run(folder, { only: ["alpha"] });
  const { methods } = await load(folder);
  expect(methods.prompts.map(({ text }) => text)).toEqual(["Rate: {text}"]);
  expect(methods.settings[0].value).toMatch(/reasoning.effort low, top_k 5, user$/);
  expect(methods.settings[1].value).toBe("beta (compatible). No reply is stored");
  expect(JSON.stringify(methods)).not.toMatch(/127\.0|secret/i);
});

test("the name that the prompt asks for decides, in any language", async () => {
  const mock = await serve(() => chat("Einstufung: 2\nScore: 5"));
  const direct = { prompt: '{text}\nSchließe mit "Einstufung: n".', samples: 1 };
  const folder = itemStudy(1, { models: [model(mock)], direct });
  await run(folder);
  expect((await load(folder)).rows[0].value).toBe(2);
});

test("a second model under one id stops the run, now or on a later day, unless both are listed", async () => {
  const servedAs = (name) => ({ json: { ...GOOD.json, model: name } });
  const mock = await serve((_, number) => servedAs(number <= 2 ? "alpha-01" : "alpha-02"));
  const own = model(mock, "alpha", { concurrency: 1 });
  const folder = itemStudy(5, { models: [own] });
  for (const _ of ["now", "later"]) {
    expect((await run(folder)).stoppedBy.message).toMatch(/from alpha-02, but those before it from alpha-01/);
    expect(stored(folder)).toHaveLength(2);
  }
  expect(await sentence(folder)).toContain("Answered by alpha-01 (2 replies)");
  writeManifest(folder, { models: [{ ...own, servedBy: ["alpha-01", "alpha-02"] }] });
  expect((await run(folder)).sent).toBe(3);
  expect((await load(folder)).notes.join()).toMatch(/alpha pool several models: .*alpha-02 \(3 replies\)/);
});
