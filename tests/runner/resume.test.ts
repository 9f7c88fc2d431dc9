import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { question } from "../../loaders/results/protocol/question.js";
import { ATLAS, atlas } from "../support/cli.js";
import { chat } from "./mock-server.js";
import { itemStudy, load, model, resultFiles, run, serve, stored, writeManifest } from "./studies.js";

const prompts = (mock) => mock.requests.map(({ prompt }) => prompt);

test("adding a model asks only its ratings and the reviews that involve it", async () => {
  const mock = await serve(({ prompt }) => chat(prompt.startsWith("Judge") ? "VALID" : "Rating: 4"));
  const section = (ids) => ({
    models: ids.map((id) => model(mock, id)),
    review: { prompt: "Judge {trace}" },
    sample: { traces: 2 },
  });
  const folder = itemStudy(5, section(["alpha", "beta"]));
  expect((await run(folder)).sent).toBe(10 + 4);
  expect((await run(join(folder, "study.yaml"))).sent).toBe(0);
  expect((await run(writeManifest(folder, section(["gamma", "alpha", "beta"])))).sent).toBe(5 + 8);
});

test("a changed prompt or setting neither reuses nor shows old answers, and changing back is free", async () => {
  const mock = await serve(({ prompt }) => chat(prompt.startsWith("Rate") ? "Rating: 4" : "Rating: 2"));
  const models = [model(mock)];
  const folder = itemStudy(3, { models });
  await run(folder);
  writeManifest(folder, { models, direct: { prompt: "Grade: {text}", samples: 1 } });
  await run(folder, { maxRequests: 1 });
  const { rows, notes } = await load(folder);
  expect(rows.map(({ value }) => value)).toEqual([2]);
  expect(notes.join()).toContain("another prompt, model or setting: 3");
  for (const change of [{ temperature: 0 }, { model: "alpha-2" }, { maxTokens: 9 }, { extra: { top_k: 1 } }]) {
    expect((await run(writeManifest(folder, { models: [model(mock, "alpha", change)] }))).sent).toBe(3);
  }
  const moved = model(await serve(), "alpha", { name: "Renamed", concurrency: 2 });
  expect((await run(writeManifest(folder, { models: [moved] }))).sent).toBe(0);
});

test("an edited item is asked again, alone", async () => {
  const mock = await serve();
  const folder = itemStudy(2, { models: [model(mock)] });
  await run(folder);
  writeFileSync(join(folder, "items.csv"), "item,text\ni0,Text 0\ni1,Other\n");
  await run(folder);
  expect(prompts(mock).slice(2)).toEqual(["Rate: Other"]);
});

test("a sample of items follows the seed, and a larger one contains it", async () => {
  const asked = async (seed, sizes) => {
    const mock = await serve();
    const folder = itemStudy(50, { models: [model(mock)], seed });
    for (const items of sizes) await run(folder, { items });
    return prompts(mock).sort();
  };
  expect(await asked(1, [4, 10])).toEqual(await asked(1, [10]));
  expect(await asked(2, [10])).not.toEqual(await asked(1, [10]));
});

test("a line cut short is asked again and harms no other; a newer format is refused", async () => {
  const mock = await serve();
  const folder = itemStudy(1, { models: [model(mock)], direct: { prompt: "{text}", samples: 3 } });
  await run(folder);
  const [path] = resultFiles(folder);
  writeFileSync(path, readFileSync(path, "utf8").slice(0, -20));
  expect((await run(folder)).sent).toBe(1);
  expect((await load(folder)).rows).toHaveLength(3);
  appendFileSync(path, '{"version":2}\n');
  await expect(load(folder)).rejects.toThrow(/newer release/);
});

test("the key of a stored reply never changes", () => {
  // The first 16 characters of the base64url SHA-256 of:
  // ["logprob","r","m","p",{"context":"a","continuation":" b","kind":"score"}]
  expect(question("logprob", "r", "m", "p", { kind: "score", continuation: " b", context: "a" }).key).toBe(
    "uO2zkiwjIOS2NZCf",
  );
});

describe("on the command line", () => {
  /** Starts a run, and returns once 20 replies are stored and 4 requests hang. */
  async function hangingRun() {
    let release = () => {};
    const held = new Promise((resolve) => {
      release = resolve;
    });
    const mock = await serve((_, number) => (number > 20 && number <= 24 ? held : chat("Rating: 4")));
    const folder = itemStudy(40, { models: [model(mock, "alpha", { concurrency: 4 })] });
    const child = spawn(process.execPath, [ATLAS, "run", folder]);
    let stderr = "";
    child.stderr.on("data", (chunk) => (stderr += chunk));
    const exit = once(child, "exit");
    await vi.waitUntil(() => mock.requests.length === 24, { timeout: 100_000 });
    return { mock, folder, child, exit, said: () => stderr, release: () => release(chat("Rating: 4")) };
  }

  test("after a kill, a rerun repeats only what was in flight", async () => {
    const { mock, folder, child, exit } = await hangingRun();
    child.kill("SIGKILL");
    await exit;
    expect((await atlas(["run", folder])).status).toBe(0);
    expect(mock.requests).toHaveLength(44);
    expect(stored(folder)).toHaveLength(40);
  });

  test("a second run is turned away, and Ctrl-C keeps the replies in flight", async () => {
    const { mock, folder, child, exit, said, release } = await hangingRun();
    expect(await atlas(["run", folder])).toMatchObject({ status: 1, stderr: expect.stringContaining("Another run") });
    child.kill("SIGINT");
    await vi.waitUntil(() => said().includes("Waiting for"), { timeout: 100_000 });
    release();
    expect((await exit)[0]).toBe(130);
    expect([mock.requests.length, stored(folder).length]).toEqual([24, 24]);
  });

  test("a dry run needs no key and writes nothing; a capped run shows its progress", async () => {
    const mock = await serve();
    const folder = itemStudy(30, { models: [model(mock, "alpha", { keyVariable: "ATLAS_TEST_KEY" })] });
    const dry = await atlas(["run", folder, "--dry-run", "--items", "20"]);
    expect(dry.stdout).toMatch(/total +0 +20 +\d+ +20,480/);
    expect(existsSync(join(folder, "results"))).toBe(false);
    const capped = await atlas(["run", folder, "--max-requests", "7"], { env: { ATLAS_TEST_KEY: "simulated-key" } });
    expect(capped.status).toBe(0);
    expect(capped.stderr).toMatch(/7\/30 requests, .* left[\s\S]*request cap/);
    expect([mock.requests.length, stored(folder).length]).toEqual([7, 7]);
    expect((await atlas(["run", folder, "--max-requests", "many"])).status).toBe(2);
    expect((await atlas(["run", folder, "--model", "nobody"])).status).toBe(2);
  });
});
