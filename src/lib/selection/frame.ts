import { group } from "d3-array";
import { literal } from "../database/sql.js";
import { openParts, openWhole, type Store } from "../store/store.js";
import { scoresTable } from "../store/stored-tables.js";
import type { CriterionInfo } from "../study/catalogue.js";
import type { Decision } from "../study/tables.js";

/** One criterion's scores in memory. Item `i` has the entries from `start[i]` up to `start[i + 1]`. */
export interface Frame {
  criterion: CriterionInfo;
  index: number;
  start: Int32Array;
  series: Uint16Array;
  /** On a scale of words, the same array as `category`. */
  score: Float64Array | Uint8Array;
  category: Uint8Array;
  /** By item; NaN where there is none. */
  reference: Float64Array;
  given: Uint8Array;
  /** The references that people make up are their mean, and not their median. */
  meanOfPeople?: boolean;
  /** By item, what arbiters decided. Only conflicts read these. */
  decisions: Map<number, Decision[]>;
}

export async function loadFrame(store: Store, index: number): Promise<Frame> {
  const { db, catalogue } = store;
  const criterion = catalogue.criteria[index];
  const [parts, references] = await Promise.all([openParts(store, scoresTable(index)), openWhole(store, "refs")]);
  const capacity = criterion.statuses.ok ?? 0;
  const { scale } = criterion;
  const words = scale.type === "nominal" && scale.points.every((point, position) => point === position);
  const categories = new Uint8Array(capacity);
  const frame: Frame = {
    criterion,
    index,
    start: new Int32Array(catalogue.items + 1),
    series: new Uint16Array(capacity),
    score: words ? categories : new Float64Array(capacity),
    category: categories,
    reference: new Float64Array(catalogue.items).fill(Number.NaN),
    given: new Uint8Array(catalogue.items),
    decisions: await loadDecisions(store, criterion),
  };
  // Files hold their rows in order. Other rows are placed here, which is far quicker than a sort in SQL.
  const itemOf = new Int32Array(store.sorted ? 0 : capacity);
  let filled = 0;
  for (const part of parts) {
    await db.scan(
      `SELECT i, series, category${words ? "" : ", score"} FROM ${part}`,
      ({ i, series, score, category }, length) => {
        for (let row = 0; row < length; row++) frame.start[i[row] + 1]++;
        if (!store.sorted) itemOf.set(i, filled);
        frame.series.set(series, filled);
        if (!words) frame.score.set(score, filled);
        frame.category.set(category, filled);
        filled += length;
      },
    );
  }
  for (let item = 0; item < catalogue.items; item++) frame.start[item + 1] += frame.start[item];
  if (!store.sorted) Object.assign(frame, inOrder(frame, itemOf.subarray(0, filled)));
  await db.scan(
    `SELECT i, value, given FROM ${references} WHERE criterion = ${index}`,
    ({ i, value, given }, length) => {
      for (let row = 0; row < length; row++) {
        frame.reference[i[row]] = value[row];
        frame.given[i[row]] = given[row];
      }
    },
  );
  return frame;
}

async function loadDecisions(store: Store, { id }: CriterionInfo): Promise<Frame["decisions"]> {
  if (store.catalogue.decisions === 0) return new Map();
  const rows = await store.db.query<Decision & { i: number }>(
    `SELECT * FROM ${await openWhole(store, "decisions")} WHERE criterion = ${literal(id)} ORDER BY i, arbiter`,
  );
  return group(rows, ({ i }) => i);
}

/** The entries by item and then by series. Each is inserted among its item's, which mostly come in order. */
function inOrder(frame: Frame, itemOf: Int32Array): Pick<Frame, "series" | "score" | "category"> {
  const next = frame.start.slice();
  const [series, category] = [new Uint16Array(itemOf.length), new Uint8Array(itemOf.length)];
  const score = frame.score === frame.category ? category : new Float64Array(itemOf.length);
  for (let row = 0; row < itemOf.length; row++) {
    let at = next[itemOf[row]]++;
    for (const first = frame.start[itemOf[row]]; at > first && series[at - 1] > frame.series[row]; at--) {
      series[at] = series[at - 1];
      score[at] = score[at - 1];
      category[at] = category[at - 1];
    }
    series[at] = frame.series[row];
    score[at] = frame.score[row];
    category[at] = frame.category[row];
  }
  return { series, score, category };
}
