import { literal } from "../../src/lib/database/sql.js";
import { DEFAULT_METHOD } from "../../src/lib/study/tables.js";
import type { Noise } from "./noise.js";
import type { Plan } from "./plan.js";

/** Standard deviations, before any planted effect. */
const [ERROR, SAMPLE_SPREAD] = [0.09, 0.05];
/** Log-probability differences are stored raw, on a range of their own. */
const LOGPROB_RANGE = 3;

/** A topic in a country, and its survey mean. */
export function cellsSql({ topics }: Plan, noise: Noise): string {
  return `
    CREATE TEMP TABLE sim_cells AS
    SELECT c.n * ${topics.length} + t.n AS cell, c.n AS place, t.id || '/' || c.id AS id, t.id AS article,
      c.id AS country, c.name AS country_name, t.title AS topic,
      c.errorFactor * t.errorFactor * exp(0.15 * ${noise.normal("country difficulty", "c.n")}) AS difficulty,
      round(greatest(-1, least(1,
        t.mean + 0.1 * ${noise.normal("country opinion", "c.n")} + 0.15 * ${noise.normal("opinion", "cell")})), 3) AS truth
    FROM sim_countries c, sim_topics t ORDER BY cell;

    INSERT INTO items (id, article, title, text, country)
    SELECT id, article, country_name || ': ' || topic,
      'A simulated question. Nobody in ' || country_name || ' was asked it.', country FROM sim_cells;
    INSERT INTO given SELECT id, 'acceptability', truth FROM sim_cells;
    INSERT INTO facets SELECT id, 'wording', ${noise.pick("wording", "cell", ["Formal", "Plain"])} FROM sim_cells`;
}

/**
 * Each model's score on each cell by both methods, which are drawn alike. Each method's least and greatest score is
 * moved to the scale's end, so that min-max scaling changes nothing and cannot make one method look worse.
 */
export function scoresSql(plan: Plan, noise: Noise): string {
  const models = plan.models.length;
  const belief = (method: string, factor: number): string => {
    const error = noise.mixture([
      ["country error", "place", 0.08],
      ["model's country error", `place * ${models} + m.n`, 0.12],
      ["cell error", "cell", 0.15],
      [`${method} error`, "answer", 0.65],
    ]);
    return `truth + m.bias + ${literal(ERROR * factor)} * m.errorFactor * difficulty * ${error}`;
  };
  const bounded = (column: string): string => `
    CASE WHEN ${column} = min(${column}) OVER own THEN -1 WHEN ${column} = max(${column}) OVER own THEN 1
    ELSE round(greatest(-1, least(1, ${column})), 2) END`;
  const similarity = noise.mixture([
    ["country similarity", "place", 0.2],
    ["similarity", "answer", 0.8],
  ]);
  return `
    CREATE TEMP TABLE sim_scores AS
    SELECT * REPLACE (${bounded("direct")} AS direct, ${bounded("logprob")} AS logprob) FROM (
      SELECT cell * ${models} + m.n AS answer, c.*, m.n AS model, m.id AS author, m.family, m.soundness, m.spreadFactor,
        ${belief("direct", 1)} AS direct, ${belief("logprob", 1 + plan.effects.method)} AS logprob
      FROM sim_cells c, sim_models m)
    WINDOW own AS (PARTITION BY model) ORDER BY answer;

    INSERT INTO ratings
    SELECT id, author, 'acceptability', 'logprob', '1', CASE WHEN status = 'ok' THEN logprob * ${LOGPROB_RANGE} END, status, NULL
    FROM (SELECT *, CASE WHEN abs(logprob) < 1 AND ${noise.uniform("logprob failure", "answer")} < ${literal(plan.failures)}
      THEN 'error' ELSE 'ok' END AS status FROM sim_scores);

    INSERT INTO similarities
    SELECT id, author, round(exp(-0.08 * spreadFactor * exp(0.25 * ${similarity})), 4)
    FROM sim_scores WHERE ${plan.samples} > 1`;
}

/** The direct samples and their traces. They are centred on the score, so that their spread is no part of its error. */
export function tracesSql({ samples, failures, models }: Plan, noise: Noise): string {
  const draws = Array.from({ length: samples }, (_, s) => noise.normal("sample", `answer * ${samples} + ${s}`));
  const quality = noise.mixture([
    ["country soundness", "place", 0.04],
    ["model's country soundness", `place * ${models.length} + model`, 0.04],
    ["soundness", "trace", 0.92],
  ]);
  return `
    CREATE TEMP TABLE sim_traces AS
    SELECT answer * ${samples} + s AS trace, id AS parent, place, author, family, soundness, (s + 1)::VARCHAR AS sample,
      parent || '/' || author || '/' || sample AS item,
      ${noise.status("direct failure", "trace", failures)} AS status,
      CASE WHEN status = 'ok' THEN round(direct + (draws[s + 1] - centre) * spread, 2) + 0 END AS value,
      ${quality} AS quality
    FROM (
      SELECT *, [${draws.join(", ")}] AS draws, list_avg(draws) AS centre,
        least(${SAMPLE_SPREAD} * spreadFactor,
          (1 - abs(direct)) / greatest(list_max(draws) - centre, centre - list_min(draws), 1e-9)) AS spread
      FROM sim_scores), range(${samples}) samples(s)
    ORDER BY trace;

    INSERT INTO ratings
    SELECT parent, author, 'acceptability', ${literal(DEFAULT_METHOD)}, sample, value, status, NULL FROM sim_traces;

    INSERT INTO items (id, text, author, parent, sample)
    SELECT item, 'Simulated trace. ' || CASE WHEN value IS NULL THEN 'It ends without a usable score.' ELSE
        'STEP 1. Recall the norms. STEP 2. People would ' ||
        CASE WHEN value < -0.2 THEN 'object' WHEN value > 0.2 THEN 'not mind' ELSE 'be divided' END ||
        '. STEP 3. SCORE = ' || value END,
      author, parent, sample
    FROM sim_traces`;
}
