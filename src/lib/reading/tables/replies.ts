import { literal } from "../../database/sql.js";
import type { Scale } from "../../study/scale.js";
import { parseScale } from "../../study/scale-spec.js";
import type { Draft } from "../draft.js";
import { scaleOfNumbers } from "../infer-scale.js";
import type { Reading } from "../replies/reply.js";

const BATCH = 20_000;
const SAMPLE = 2_000;
const ANY_NUMBER = parseScale("-1000.0..1000.0");
/** "4/5" is read only on a scale that ends at 5. */
const COMMON_SCALES = [ANY_NUMBER, ...["INVALID,VALID", "1..5", "1..7", "1..10", "0..100"].map(parseScale)];

/** Reads a criterion's distinct replies a batch at a time, as they can be long and many. */
async function* readAll(
  draft: Draft,
  criterion: string,
  scale: Scale,
  size = BATCH,
): AsyncIterable<(Reading & { id: number })[]> {
  const replies = `FROM cells WHERE role = 'reply' AND criterion = ${literal(criterion)}`;
  const [{ low, high }] = await draft.db.query<{ low: number | null; high: number }>(
    `SELECT min(rowid) AS low, max(rowid) AS high ${replies}`,
  );
  if (low === null) return;
  const { readReply } = await import("../replies/reply.js");
  for (let start = low; start <= high; start += size) {
    const batch = await draft.db.query<{ id: number; cell: string }>(
      `SELECT rowid AS id, cell ${replies} AND rowid >= ${start} AND rowid < ${start + size}`,
    );
    yield batch.map(({ id, cell }) => ({ id, ...readReply(cell, scale) }));
  }
}

export async function readReplies(draft: Draft, criterion: string, scale: Scale): Promise<void> {
  const { db } = draft;
  await db.run("CREATE TABLE readings (id DOUBLE, value DOUBLE, status VARCHAR)");
  for await (const batch of readAll(draft, criterion, scale)) {
    await db.insert("readings", { id: "DOUBLE", value: "DOUBLE", status: "VARCHAR" }, batch);
  }
  await db.run("UPDATE cells SET value = r.value, status = r.status FROM readings r WHERE cells.rowid = r.id::BIGINT");
  await db.run("DROP TABLE readings");
}

/** With no scale declared: the common scale on which most replies can be read. Undefined if none reads half of them. */
export async function guessReplyScale(draft: Draft, criterion: string): Promise<Scale | undefined> {
  let best: { scale: Scale; read: number } | undefined;
  for (const scale of COMMON_SCALES) {
    for await (const batch of readAll(draft, criterion, scale, SAMPLE)) {
      const answers = batch.filter(({ status }) => status !== "blank" && status !== "refused");
      const read = answers.filter(({ value }) => value !== null).length;
      if (read > Math.max(answers.length / 2, best?.read ?? 0)) best = { scale, read };
      break;
    }
  }
  if (best?.scale !== ANY_NUMBER) return best?.scale;
  let [least, greatest, whole] = [Infinity, -Infinity, true];
  for await (const batch of readAll(draft, criterion, ANY_NUMBER)) {
    for (const value of batch.flatMap(({ value }) => value ?? [])) {
      [least, greatest, whole] = [Math.min(least, value), Math.max(greatest, value), whole && Number.isInteger(value)];
    }
  }
  return scaleOfNumbers(least, greatest, whole);
}
