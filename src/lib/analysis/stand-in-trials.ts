import { range } from "d3-array";
import { type Selection, slotsOf } from "../selection/selection.js";
import type { Contest } from "../statistics/alternative-annotator.js";
import { Means } from "../statistics/mean.js";
import type { Sums } from "../statistics/sums.js";
import { EPSILON, type Scale } from "../study/scale.js";
import { categoryCount } from "./agreement.js";
import { stepsBetween } from "./comparison.js";
import { HeldOut } from "./held-out.js";
import { itemsWithPeople, panelOf } from "./people.js";

/** An item, with what the rest of the people made of it as each person was held out. */
export interface HeldOutItem {
  cluster: number;
  /** Their consensus, and for how many of the held-out people it was that. */
  rests: { value: number; count: number }[];
  turns: number;
  /** The held-out people's mean distance from the rest. */
  person: number;
}

/** How one judge did as each person was held out. */
export interface Trial {
  items: HeldOutItem[];
  /** The judge's distance from the rest. */
  distances: Sums;
  /** One for each person. */
  contests: Contest[];
}

const [JUDGE_WINS, PERSON_WINS, TIED, OUTCOMES] = [0, 1, 2, 3];
/** A median without one person takes at most this many values. A mean takes any number, and they are not all merged. */
const MERGED_RESTS = 3;

/** What one score comes to on an item, whichever judge gives it. */
interface Attempt {
  item: number;
  score: number;
  distance: number;
  /** For each of the item's people, a position among a judge's counts of outcomes. */
  outcomes: Int32Array;
}

/** A trial for each of the selection's models, on the items that two or more of the chosen people rated. */
export function trialsOf(selection: Selection): Trial[] {
  const { frame, catalogue, models, scale, mask } = selection;
  const { start, series, score, category } = frame;
  const humans = panelOf(selection);
  const [humanSlots, modelSlots] = [slotsOf(catalogue, humans), slotsOf(catalogue, models)];
  const heldOut = new HeldOut(selection);
  const all: HeldOutItem[] = [];
  const items = models.map((): HeldOutItem[] => []);
  const distances = new Means(models.length, catalogue.clusters.groups);
  const counts = models.map(() => new Int32Array(humans.length * OUTCOMES));
  const entries = new Int32Array(humans.length);
  // The latest in each category. Many judges give the same score.
  const attempts = range(categoryCount(scale)).map(
    (): Attempt => ({ item: -1, score: Number.NaN, distance: Number.NaN, outcomes: new Int32Array(humans.length) }),
  );

  for (const item of itemsWithPeople(selection)) {
    if (!mask[item]) continue;
    const end = start[item + 1];
    let people = 0;
    for (let entry = start[item]; entry < end; entry++) if (humanSlots[series[entry]] >= 0) entries[people++] = entry;
    if (people < 2) continue;
    heldOut.turnTo(item);
    const held = heldOutItem(selection, item, heldOut, entries.subarray(0, people));
    if (held.turns > 0) all.push(held);
    for (let entry = start[item]; entry < end; entry++) {
      const slot = modelSlots[series[entry]];
      if (slot < 0) continue;
      const attempt = attempts[category[entry]];
      const { outcomes } = attempt;
      if (attempt.item !== item || attempt.score !== score[entry]) {
        attempt.item = item;
        attempt.score = score[entry];
        attempt.distance = meanDistance(scale, score[entry], held);
        for (let at = 0; at < people; at++)
          outcomes[at] = humanSlots[series[entries[at]]] * OUTCOMES + outcomeOf(heldOut.lead(entries[at], entry));
      }
      const own = counts[slot];
      for (let at = 0; at < people; at++) own[outcomes[at]]++;
      if (held.turns === 0) continue;
      items[slot].push(held);
      distances.add(slot, held.cluster, attempt.distance);
    }
  }
  return counts.map((own, slot) => ({
    // Judges that rated every item have the one list, and so are quickly seen to have the same rivals.
    items: items[slot].length === all.length ? all : items[slot],
    distances: distances.cell(slot),
    contests: contestsIn(own),
  }));
}

function heldOutItem(
  { frame, keys, scale }: Selection,
  item: number,
  heldOut: HeldOut,
  entries: Int32Array,
): HeldOutItem {
  const rests: HeldOutItem["rests"] = [];
  let turns = 0;
  let total = 0;
  for (const entry of entries) {
    const value = heldOut.consensus(entry);
    if (Number.isNaN(value)) continue;
    turns++;
    total += distance(scale, frame.score[entry], value);
    let at = 0;
    while (at < rests.length && at < MERGED_RESTS && rests[at].value !== value) at++;
    if (at < rests.length && rests[at].value === value) rests[at].count++;
    else rests.push({ value, count: 1 });
  }
  return { cluster: keys.cluster[item], rests, turns, person: total / turns };
}

function outcomeOf(lead: number): number {
  return Math.abs(lead) < EPSILON ? TIED : lead > 0 ? JUDGE_WINS : PERSON_WINS;
}

function contestsIn(counts: Int32Array): Contest[] {
  return range(0, counts.length, OUTCOMES).map((at) => ({
    judge: counts[at + JUDGE_WINS],
    person: counts[at + PERSON_WINS],
    tied: counts[at + TIED],
  }));
}

export function distance(scale: Scale, score: number, rest: number): number {
  return Math.abs(stepsBetween(scale, score, rest, true));
}

/** From the rest, over the turns of an item. */
export function meanDistance(scale: Scale, score: number, { rests, turns }: HeldOutItem): number {
  let total = 0;
  for (const { value, count } of rests) total += (count / turns) * distance(scale, score, value);
  return total;
}
