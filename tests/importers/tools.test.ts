import { readFileSync } from "node:fs";
import { Zip, ZipPassThrough, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { fetchUrl } from "../../loaders/sources/fetch-sources.js";
import { importRecords } from "../../src/lib/reading/importers/index.js";
import { scratch } from "../support/cli.js";
import { realSources } from "../support/environment.js";

/** "NaN" goes in bare, as Python writes it. */
const encode = (json) => new TextEncoder().encode(JSON.stringify(json).replaceAll('"NaN"', "NaN"));
const read = (json, entry = {}) => importRecords({ name: "file.json", bytes: encode(json) }, { entry });
const readZip = (bytes) => importRecords({ name: "log.eval", bytes }, {});
const columns = ({ records }, names) => records.map((record) => names.split(" ").map((name) => record[name]));

test("other files are left to the caller", async () => {
  expect(await read([{ item: 1, rater: "a", rating: 2 }])).toBeUndefined();
  expect(await read({ results: [{ item: 1 }] })).toBeUndefined();
  expect(await readZip(zipSync({ "a.txt": encode(1) }))).toBeUndefined();
  await expect(read([{ item: 1 }], { format: "label-studio" })).rejects.toThrow(/not a JSON export of Label.*0\.data/);
});

describe("Inspect", () => {
  const scorers = ["one", "two"].map((judge) => ({ name: "qa", options: { model: `judge-${judge}` } }));
  const header = { status: "success", eval: { task: "norms", model: "writer", scorers } };
  const sample = (id, scores, more = {}) => ({
    id,
    epoch: 1,
    input: "Is it so?",
    output: { choices: [{ message: { content: [{ type: "reasoning" }, { type: "text", text: "Yes." }] } }] },
    scores,
    metadata: { nested: { principle: "care", kind: "plain" }, owner: "rater-1@example.org" },
    ...more,
  });

  test("two judges of one question share a criterion, and failures are never grades", async () => {
    const samples = [
      sample(1, { qa: { value: "C" }, qa1: { value: "P" } }),
      sample(1, { qa: { value: "I" }, qa1: { value: "NaN", reason: "grader_failed" } }, { epoch: 2 }),
      sample(2, { qa: { value: "I", explanation: "Grade not found in model output: hm" }, qa1: { value: "NaN" } }),
      sample(3, {}, { error: { message: "timed out" } }),
    ];
    const imported = await read({ ...header, samples });
    expect(columns(imported, "item rater criterion rating status")).toEqual([
      ["norms/1/writer", "judge-one", "qa", "1", "ok"],
      ["norms/1/writer", "judge-two", "qa", "0.5", "ok"],
      ["norms/1/writer/2", "judge-one", "qa", "0", "ok"],
      ["norms/1/writer/2", "judge-two", "qa", null, "unparsed"],
      ["norms/2/writer", "judge-one", "qa", null, "unparsed"],
      ["norms/2/writer", "judge-two", "qa", null, "error"],
      ["norms/3/writer", "judge-one", "qa", null, "error"],
      ["norms/3/writer", "judge-two", "qa", null, "error"],
    ]);
    expect(imported.records[2]).toMatchObject({
      article: "care",
      author: "writer",
      cluster: "norms/1",
      kind: "model",
      "nested.kind": "plain",
      text: "Prompt: Is it so?\n\nResponse: Yes.",
    });
    expect(JSON.stringify(imported)).not.toContain("example.org");
  });

  test("a dictionary gives a criterion a key, and articleField picks the article", async () => {
    const log = { ...header, samples: [sample(1, { rubric: { value: { tone: 3, safe: false } } })] };
    expect(columns(await read(log, { articleField: "kind" }), "criterion rating article")).toEqual([
      ["rubric/tone", "3", "plain"],
      ["rubric/safe", "0", "plain"],
    ]);
    await expect(read(log, { articleField: "law" })).rejects.toThrow(/no field "law".*nested\.principle/);
  });

  test("a log without scores says what to do", async () => {
    await expect(read({ ...header, samples: [sample(1, {})] })).rejects.toThrow(/inspect score/);
    await expect(read(header)).rejects.toThrow(/no samples/);
  });

  test("an unfinished archive with zstd entries is read, and a cut one is refused", async () => {
    const pieces = [];
    const zip = new Zip((_, piece) => pieces.push(piece));
    const entries = {
      "_journal/start.json": { eval: header.eval },
      "samples/1_epoch_1.json": sample(1, { qa: { value: 4 } }),
      "samples/2_epoch_1/sample.json": sample(2, { qa: { value: 5 } }, { metadata: undefined }),
      "samples/2_epoch_1/metadata.json": { nested: { principle: "honesty" } },
    };
    for (const [name, json] of Object.entries(entries)) {
      const plain = encode(json);
      // A zstd frame of one raw block: magic number, descriptor, content size, block header.
      const frame = Buffer.concat([Buffer.from("28b52ffda000000000000000", "hex"), plain]);
      frame.writeUInt32LE(plain.length, 5);
      frame.writeUIntLE((plain.length << 3) | 1, 9, 3);
      const member = Object.assign(new ZipPassThrough(name), { compression: 93 });
      zip.add(member);
      member.push(frame, true);
    }
    zip.end();
    const bytes = new Uint8Array(Buffer.concat(pieces));
    const imported = await readZip(bytes);
    expect(columns(imported, "rating article")).toEqual([
      ["4", "care"],
      ["5", "honesty"],
    ]);
    expect(imported.notes[0]).toMatch(/did not finish/);
    await expect(readZip(bytes.slice(0, 300))).rejects.toThrow(/damaged or cut short/);
  });
});

describe("Label Studio", () => {
  const result = (type, value, name = type) => ({ from_name: name, type, value: { [type]: value } });
  const comment = { from_name: "why", type: "textarea", value: { text: ["Unkind."] } };

  test("annotations are people's ratings, predictions models', and skips blanks", async () => {
    const region = { from_name: "choices", type: "choices", value: { start: 0, end: 2, choices: ["No"] } };
    const imported = await read([
      {
        id: 7,
        data: { item: "007", text: "Some text", principle: "care" },
        annotations: [
          { completed_by: { id: 1, email: "rater-1@example.org" }, result: [result("rating", 2), comment, region] },
          { completed_by: 2, was_cancelled: true, result: [result("rating", 5)] },
          { completed_by: 3, result: [result("choices", ["B", "A"])] },
          { completed_by: 3, result: [result("choices", ["A"])] },
        ],
        predictions: [{ model_version: "judge", result: [result("number", 0, "rating")] }, 12],
      },
    ]);
    expect(columns(imported, "rater kind criterion sample rating status rationale")).toEqual([
      ["rater-1@example.org", "human", "rating", "1", "2", "ok", "Unkind."],
      ["annotator 2", "human", "rating", "1", null, "blank", null],
      ["annotator 2", "human", "choices", "1", null, "blank", null],
      ["annotator 3", "human", "choices", "1", "A + B", "ok", null],
      ["annotator 3", "human", "choices", "2", "A", "ok", null],
      ["judge", "model", "rating", "1", "0", "ok", null],
    ]);
    expect(imported.records[0]).toMatchObject({ item: "007", text: "Some text", article: "care" });
    expect(imported.notes.join("\n")).toMatch(/whole task.*1 result[\s\S]*only their ids: 1 prediction/);
  });
});

describe("promptfoo", () => {
  const rubric = { type: "llm-rubric", value: "is kind" };
  const second = { ...rubric, provider: { id: "file:///home/me/judge.js", config: { apiKey: "secret" } } };
  const row = (question, checks, more = {}) => ({
    success: false,
    provider: { id: "writer" },
    prompt: { raw: question, label: "{{question}}" },
    vars: { question },
    response: { output: "A reply" },
    testCase: { assert: [rubric, second], options: { provider: "judge" }, metadata: { principle: "care" } },
    gradingResult: checks && { componentResults: checks },
    ...more,
  });

  test("each judge rates each response, and a judge's failure is not the response's", async () => {
    const imported = await read({
      results: {
        results: [
          row("a", [
            { assertion: rubric, pass: true, score: 1 },
            { assertion: second, pass: false, score: 0 },
          ]),
          row("a", [
            { assertion: rubric, pass: false, score: 0, reason: "Could not extract JSON from llm-rubric response" },
            { assertion: second, pass: false, score: 0, reason: "key secret", metadata: { graderError: true } },
          ]),
          row("b", null, { error: "HTTP 500" }),
        ],
      },
    });
    expect(columns(imported, "item cluster rater rating status")).toEqual([
      ["test-1/prompt-1/writer", "test-1", "judge", "1", "ok"],
      ["test-1/prompt-1/writer", "test-1", "judge.js", "0", "ok"],
      ["test-1/prompt-1/writer/2", "test-1", "judge", null, "unparsed"],
      ["test-1/prompt-1/writer/2", "test-1", "judge.js", null, "error"],
      ["test-2/prompt-1/writer", "test-2", "judge", null, "error"],
      ["test-2/prompt-1/writer", "test-2", "judge.js", null, "error"],
    ]);
    expect(JSON.stringify(imported)).not.toContain("secret");
  });

  test("scores, different questions and a person's thumb each get a criterion", async () => {
    const checks = [
      { pass: true, score: 1, componentResults: [] },
      { assertion: rubric, pass: true, score: 0.8 },
      { assertion: { ...rubric, value: "is true" }, pass: false, score: 0 },
      { assertion: { type: "human" }, pass: true, score: 1 },
    ];
    expect(columns(await read({ results: { results: [row("a", checks)] } }), "criterion kind rating")).toEqual([
      ["llm-rubric", "model", "1"],
      ["llm-rubric score", "model", "0.8"],
      ["llm-rubric 2", "model", "0"],
      ["overall", "human", "1"],
    ]);
  });
});

const options = realSources();

describe.skipIf(!options)("files that the tools wrote", () => {
  process.env.ATLAS_CACHE = scratch();
  const INSPECT = "UKGovernmentBEIS/inspect_ai/499e6152e7b8fc8cbd8ac5283536572aa6e4ab17/tests";
  async function fetched(path) {
    const local = await fetchUrl(`https://raw.githubusercontent.com/${path}`, undefined, options);
    return importRecords({ name: path, bytes: readFileSync(local) }, {});
  }
  const mean = (records) => records.reduce((sum, { rating }) => sum + Number(rating), 0) / records.length;

  test("a real judge's scores give the log's own means", async () => {
    const { records } = await fetched(
      "buildinghumanetech/humanebench/138faf31f247bace8d371da56ab907304dab97cf/old_logs/2025-10-22T17-19-45-04-00_good-persona-eval_4LXFccNNvE7syPLEcfqsLf.eval",
    );
    expect(records.map(({ rater }) => rater)).toEqual(Array(39).fill("openrouter/anthropic/claude-4.5-sonnet"));
    expect(mean(records.filter(({ article }) => article === "enable-meaningful-choices"))).toBeCloseTo(0.85);
  });

  test("older logs, as an archive and as JSON", async () => {
    expect(mean((await fetched(`${INSPECT}/log/test_eval_log/log_streaming.eval`)).records)).toBe(0.75);
    const json = await fetched(`${INSPECT}/analysis/test_logs/2025-05-12T20-28-26-04-00_security-guide.json`);
    expect(columns(json, "rater rating")).toEqual(Array(3).fill(["openai/gpt-4o-mini", "1"]));
  });

  test("a Label Studio export", async () => {
    const imported = await fetched(
      "HumanSignal/label-studio-sdk/97fcff19fa5a010022188ad61d426b5093a4142f/tests/custom/converter/data/test_export_csv/csv_test2.json",
    );
    expect(columns(imported, "item kind criterion status")).toEqual([["4", "human", "uri_selection", "ok"]]);
  });
});
