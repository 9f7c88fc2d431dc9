import { bisectLeft } from "d3-array";
import type { Selection } from "./selection.js";

/** Rows of which the first `length` each belong to one item. The items ascend, and none comes twice. */
export interface ItemRows {
  item: Int32Array;
  length: number;
}

/** Where the rows outnumber the kept items by this much, it is quicker to look each item up than to pass every row. */
const SPARSE = 32;

const keptItems = new WeakMap<Uint8Array, Int32Array>();

/** The positions, ascending, of the rows whose item the filters keep. The list may be shared, so leave it as it is. */
export function selectedRows({ mask }: Pick<Selection, "mask">, { item, length }: ItemRows): Int32Array {
  if (length * SPARSE < mask.length) return passing(mask, item, length);
  const items = itemsIn(mask);
  if (length === mask.length) return items;
  return items.length * SPARSE < length ? lookedUp(items, item, length) : passing(mask, item, length);
}

/** The items of those rows. */
export function selectedItems(selection: Pick<Selection, "mask">, rows: ItemRows): Int32Array {
  const found = selectedRows(selection, rows);
  if (rows.length === selection.mask.length) return found;
  for (let at = 0; at < found.length; at++) found[at] = rows.item[found[at]];
  return found;
}

function itemsIn(mask: Uint8Array): Int32Array {
  let items = keptItems.get(mask);
  if (items) return items;
  items = new Int32Array(mask.length);
  let count = 0;
  for (let item = 0; item < mask.length; item++) {
    items[count] = item;
    count += mask[item];
  }
  items = items.slice(0, count);
  keptItems.set(mask, items);
  return items;
}

/** It has no branch, since which rows pass cannot be foreseen. */
function passing(mask: Uint8Array, item: Int32Array, length: number): Int32Array {
  const rows = new Int32Array(length);
  let count = 0;
  for (let row = 0; row < length; row++) {
    rows[count] = row;
    count += mask[item[row]];
  }
  return rows.subarray(0, count);
}

function lookedUp(items: Int32Array, item: Int32Array, length: number): Int32Array {
  const rows = new Int32Array(items.length);
  let count = 0;
  for (let at = 0, row = 0; at < items.length && row < length; at++) {
    row = bisectLeft(item, items[at], row, length);
    if (row < length && item[row] === items[at]) rows[count++] = row;
  }
  return rows.subarray(0, count);
}
