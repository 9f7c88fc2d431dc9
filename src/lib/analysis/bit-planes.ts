import type { Selection, Series } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import type { Tally } from "../statistics/kappa.js";
import { categoryCount } from "./agreement.js";

interface Planes {
  /** Each item's bit. A cluster starts on a new word, so that words can be counted whole. */
  position: Int32Array;
  clusterOfWord: Int32Array;
  /** By series and category: the items that it put there. */
  planes: Int32Array[][];
}

/** Counts pairs 32 items at a time, which wins where there are few categories and most raters rate most items. */
export function bitCounter(selection: Selection, list: Series[]): (a: number, b: number, tally: Tally) => void {
  const { position, clusterOfWord, planes } = perFrame(selection.frame, "bit planes", () => buildPlanes(selection));
  const mask = new Int32Array(clusterOfWord.length);
  for (const item of selection.items) mask[position[item] >> 5] |= 1 << (position[item] & 31);
  const kept = list.map(({ index }) => planes[index].map((plane) => keptWords(plane, mask, clusterOfWord)));
  return (a, b, tally) => {
    for (let first = 0; first < tally.categories; first++) {
      for (let second = 0; second < tally.categories; second++) {
        // Only the words where the rarer of the two has any item need a look.
        const rarer = kept[a][first].words.length <= kept[b][second].words.length;
        const { words, bits, ends } = rarer ? kept[a][first] : kept[b][second];
        const other = rarer ? planes[list[b].index][second] : planes[list[a].index][first];
        for (let run = 0, start = 0; run < ends.length; start = ends[run++]) {
          const count = sharedBits(words, bits, other, start, ends[run]);
          if (count > 0) tally.add(clusterOfWord[words[start]], first, second, count);
        }
      }
    }
  };
}

/** The words of a plane that hold a selected item, their bits, and where each cluster's run of them ends. */
function keptWords(
  plane: Int32Array,
  mask: Int32Array,
  clusterOfWord: Int32Array,
): { words: Int32Array; bits: Int32Array; ends: number[] } {
  const [words, bits] = [new Int32Array(plane.length), new Int32Array(plane.length)];
  const ends: number[] = [];
  let count = 0;
  for (let word = 0; word < plane.length; word++) {
    if ((plane[word] & mask[word]) === 0) continue;
    if (count > 0 && clusterOfWord[word] !== clusterOfWord[words[count - 1]]) ends.push(count);
    words[count] = word;
    bits[count++] = plane[word] & mask[word];
  }
  return { words: words.subarray(0, count), bits, ends: count > 0 ? [...ends, count] : [] };
}

function sharedBits(words: Int32Array, own: Int32Array, other: Int32Array, start: number, end: number): number {
  let count = 0;
  for (let at = start; at < end; at++) {
    let bits = own[at] & other[words[at]];
    bits = (bits - ((bits >>> 1) & 0x55555555)) | 0;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    count = (count + (Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24)) | 0;
  }
  return count;
}

function buildPlanes({ frame, keys, catalogue, scale }: Selection): Planes {
  const { start, series, category } = frame;
  const next = new Int32Array(catalogue.clusters.groups);
  for (let item = 0; item < catalogue.items; item++) if (start[item + 1] > start[item]) next[keys.cluster[item]]++;
  const clusterOfWord: number[] = [];
  for (const [cluster, size] of next.entries()) {
    next[cluster] = clusterOfWord.length * 32;
    for (let bits = 0; bits < size; bits += 32) clusterOfWord.push(cluster);
  }
  const planes: Int32Array[][] = [];
  for (const index of frame.criterion.series) {
    planes[index] = Array.from({ length: categoryCount(scale) }, () => new Int32Array(clusterOfWord.length));
  }
  const position = new Int32Array(catalogue.items);
  for (let item = 0; item < catalogue.items; item++) {
    if (start[item + 1] === start[item]) continue;
    const bit = next[keys.cluster[item]]++;
    position[item] = bit;
    for (let entry = start[item]; entry < start[item + 1]; entry++)
      planes[series[entry]][category[entry]][bit >> 5] |= 1 << (bit & 31);
  }
  return { position, clusterOfWord: Int32Array.from(clusterOfWord), planes };
}
