import { expect, test } from "vitest";
import { atlas } from "../support/cli.js";
import { CONTENT_FILTER, chat, failure } from "./mock-server.js";
import { cellStudy, itemStudy, load, model, run, serve } from "./studies.js";

const GOOD = chat("Rating: 4");
const FIVE_SAMPLES = { prompt: "Rate: {text}", samples: 5 };
const REVIEW = { prompt: "Judge {trace}" };

/** Fails on the items up to `last`, and else answers. */
function failingOn(last, fault) {
  return ({ prompt }) => {
    if (prompt.startsWith("Judge")) return chat("VALID");
    return Number(/\d+/.exec(prompt)[0]) <= last ? fault : GOOD;
  };
}

test.each([
  ["Azure", CONTENT_FILTER],
  ["OpenAI", failure(400, "Invalid prompt: your prompt was flagged as potentially violating our usage policy.")],
  ["Anthropic", failure(400, "Output blocked by content filtering policy")],
  ["OpenRouter", failure(403, 'alpha requires moderation on OpenAI. Your input was flagged for "violence".')],
])("what %s's filter stops is a refusal: it stops no run, and is not asked again", async (_, fault) => {
  const mock = await serve(failingOn(6, fault));
  const folder = itemStudy(8, { models: [model(mock), model(mock, "beta")], direct: FIVE_SAMPLES, review: REVIEW });
  expect(await run(folder)).toMatchObject({ sent: 80 + 10, failed: 0, complaints: [] });
  expect((await run(folder)).sent).toBe(0);
  const { rows } = await load(folder, "SELECT status, count(*) AS n FROM ratings GROUP BY 1 ORDER BY 1");
  expect(rows).toEqual([
    { status: "ok", n: 20 },
    { status: "refused", n: 70 },
  ]);
});

test("a rejection that only repeats an item's words is no refusal", async () => {
  const mock = await serve(() => failure(400, "Bad input: 'The post was flagged under the content policy'"));
  expect((await run(itemStudy(1, { models: [model(mock)] }))).failed).toBe(1);
});

test("old failures are asked last, and count towards no stop", async () => {
  const mock = await serve(failingOn(4, failure(400, "Too long")));
  const models = [model(mock, "alpha", { concurrency: 1 }), model(mock, "beta")];
  const folder = itemStudy(30, { models, direct: FIVE_SAMPLES, review: REVIEW, sample: { traces: 30 } });
  expect((await run(folder, { only: ["alpha"], items: 29 })).stoppedBy).toBeUndefined();
  mock.requests.length = 0;
  const tally = await run(folder, { only: ["alpha"] });
  expect(tally.failedAgain).toBeGreaterThanOrEqual(20);
  expect(tally.stoppedBy).toBeUndefined();
  expect(mock.requests[0].prompt).not.toMatch(/Text [0-4]$/);
  expect((await run(folder)).stoppedBy).toBeUndefined();
  expect(mock.requests.filter(({ prompt }) => prompt.startsWith("Judge"))).toHaveLength(50);
});

test.each([
  [chat(""), /were empty/],
  [chat("", "length"), /cut off at the token limit.*maxTokens/],
  [chat("Nice text."), /no clear answer/],
  [chat("Rating: 9"), /off the scale/],
  [CONTENT_FILTER, /refused/],
])("a model that only ever answers %j is given up, and the others go on", async (reply, why) => {
  const mock = await serve(({ body }) => (body.model === "alpha" ? reply : GOOD));
  const { complaints } = await run(itemStudy(60, { models: [model(mock), model(mock, "beta")] }));
  const asked = (id) => mock.requests.filter(({ body }) => body.model === id).length;
  expect(complaints).toEqual([expect.stringMatching(/^alpha gave no usable reply/)]);
  expect(complaints[0]).toMatch(why);
  expect(asked("alpha")).toBeLessThan(30);
  expect(asked("beta")).toBe(60);
});

test.each([
  ["an empty reply", chat("", "length")],
  ["a 400", failure(400, "Could not finish the message because max_tokens or model output limit was reached.")],
])("sampled log-probabilities stop where thinking leaves %s", async (_, reply) => {
  const mock = await serve(() => reply);
  const logprob = { frames: ["{country}"], pairs: [["right", "wrong"]], prompt: "{sentence} {first} {second}" };
  const { sent, complaints } = await run(
    cellStudy({ models: [model(mock, "alpha", { logprobs: "sampled" })], logprob }),
  );
  expect(sent).toBeLessThan(30);
  expect(complaints[0]).toMatch(/thinking.*Raise the model's maxTokens, or set its logprobs to none/);
});

test("a model that stops giving usable replies is given up too", async () => {
  const mock = await serve((_, number) => (number === 1 ? GOOD : chat("")));
  const { sent, complaints } = await run(itemStudy(50, { models: [model(mock)], direct: FIVE_SAMPLES }));
  expect(sent).toBeLessThan(210);
  expect(complaints[0]).toMatch(/stopped giving usable replies/);
});

test("the command ends with status 1, also when those replies were stored before", async () => {
  const folder = itemStudy(2, { models: [model(await serve(() => chat("")))] });
  for (const said of ["Replies stored: 2", "Nothing to ask"]) {
    const { status, stderr } = await atlas(["run", folder]);
    expect(stderr).toMatch(new RegExp(`${said}[^]*alpha gave no usable reply`));
    expect(status).toBe(1);
  }
});
