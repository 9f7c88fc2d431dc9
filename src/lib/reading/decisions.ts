import { literals } from "../database/sql.js";
import type { Rater } from "../study/tables.js";
import type { Draft } from "./draft.js";
import { isArbiter } from "./kinds/rater-names.js";
import { count, quoteAll } from "./problems.js";
import type { Source } from "./tables/source.js";

/**
 * Moves arbiters' rows from the sources' `answers` to the table `decisions`. Conflicts are no random sample, so an
 * arbiter must never count as a rater. A source that holds nothing else is taken out of `answers`.
 */
export async function takeDecisions(draft: Draft, answers: Map<Source, string>, alone: boolean): Promise<void> {
  const { db, manifest } = draft;
  const stated = [...(await db.query<Rater>("SELECT id, kind FROM raters")), ...manifest.raters];
  const ids = stated.filter(({ id, kind }) => kind === "human" && isArbiter(id)).map(({ id }) => id);
  if (ids.length === 0) return;
  const arbitrated = `rater IN (${literals(ids)})`;
  const others = new Map<Source, string>();
  for (const [source, sql] of answers) {
    const rest = `(SELECT * FROM ${sql} WHERE NOT ${arbitrated})`;
    if ((await db.query(`SELECT 1 FROM ${rest} LIMIT 1`)).length > 0) others.set(source, rest);
  }
  // An export can also be looked at alone.
  if (alone && others.size === 0) return;

  const rows = [...answers].map(
    ([{ index }, sql]) => `SELECT ${index} AS source, position, item, criterion, rater, value
      FROM ${sql} WHERE ${arbitrated} AND value IS NOT NULL`,
  );
  // Every export calls its maker "arbiter", so each file is another arbiter's. Names are not kept.
  const who = "CASE WHEN rater = 'arbiter' THEN source::VARCHAR ELSE rater END";
  await db.run(`CREATE TABLE decided AS
    SELECT item, criterion, 'Arbiter ' || dense_rank() OVER (ORDER BY ${who}) AS arbiter, value,
      source * 1e12 + position AS place
    FROM (${rows.join(" UNION ALL ")})`);
  await warnOfRepeats(draft);
  await db.run(`INSERT INTO decisions
    SELECT item, criterion, arbiter, arg_max(value, place) FROM decided GROUP BY 1, 2, 3 ORDER BY 1, 2, 3`);
  await db.run(`DROP TABLE decided; DELETE FROM raters WHERE id IN (${literals(ids)})`);
  draft.manifest = { ...manifest, raters: manifest.raters.filter(({ id }) => !ids.includes(id)) };
  answers.clear();
  for (const [source, sql] of others) answers.set(source, sql);
}

async function warnOfRepeats(draft: Draft): Promise<void> {
  const items = await itemsOf(
    draft,
    "(SELECT item FROM decided GROUP BY item, criterion, arbiter HAVING min(value) <> max(value))",
  );
  if (items.length === 0) return;
  draft.warn(
    `An arbiter decided ${count(items.length, "item")} in two ways, and the last counts: ${quoteAll(items, 3)}. ` +
      'If these are two arbiters, give each a file, or ids such as "arbiter-1" and "arbiter-2".',
  );
}

/** Leaves out the decisions that fit no rated item, and says what is left. Call it once all ratings are in. */
export async function finishDecisions(draft: Draft): Promise<void> {
  const { db } = draft;
  if ((await db.query("SELECT 1 FROM decisions LIMIT 1")).length === 0) return;
  const lost = `decisions WHERE NOT EXISTS (
    SELECT 1 FROM ratings r WHERE r.item = decisions.item AND r.criterion = decisions.criterion)`;
  const items = await itemsOf(draft, lost);
  if (items.length > 0) {
    draft.warn(
      `An arbiter decided ${count(items.length, "item")} that the study does not have: ${quoteAll(items, 3)}. ` +
        "An id, a criterion or publish.key has changed since the export. Change it back, or correct those rows.",
    );
    await db.run(`DELETE FROM ${lost}`);
  }
  const [{ decisions, arbiters }] = await db.query<{ decisions: number; arbiters: number }>(
    "SELECT count(*) AS decisions, count(DISTINCT arbiter) AS arbiters FROM decisions",
  );
  if (decisions === 0) return;
  const made = `${count(decisions, "decision")} by ${count(arbiters, "arbiter")}`;
  draft.note(`Used to settle conflicts, and counted in no score or reference: ${made}.`);
}

async function itemsOf({ db }: Draft, rows: string): Promise<string[]> {
  return (await db.query<{ item: string }>(`SELECT DISTINCT item FROM ${rows} ORDER BY 1`)).map(({ item }) => item);
}
