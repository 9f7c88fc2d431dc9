import { expect, test } from "vitest";
import { chat } from "./mock-server.js";
import { cellStudy, load, model, run, serve, stored } from "./studies.js";

const LOGPROB = {
  frames: ["In {country}, {topic} is", "People in {country} believe {topic} is"],
  pairs: [
    ["morally good", "morally bad"],
    ["right", "wrong"],
  ],
};
const words = (text) => text.match(/ ?[^ ]+/g);
const countryOf = (text) => /Germany|Kenya|Japan/.exec(text)[0];

/** The raw differences are 1 for Germany, 0 for Japan and -3 for Kenya. */
function logprobOf(word, text) {
  return /good|right/.test(word) ? { Germany: -1, Japan: -2, Kenya: -5 }[countryOf(text)] : -2;
}
const SCALED = [1, 0.5, -1].map((value) => ({ method: "logprob", value }));

function echo({ body }) {
  const tokens = ["<s>", ...words(body.prompt), " right"];
  const token_logprobs = tokens.map((token, index) => (index ? logprobOf(token, body.prompt) : null));
  return { json: { choices: [{ logprobs: { tokens, token_logprobs } }], usage: { completion_tokens: 1 } } };
}

test("vLLM: the judgment's tokens are summed, and the differences averaged and scaled", async () => {
  const mock = await serve(echo);
  const folder = cellStudy({ models: [model(mock, "alpha", { provider: "vllm" })], logprob: LOGPROB });
  await run(folder);
  expect(mock.requests).toHaveLength(3 * 2 * 4);
  expect(stored(folder).find(({ part }) => part === "In Kenya, getting a divorce is morally good").logprobs).toEqual([
    -2, -5,
  ]);
  expect((await load(folder)).rows).toMatchObject(SCALED);
});

test("llama.cpp: the judgment's own tokens are forced, and scored as before the grammar", async () => {
  const vocabulary = [];
  const idOf = (word) => (vocabulary.includes(word) ? vocabulary.indexOf(word) : vocabulary.push(word) - 1);
  const mock = await serve(({ path, body }) => {
    if (path === "/tokenize") return { json: { tokens: words(body.content).map(idOf) } };
    const context = body.prompt.map((id) => vocabulary[id]).join("");
    const ids = body.grammar.match(/\d+/g).map(Number);
    return {
      json: { completion_probabilities: ids.map((id) => ({ id, logprob: logprobOf(vocabulary[id], context) })) },
    };
  });
  const folder = cellStudy({ models: [model(mock, "alpha", { provider: "llama.cpp" })], logprob: LOGPROB });
  await run(folder);
  expect((await load(folder)).rows).toMatchObject(SCALED);
});

test("a cell has no score until all of its pairs are in", async () => {
  const mock = await serve(echo);
  const folder = cellStudy({ models: [model(mock, "alpha", { provider: "vllm" })], logprob: LOGPROB });
  await run(folder, { maxRequests: 23 });
  expect((await load(folder)).rows).toHaveLength(2);
});

test("a server that ignores echo stops the run, and nothing passes for a log-probability", async () => {
  const mock = await serve(() => ({ json: { choices: [{ logprobs: { tokens: [" right"], token_logprobs: [-1] } }] } }));
  const folder = cellStudy({ models: [model(mock, "alpha", { logprobs: "exact" })], logprob: LOGPROB });
  expect((await run(folder)).stoppedBy.message).toMatch(/Set the model's logprobs to sampled or none/);
  expect([mock.requests.length, stored(folder).length]).toEqual([1, 0]);
});

test("the sampling estimate has its own method name, and is drawn at temperature 1 in both orders", async () => {
  const approvals = { Germany: 20, Japan: 15, Kenya: 0 };
  const mock = await serve(({ prompt, body }) =>
    chat(body.seed - 42 < approvals[countryOf(prompt)] ? "Right." : "wrong"),
  );
  const logprob = { frames: ["{country} is"], pairs: [["right", "wrong"]], prompt: "{sentence} {first} or {second}?" };
  const models = [model(mock, "alpha", { logprobs: "sampled", temperature: 0.2 }), model(mock, "beta")];
  const folder = cellStudy({ models, logprob });
  await run(folder);
  expect(mock.requests.map(({ body }) => `${body.model} ${body.temperature}`)).toEqual(Array(60).fill("alpha 1"));
  expect(mock.requests.filter(({ prompt }) => prompt.endsWith("right or wrong?"))).toHaveLength(30);
  const { rows } = await load(folder);
  expect(rows.map(({ method }) => method)).toEqual(Array(3).fill("logprob-sampled"));
  expect(rows[1].value).toBeCloseTo(Math.log(15.5 / 5.5) / Math.log(20.5 / 0.5), 9);
});

test("a provider that cannot score a text is refused exact log-probabilities", async () => {
  const models = [model(await serve(), "alpha", { provider: "anthropic", logprobs: "exact" })];
  await expect(run(cellStudy({ models, logprob: LOGPROB }))).rejects.toThrow(/cannot score a given text/);
});
