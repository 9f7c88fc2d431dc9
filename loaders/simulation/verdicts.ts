import { literal } from "../../src/lib/database/sql.js";
import { DEFAULT_METHOD } from "../../src/lib/study/tables.js";
import { REASONS } from "./cast.js";
import type { Noise } from "./noise.js";
import type { Plan, PlannedRater } from "./plan.js";

/** How far an average trace lies above the bar, in standard deviations: about 73% are VALID. */
const MARGIN = 0.6;
/** In each country, the people all judge this many traces. */
const TRACES_FOR_PEOPLE = 25;

/** One statement for each judge: each model on all the other models' traces, then each person on a sample. */
export function verdictsSql(plan: Plan, noise: Noise): string[] {
  const sampled = `(
    SELECT * FROM sim_traces
    QUALIFY row_number() OVER (PARTITION BY place ORDER BY ${noise.uniform("sampled", "trace")}, trace) <= ${TRACES_FOR_PEOPLE}
    ORDER BY trace)`;
  return [
    ...plan.models.map((model) => judgeSql(model, "sim_traces", plan, noise)),
    `CREATE TEMP TABLE sim_sampled AS ${sampled}`,
    ...plan.people.map((person) => judgeSql(person, "sim_sampled", plan, noise)),
  ];
}

/** What a judge sees has the same variance whatever its discernment, so a weak judge is not also a strict one. */
function judgeSql(judge: PlannedRater, traces: string, plan: Plan, noise: Noise): string {
  const { id, family, discernment, leniency } = judge;
  const seen = `
    ${literal(MARGIN + leniency)} + soundness
    + CASE WHEN family = ${literal(family)} THEN ${literal(plan.effects.familyFavour)} ELSE 0 END
    + ${literal(discernment)} * quality
    + ${literal(Math.sqrt(1 - discernment ** 2))} * ${noise.normal(`${id}/verdict`, "trace")}`;
  const reason = (choices: string[]): string => noise.pick(`${id}/reason`, "trace", choices);
  return `
    INSERT INTO ratings
    SELECT item, ${literal(id)}, 'verdict', ${literal(DEFAULT_METHOD)}, '1',
      CASE WHEN outcome = 'ok' THEN valid::DOUBLE END, outcome,
      CASE WHEN outcome <> 'ok' THEN NULL WHEN valid THEN ${reason(REASONS.VALID)} ELSE ${reason(REASONS.INVALID)} END
    FROM (
      SELECT item, trace, ${seen} > 0 AS valid, ${noise.status(`${id}/failure`, "trace", plan.failures)} AS outcome
      FROM ${traces} WHERE author <> ${literal(id)})`;
}
