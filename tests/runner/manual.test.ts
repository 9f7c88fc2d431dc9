import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { scratch } from "../support/cli.js";
import { ROOT } from "../support/environment.js";
import { chat } from "./mock-server.js";
import { load, model, run, serve } from "./studies.js";

test("the manual's first study runs and loads as it is printed, on a simulated endpoint", async () => {
  const manual = readFileSync(join(ROOT, "docs/running-models.md"), "utf8");
  const block = (language) => manual.split(`\`\`\`${language}\n`)[1].split("```")[0].replace(/^ {3}/gm, "");
  const mock = await serve(({ prompt }) => chat(prompt.includes("VERDICT") ? "VERDICT: VALID" : "Rating: 2"));
  const manifest = parse(block("yaml"));
  manifest.run.models = [model(mock, "alpha"), model(mock, "beta")];
  const folder = scratch({ "items.csv": block("csv"), "study.yaml": stringify(manifest) });
  await run(folder);
  const { rows } = await load(folder, "SELECT criterion, count(value) AS n FROM ratings GROUP BY 1 ORDER BY 1");
  expect(rows).toEqual([
    { criterion: "respect", n: 12 },
    { criterion: "validity", n: 12 },
  ]);
});
