import { group, range } from "d3-array";
import { packedColumns, packedTable, scoreIsCategory, Unpacker } from "../store/packed-scores.js";
import { scanSlice, sliceRows } from "../store/slices.js";
import { partPath, type Store } from "../store/store.js";
import { partsOf, scoresTable } from "../store/stored-tables.js";
import type { Catalogue, CriterionInfo } from "../study/catalogue.js";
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

/** The entry of a series' score on an item, or -1. */
export function entryOf({ start, series }: Frame, item: number, wanted: number): number {
  let low = start[item];
  let high = start[item + 1] - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (series[middle] === wanted) return middle;
    if (series[middle] < wanted) low = middle + 1;
    else high = middle - 1;
  }
  return -1;
}

/** The files that any selection of a criterion reads. */
export function selectionFiles(catalogue: Catalogue, index: number): string[] {
  const filesOf = (table: string, like = table): string[] =>
    range(partsOf(catalogue, like)).map((part) => partPath(table, part));
  const references = catalogue.criteria[index].referenced > 0 ? filesOf("refs") : [];
  return [...filesOf("keys"), ...references, ...filesOf(packedTable(index), scoresTable(index))];
}

export async function loadFrame(store: Store, index: number): Promise<Frame> {
  const { items, criteria } = store.catalogue;
  const criterion = criteria[index];
  const capacity = criterion.statuses.ok ?? 0;
  const category = new Uint8Array(capacity);
  const frame: Frame = {
    criterion,
    index,
    start: new Int32Array(items + 1),
    series: new Uint16Array(capacity),
    score: scoreIsCategory(criterion) ? category : new Float64Array(capacity),
    category,
    reference: new Float64Array(items).fill(Number.NaN),
    given: new Uint8Array(items),
    decisions: new Map(),
  };
  await Promise.all([
    (store.sorted ? unpackScores : placeScores)(store, frame),
    loadReferences(store, frame),
    loadDecisions(store, frame),
  ]);
  return frame;
}

function countsToStarts({ start }: Frame): void {
  for (let item = 1; item < start.length; item++) start[item] += start[item - 1];
}

async function unpackScores(store: Store, frame: Frame): Promise<void> {
  const [table, columns] = [packedTable(frame.index), packedColumns(frame.criterion)];
  const parts = partsOf(store.catalogue, scoresTable(frame.index));
  for (let part = 0; part < parts; part++) store.expect?.(table, part);
  const unpacker = new Unpacker(frame.criterion, { ...frame, counts: frame.start });
  for (let part = 0; part < parts; part++) {
    unpacker.startFile();
    await scanSlice(store, { table, part, columns }, (batch, length) => unpacker.add(batch, length));
  }
  countsToStarts(frame);
}

/** Rows that come in no order are placed here, which is far quicker than a sort in SQL. */
async function placeScores(store: Store, frame: Frame): Promise<void> {
  const itemOf = new Int32Array(frame.series.length);
  const columns = ["i", "series", "category", ...(frame.score === frame.category ? [] : ["score"])];
  let filled = 0;
  await scanSlice(store, { table: scoresTable(frame.index), columns }, (batch, length) => {
    for (let row = 0; row < length; row++) frame.start[batch.i[row] + 1]++;
    itemOf.set(batch.i, filled);
    frame.series.set(batch.series, filled);
    frame.category.set(batch.category, filled);
    if (batch.score) frame.score.set(batch.score, filled);
    filled += length;
  });
  countsToStarts(frame);
  Object.assign(frame, inOrder(frame, itemOf.subarray(0, filled)));
}

async function loadReferences(store: Store, { index, criterion, reference, given }: Frame): Promise<void> {
  if (criterion.referenced === 0) return;
  const where = [[{ column: "criterion", among: [index] }]];
  await scanSlice(store, { table: "refs", columns: ["i", "value", "given"], where }, (batch, length) => {
    for (let row = 0; row < length; row++) {
      reference[batch.i[row]] = batch.value[row];
      given[batch.i[row]] = batch.given[row];
    }
  });
}

async function loadDecisions(store: Store, frame: Frame): Promise<void> {
  if (store.catalogue.decisions === 0) return;
  const where = [[{ column: "criterion", among: [frame.criterion.id] }]];
  const rows = await sliceRows<Decision & { i: number }>(store, { table: "decisions", where, order: ["i", "arbiter"] });
  frame.decisions = group(rows, ({ i }) => i);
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
