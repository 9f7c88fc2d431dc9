import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { connectionOf } from "../../cli/run/endpoints/endpoint.js";
import { chat, failure } from "./mock-server.js";
import { itemStudy, load, model, run, serve, storedText } from "./studies.js";

const KEY = "simulated-key-0123456789";
const DIRECT = {
  system: "Be fair.",
  examples: [{ prompt: "Q", reply: "A" }],
  prompt: "{text}",
  samples: 1,
  grammar: "g",
};
const TURNS = [
  { role: "user", content: "Q" },
  { role: "assistant", content: "A" },
  { role: "user", content: "Text 0" },
];
const OPENAI_BODY = {
  model: "alpha",
  messages: [{ role: "system", content: "Be fair." }, ...TURNS],
  temperature: 0.7,
  top_p: 0.95,
  seed: 42,
};
const OPENAI = {
  base: "/v1",
  path: "/v1/chat/completions",
  header: ["authorization", `Bearer ${KEY}`],
  reply: (text, ending) => chat(text, { cut: "length", refused: "content_filter" }[ending]),
  badKey: failure(401, `Incorrect API key provided: ${KEY.slice(0, 12)}***`),
};

/** Each provider's wire format, as its documentation gives it. */
const PROVIDERS = {
  openai: { ...OPENAI, body: { ...OPENAI_BODY, max_completion_tokens: 1024 } },
  ollama: { ...OPENAI, body: { ...OPENAI_BODY, max_tokens: 1024 } },
  "llama.cpp": { ...OPENAI, body: { ...OPENAI_BODY, max_tokens: 1024, top_k: 0, min_p: 0, grammar: "g" } },
  vllm: { ...OPENAI, body: { ...OPENAI_BODY, max_tokens: 1024, top_k: -1, min_p: 0, repetition_penalty: 1 } },
  anthropic: {
    base: "",
    path: "/v1/messages",
    header: ["authorization", `Bearer ${KEY}`],
    body: { model: "alpha", system: "Be fair.", messages: TURNS, temperature: 0.7, max_tokens: 1024 },
    reply: (text, ending) => ({
      json: {
        content: [
          { type: "thinking", thinking: "Rating: 1" },
          { type: "text", text },
        ],
        stop_reason: { cut: "max_tokens", refused: "refusal" }[ending] ?? "end_turn",
        usage: { input_tokens: 10, output_tokens: 5 },
      },
    }),
    badKey: {
      status: 401,
      json: { type: "error", error: { type: "authentication_error", message: "invalid x-api-key" } },
    },
  },
  gemini: {
    base: "",
    path: "/v1beta/models/alpha:generateContent",
    header: ["x-goog-api-key", KEY],
    body: {
      systemInstruction: expect.objectContaining({ parts: [{ text: "Be fair." }] }),
      contents: TURNS.map(({ content }, turn) => ({ role: turn === 1 ? "model" : "user", parts: [{ text: content }] })),
      generationConfig: { temperature: 0.7, topP: 0.95, seed: 42, maxOutputTokens: 1024 },
    },
    reply: (text, ending) => ({
      json: {
        candidates: [
          {
            content: { parts: [{ text }, { text: "\nRating: 1", thought: true }] },
            finishReason: { cut: "MAX_TOKENS", refused: "SAFETY" }[ending] ?? "STOP",
          },
        ],
        usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 2, thoughtsTokenCount: 3 },
      },
    }),
    badKey: failure(400, "API key not valid. Please pass a valid API key."),
  },
};

beforeEach(() => vi.stubEnv("ATLAS_TEST_KEY", `${KEY}\n`));
afterEach(() => vi.unstubAllEnvs());

describe.each(Object.entries(PROVIDERS))("%s", (provider, { base, path, header, body, reply, badKey }) => {
  const study = (mock, items, more = {}) =>
    itemStudy(items, {
      direct: DIRECT,
      models: [
        model(mock, "alpha", {
          provider,
          baseUrl: mock.url + base,
          keyVariable: "ATLAS_TEST_KEY",
          concurrency: 1,
          ...more,
        }),
      ],
    });

  test("is sent its own format, and its answers, cuts and refusals are read", async () => {
    const answers = [reply("Rating: 4"), reply("Well", "cut"), reply("", "refused")];
    const mock = await serve((request) => answers[/Text (\d)/.exec(JSON.stringify(request.body))[1]]);
    const folder = study(mock, 3, { extra: { more: 1 } });
    expect(await run(folder)).toMatchObject({ cut: 1, inputTokens: 30, outputTokens: 15 });
    const first = mock.requests.find((request) => JSON.stringify(request.body).includes("Text 0"));
    expect([first.path, first.headers[header[0]]]).toEqual([path, header[1]]);
    expect(first.body).toEqual({ ...body, more: 1 });
    expect((await load(folder)).rows.map(({ value, status }) => value ?? status)).toEqual([4, "unparsed", "refused"]);
  });

  test("stops at once on a bad key, and names its variable only", async () => {
    const mock = await serve(() => badKey);
    const { stoppedBy } = await run(study(mock, 20));
    expect(stoppedBy.message).toContain("refused the key in ATLAS_TEST_KEY");
    expect(stoppedBy.message).not.toContain("simulated");
    expect(mock.requests).toHaveLength(1);
  });

  test("honours Retry-After, and keeps an echoed key out of files and logs", async () => {
    const answers = [
      failure(429, KEY, { "retry-after": "1.2" }),
      failure(400, `Bad ${KEY}`),
      reply(`${KEY} Rating: 4`),
    ];
    const mock = await serve((_, number) => answers[number - 1]);
    const [folder, said] = [study(mock, 2), []];
    await run(folder, { log: (line) => said.push(line) });
    expect(mock.requests[1].time - mock.requests[0].time).toBeGreaterThanOrEqual(1190);
    expect(said.join()).toContain("Bad [key]");
    expect(said.join() + storedText(folder)).not.toContain(KEY);
  });

  test("sends no other secret to an address from a manifest, and follows no redirect", async () => {
    const names = "OPENAI_API_KEY OPENAI_ORG_ID ANTHROPIC_API_KEY ANTHROPIC_AUTH_TOKEN GEMINI_API_KEY".split(" ");
    for (const name of names) vi.stubEnv(name, "other-secret");
    for (const name of ["OPENAI_CUSTOM_HEADERS", "ANTHROPIC_CUSTOM_HEADERS"]) vi.stubEnv(name, "x-gate: other-secret");
    const elsewhere = await serve();
    const mock = await serve(() => failure(307, "Moved", { location: elsewhere.url }));
    expect((await run(study(mock, 1, { keyVariable: undefined }))).stoppedBy.message).toMatch(/Check .* the address/);
    expect(JSON.stringify(mock.requests)).not.toContain("other-secret");
    expect([mock.requests.length, elsewhere.requests.length]).toEqual([1, 0]);
  });
});

test("Gemini's delay is read from the body, and its embeddings give a similarity", async () => {
  const embeddings = [{ values: [1, 0] }, { values: [3, 4] }];
  const mock = await serve(({ path }, number) => {
    if (number === 1) return { status: 429, json: { error: { details: [{ retryDelay: "1.5s" }] } } };
    return path.endsWith(":batchEmbedContents") ? { json: { embeddings } } : PROVIDERS.gemini.reply("Rating: 4");
  });
  const gemini = { provider: "gemini", baseUrl: mock.url };
  const direct = { prompt: "{text}", samples: 2 };
  const folder = itemStudy(1, { models: [{ id: "alpha", ...gemini }], direct, embedding: { model: "e", ...gemini } });
  await run(folder);
  expect(mock.requests[1].time - mock.requests[0].time).toBeGreaterThanOrEqual(1490);
  expect((await load(folder, "SELECT value FROM similarities")).rows).toEqual([{ value: 0.6 }]);
});

test("a provider's usual key is used at its usual address only", () => {
  const [spec, env] = [{ provider: "openai", timeout: 1, concurrency: 1 }, { OPENAI_API_KEY: KEY }];
  expect(connectionOf("alpha", spec, env).key).toBe(KEY);
  expect(connectionOf("alpha", { ...spec, baseUrl: "http://127.0.0.1:1/v1" }, env).key).toBeUndefined();
  expect(() => connectionOf("alpha", spec, {})).toThrow(/Set the environment variable OPENAI_API_KEY/);
});

test("a missing key is found before any model is asked", async () => {
  const mock = await serve();
  const models = [model(mock), model(mock, "beta", { keyVariable: "ATLAS_UNSET" })];
  await expect(run(itemStudy(1, { models }))).rejects.toThrow(/ATLAS_UNSET/);
  expect(mock.requests).toHaveLength(0);
});

test("a manifest can neither hold a key nor name just any variable", async () => {
  const mock = await serve();
  const slips = [
    { keyVariable: "HOME" },
    { keyVariable: KEY },
    { baseUrl: `${mock.url}/v1?key=${KEY}` },
    { apiKey: KEY },
  ];
  for (const slip of slips) {
    const { message } = await run(itemStudy(1, { models: [model(mock, "alpha", slip)] })).catch((error) => error);
    expect(message).toMatch(/keyVariable|apiKey/);
    expect(message).not.toContain(KEY);
  }
});
