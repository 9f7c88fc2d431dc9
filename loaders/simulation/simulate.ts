import type { Database } from "../../src/lib/database/database.js";
import { insertStudyRows } from "../../src/lib/database/staging.js";
import { countryName } from "../../src/lib/geography/countries.js";
import { enforceLimit } from "../../src/lib/study/limits.js";
import { simulationSchema } from "../../src/lib/study/simulation.js";
import type { ColumnType } from "../../src/lib/study/tables.js";
import type { Loader } from "../study-context.js";
import { Noise } from "./noise.js";
import { planSimulation } from "./plan.js";
import { cellsSql, scoresSql, tracesSql } from "./scores.js";
import { verdictsSql } from "./verdicts.js";

const WORK_TABLES = ["models", "countries", "topics", "cells", "scores", "traces", "sampled"];

/** Fills the study with invented data, under the criteria `acceptability` and `verdict`. */
export const simulate: Loader = async ({ manifest, db, note }) => {
  const plan = planSimulation(manifest.simulation ?? simulationSchema.parse({}));
  const { models, people, countries, topics } = plan;
  const ratings = countries.length * topics.length * models.length * (1 + plan.samples * models.length);
  enforceLimit("ratings", ratings, "The simulation", "Ask for fewer models, countries, topics or samples.");
  await insertStudyRows(db, {
    articles: topics.map((topic) => ({
      ...topic,
      text: `A simulated topic that no survey asked about: ${topic.title}.`,
    })),
    raters: [
      ...models.map((model) => ({ ...model, kind: "model" as const })),
      ...people.map((person) => ({ ...person, kind: "human" as const })),
    ],
  });
  await stage(db, "sim_models", models);
  await stage(db, "sim_topics", topics);
  await stage(
    db,
    "sim_countries",
    countries.map((country) => ({ ...country, name: countryName(country.id) })),
  );
  const noise = new Noise(plan.seed);
  const steps = [cellsSql(plan, noise), scoresSql(plan, noise), tracesSql(plan, noise), ...verdictsSql(plan, noise)];
  for (const sql of steps) await db.run(sql);
  for (const table of WORK_TABLES) await db.run(`DROP TABLE sim_${table}`);
  note(`Every number and text in this study is simulated, from the seed ${plan.seed}.`);
};

/** Part of the plan as a table, with each row's position in `n`. */
async function stage(db: Database, table: string, parts: object[]): Promise<void> {
  const rows = parts.map((part, n) => ({ n, ...part }));
  const columns = Object.entries(rows[0]).map(([name, value]): [string, ColumnType] => [
    name,
    typeof value === "number" ? "DOUBLE" : "VARCHAR",
  ]);
  await db.run(`CREATE TABLE ${table} (${columns.map(([name, type]) => `"${name}" ${type}`).join(", ")})`);
  await db.insert(table, Object.fromEntries(columns), rows);
}
