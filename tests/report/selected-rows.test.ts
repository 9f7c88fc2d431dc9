import { range } from "d3-array";
import { randomLcg } from "d3-random";
import { expect, test } from "vitest";
import { selectedItems, selectedRows } from "../../src/lib/selection/selected-rows.js";

const SHARES = [0, 0.004, 0.02, 0.5, 1];

test.each(SHARES)(
  "the selected rows are those that a plain pass finds, with a share of %s of the items kept",
  (kept) => {
    const random = randomLcg(kept);
    const mask = Uint8Array.from(range(3000), () => Number(random() < kept));
    for (const rated of SHARES) {
      const items = range(mask.length).filter(() => random() < rated);
      // A comparison's arrays are longer than its rows.
      const rows = { item: Int32Array.from([...items, 0, 0]), length: items.length };
      const passing = range(items.length).filter((row) => mask[items[row]]);
      expect([...selectedItems({ mask }, rows)]).toEqual(passing.map((row) => items[row]));
      expect([...selectedRows({ mask }, rows)]).toEqual(passing);
    }
  },
);
