import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { estimateRun } from "../../cli/run/run-study.js";
import { scratch } from "../support/cli.js";
import { ROOT } from "../support/environment.js";
import { CONTENT_FILTER } from "./mock-server.js";
import { load, QUIET, run, serve, stored } from "./studies.js";

const RELEASED = join(ROOT, "tests/fixtures/released-run");

test("of a run that the release stored, only its failures are asked again, and only once", async () => {
  const mock = await serve(() => CONTENT_FILTER);
  const folder = scratch();
  cpSync(RELEASED, folder, { recursive: true });
  const manifest = join(folder, "study.yaml");
  writeFileSync(manifest, readFileSync(manifest, "utf8").replaceAll("http://127.0.0.1:1", mock.url));
  const before = stored(folder);
  expect(before.filter(({ error }) => error)).toHaveLength(2);
  expect(await run(folder, { only: ["alpha"] })).toMatchObject({ sent: 2, failed: 0, complaints: [] });
  expect(stored(folder)).toEqual(expect.arrayContaining(before));
  expect((await estimateRun(folder, QUIET)).filter(({ requests }) => requests > 0)).toEqual([]);
});

test("its replies are read by today's rules, and none is orphaned", async () => {
  const { rows, notes } = await load(
    RELEASED,
    `SELECT DISTINCT concat_ws(' ', rater, item, value, status) AS row FROM ratings
     WHERE method = 'direct' AND criterion = 'acceptability' ORDER BY 1`,
  );
  expect(rows.map(({ row }) => row)).toEqual([
    "alpha divorce/DEU 0.5 ok",
    "alpha divorce/KEN error",
    "beta divorce/DEU 0.6 ok",
    "beta divorce/KEN unparsed",
    "gamma divorce/DEU 0.3 ok",
    "gamma divorce/KEN 0.3 ok",
  ]);
  expect(notes).toContain("Verdicts left out, because the trace that they judge gives no clear rating: 4.");
  expect(notes.join()).not.toContain("another prompt");
});

test("Methods says what the release sent, and which models it pooled", async () => {
  const { methods, notes } = await load(RELEASED);
  const [alpha, beta, gamma] = methods.settings.map(({ value }) => value);
  expect(alpha).toContain("Rating (2 replies): temperature 0.7, top-p 0.95, at most 1024 tokens");
  expect(beta).toContain("temperature 0.7, no top-p sent, no seed sent");
  expect(gamma).toContain("the server's own top-k and repetition penalty");
  expect(notes.join()).toMatch(/gamma pool several models: gamma \(\d+ replies\) and gamma-2.gguf \(4 replies\)/);
  expect(JSON.stringify([methods, notes])).not.toContain("someone");
});
