import { quickselect } from "d3-array";
import { type Selection, type Series, slotsOf } from "../selection/selection.js";

export interface ItemSummaries {
  /** By item; NaN where the raters have no score on it, or it has no reference. */
  mean: Float64Array;
  /** The mean distance from the reference; on a nominal scale, the share that miss it. */
  error: Float64Array;
  /** The scores' standard deviation; on a nominal scale, the chance that two of them differ. */
  spread: Float64Array;
  /** The position in the list of the rater, where only one scored it; else -1. */
  only: Int32Array;
}

export function summariseItems({ frame, items, catalogue, scale }: Selection, list: Series[]): ItemSummaries {
  const slots = slotsOf(catalogue, list);
  const [mean, error, spread] = [0, 1, 2].map(() => new Float64Array(catalogue.items).fill(Number.NaN));
  const only = new Int32Array(catalogue.items).fill(-1);
  const nominal = scale.type === "nominal";
  const counts = new Int32Array(nominal ? scale.points.length : 0);
  const { start, series, score, category, reference } = frame;
  for (const item of items) {
    let n = 0;
    let sum = 0;
    let squares = 0;
    let off = 0;
    let alike = 0;
    for (let entry = start[item]; entry < start[item + 1]; entry++) {
      if (slots[series[entry]] < 0) continue;
      const distance = Math.abs(score[entry] - reference[item]);
      only[item] = n++ === 0 ? slots[series[entry]] : -1;
      sum += score[entry];
      squares += score[entry] ** 2;
      off += nominal ? Math.sign(distance) : distance;
      if (nominal) alike += counts[category[entry]]++;
    }
    if (nominal) counts.fill(0);
    mean[item] = sum / n;
    error[item] = off / n;
    spread[item] = nominal
      ? 1 - (2 * alike) / (n * (n - 1))
      : Math.sqrt(Math.max(0, squares - (sum * sum) / n) / (n - 1));
  }
  return { mean, error, spread, only };
}

/** Items by a value, the greatest first and those without one last. Only the first `limit` are put in order. */
export function orderItems(items: Int32Array, valueAt: (item: number) => number, limit = items.length): Int32Array {
  const keys = new Float64Array(items.length);
  for (let at = 0; at < items.length; at++) {
    const value = valueAt(items[at]);
    keys[at] = Number.isNaN(value) ? Number.MAX_VALUE : -Math.round(value * 1e9);
  }
  const cut = limit < items.length ? quickselect(keys.slice(), limit)[limit] : Infinity;
  const first: number[] = [];
  for (let at = 0; at < items.length; at++) if (keys[at] < cut) first.push(at);
  first.sort((a, b) => keys[a] - keys[b] || a - b);
  const order = new Int32Array(items.length);
  let count = 0;
  for (const at of first) order[count++] = items[at];
  for (let at = 0; at < items.length; at++) if (keys[at] === cut) order[count++] = items[at];
  for (let at = 0; at < items.length; at++) if (keys[at] > cut) order[count++] = items[at];
  return order;
}
