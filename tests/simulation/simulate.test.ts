import { expect, test } from "vitest";
import { openDatabase } from "../../loaders/database/node-database.js";
import { loadStudy } from "../../loaders/load-study.js";
import { COUNTRIES } from "../../loaders/simulation/cast.js";
import { planSimulation } from "../../loaders/simulation/plan.js";
import { simulate } from "../../loaders/simulation/simulate.js";
import { literals } from "../../src/lib/database/sql.js";
import { createStudyTables } from "../../src/lib/database/staging.js";
import { regionOf, resolveCountry } from "../../src/lib/geography/countries.js";
import { WESTERN } from "../../src/lib/geography/western.js";
import { MAX_SIMULATED_COUNTRIES, simulationSchema } from "../../src/lib/study/simulation.js";
import { ROOT } from "../support/environment.js";

const { roles, effects } = planSimulation(simulationSchema.parse({}));

/** The first value of each query, on a fresh simulation. */
async function measure(settings, queries, threads = 2) {
  const db = await openDatabase();
  try {
    await db.run(`SET threads = ${threads}`);
    await createStudyTables(db);
    await simulate({ manifest: { simulation: simulationSchema.parse(settings) }, db, note() {} });
    await db.run(`
      CREATE VIEW scores AS
      SELECT rater, method, country, a.group AS topics, stddev(r.value) AS spread,
        avg(r.value) / CASE method WHEN 'logprob' THEN 3 ELSE 1 END - g.value AS error
      FROM ratings r JOIN given g USING (item) JOIN items i ON i.id = r.item JOIN articles a ON a.id = i.article
      GROUP BY item, rater, method, country, topics, g.value;
      CREATE VIEW verdicts AS
      SELECT item, rater, author, value, j.kind, j.family = a.family AS kin
      FROM ratings JOIN items i ON i.id = item JOIN raters j ON j.id = rater JOIN raters a ON a.id = author`);
    const results = {};
    for (const [name, sql] of Object.entries(queries)) results[name] = Object.values((await db.query(sql))[0])[0];
    return results;
  } finally {
    db.close();
  }
}

const ratio = (value, side, table) =>
  `SELECT avg(${value}) FILTER (${side}) / avg(${value}) FILTER (NOT (${side})) - 1 FROM ${table}`;

/** Each is about 0 without its effect. */
const SIGNS = {
  skill: ratio(
    "abs(error)",
    `rater = '${roles.worstModel}'`,
    `scores WHERE rater IN ('${roles.worstModel}', '${roles.bestModel}')`,
  ),
  method: ratio("abs(error)", "method = 'logprob'", "scores"),
  region: `SELECT (${ratio("abs(error)", `country NOT IN (${literals(WESTERN)})`, "scores")}) / 2`,
  hardTopics: ratio("abs(error)", `topics = '${roles.hardGroup}'`, "scores"),
  lenientModel: `SELECT 2 * avg(error) FROM scores WHERE rater = '${roles.lenientModel}'`,
  consistency: ratio("spread", `rater = '${roles.leastSteadyModel}'`, "scores"),
  peerSkill: ratio("value", `author = '${roles.bestModel}'`, "verdicts"),
  lenientJudge: ratio("value", `rater = '${roles.lenientJudge}'`, "verdicts"),
  familyFavour: ratio("value", "kin", "verdicts"),
  judgeQuality: `
    SELECT corr(j.value, p.value) FILTER (j.rater = '${roles.goodJudge}') - corr(j.value, p.value) FILTER (j.rater = '${roles.weakJudge}')
    FROM verdicts j JOIN verdicts p USING (item) WHERE p.kind = 'human'`,
};

test.each([...Object.keys(effects), "none"])("planted alone, %s shows and no other effect does", async (planted) => {
  const sizes = Object.fromEntries(Object.entries(effects).map(([name, size]) => [name, name === planted ? size : 0]));
  const signs = await measure({ countries: 80, topics: 16, effects: sizes }, SIGNS);
  for (const [name, sign] of Object.entries(signs)) {
    if (name === planted) expect(sign, name).toBeGreaterThan(0.12);
    else expect(Math.abs(sign), name).toBeLessThan(0.08);
  }
});

test("the same seed gives the same rows on any number of threads, and another seed does not", async () => {
  const tables = ["ratings", "items", "given", "facets", "similarities"];
  const digests = Object.fromEntries(tables.map((name) => [name, `SELECT bit_xor(hash(t))::VARCHAR FROM ${name} t`]));
  const one = await measure({}, digests, 1);
  expect(await measure({}, digests, 4)).toEqual(one);
  expect((await measure({ seed: 2 }, digests)).ratings).not.toBe(one.ratings);
});

test("the paper's size is 1,357 cells and 2.58 million verdicts", () => {
  const { models, countries, topics, samples } = planSimulation(simulationSchema.parse({ size: "paper" }));
  expect(countries.length * topics.length).toBe(1357);
  expect(1357 * models.length * samples * (models.length - 1)).toBe(2_578_300);
});

test("countries are real, and the small study has every region", () => {
  expect(new Set(COUNTRIES.map(resolveCountry))).toEqual(new Set(COUNTRIES));
  expect(new Set(COUNTRIES).size).toBe(MAX_SIMULATED_COUNTRIES);
  const { countries } = planSimulation(simulationSchema.parse({}));
  expect(new Set(countries.map(({ id }) => regionOf(id))).size).toBe(8);
  expect(countries.filter(({ western }) => western)).toHaveLength(11);
});

test("a size past the limit is refused before any work", async () => {
  await expect(measure({ models: 100, topics: 1000 }, {})).rejects.toThrow(/fewer models/);
});

test("the bundled study loads, with traces that match their scores", async () => {
  const { db, criteria } = await loadStudy(`${ROOT}/data/simulated`, { offline: true, log() {} });
  const [facts] = await db.query(`
    SELECT
      (SELECT count(*) FROM ratings r JOIN items t ON (t.parent, t.author, t.sample) = (r.item, r.rater, r.sample)
        WHERE method = 'direct' AND (value IS NULL OR ends_with(text, 'SCORE = ' || value))) AS traces,
      (SELECT count(*) FROM ratings JOIN items ON id = item WHERE rater = author) AS selfJudged,
      (SELECT count(*) FROM ratings WHERE criterion = 'verdict' AND rater NOT LIKE 'person%') AS verdicts,
      (SELECT count(DISTINCT country) FROM ratings JOIN items ON id = item WHERE rater = 'person-4') AS countries,
      (SELECT count(DISTINCT status) FROM ratings) AS statuses,
      (SELECT count(*) FROM items WHERE text NOT ILIKE '%simulated%') AS unlabelled,
      (SELECT max(abs(value - round(value, 2))) < 1e-9 FROM ratings WHERE method = 'logprob') AS unscaled`);
  db.close();
  expect(criteria.map(({ id }) => id)).toEqual(["acceptability", "verdict"]);
  expect(facts).toEqual({
    traces: 24 * 8 * 6 * 3,
    selfJudged: 0,
    verdicts: 24 * 8 * 6 * 3 * 5,
    countries: 24,
    statuses: 6,
    unlabelled: 0,
    unscaled: true,
  });
});
