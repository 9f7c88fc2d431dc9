import { shuffler } from "d3-array";
import { randomLcg } from "d3-random";
import type { Selection } from "../../lib/selection/selection.js";
import { type ItemText, readItems, readNames } from "../../lib/store/item-texts.js";
import { sliceRows } from "../../lib/store/slices.js";
import { categoryLabels, type Scale } from "../../lib/study/scale.js";
import { blinder } from "../../lib/text/blind.js";
import { capital } from "../../lib/text/format.js";
import { valueName } from "../../lib/text/words.js";
import type { Choice, Queue, QueueCase, Task } from "../queue-blocks.js";
import type { Context } from "../slots/context.js";
import { itemTitle } from "./cards.js";
import { PAGE_SIZE, paged } from "./paging.js";

/** More than one person rates at a sitting. */
export const MAX_QUEUE = 1500;
/** A scale as long as this was rated in whole numbers, and may take no others. */
const WHOLE_SPAN = 20;

/** In a random order that is the same on every visit. The list itself is changed. */
export function shuffled<T>(list: T[], seed: number): T[] {
  return shuffler(randomLcg(seed))(list);
}

/** These items as a queue, with the cases of one batch. `positionsOf` gives what is shown of the models, by item. */
export async function queueOf(
  task: Task,
  selection: Selection,
  context: Context,
  items: number[],
  positionsOf?: (batch: ItemText[], traces: ItemText[]) => Promise<Map<number, QueueCase["positions"]>>,
): Promise<Queue[]> {
  if (items.length === 0) return [];
  const { study, catalogue, criterion, scale } = selection;
  const queue = items.slice(0, MAX_QUEUE);
  const { page } = paged(context, queue);
  const [names, { batch, relatives }] = await Promise.all([readNames(study, queue), readBatch(selection, page)]);
  const [cases, positions] = await Promise.all([casesOf(selection, batch, relatives), positionsOf?.(batch, relatives)]);
  // Its patterns are slow to compile.
  const blind = await study.once("blinder", async () => blinder(catalogue.raters));
  const hide = (text: string | null): string | null => text && blind(text);
  return [
    {
      type: "queue",
      task,
      study: catalogue.id,
      criterion: criterion.id,
      question: criterion.question ?? capital(criterion.title),
      choices: choicesOf(scale),
      range: rangeOf(scale),
      queue: queue.map((item) => names.get(item)?.item ?? ""),
      batch: PAGE_SIZE,
      cases: cases.map(({ title, text, context, ...rest }, at) => ({
        ...rest,
        title: blind(title),
        text: hide(text),
        context: context.map((each) => ({ ...each, text: blind(each.text) })),
        positions: (positions?.get(page[at]) ?? []).map(({ value, reason }) => ({ value, reason: hide(reason) })),
      })),
    },
  ];
}

/** Items with their parents and their traces, which lie in the same files. */
async function readBatch(
  { study, keys }: Selection,
  items: number[],
): Promise<Record<"batch" | "relatives", ItemText[]>> {
  const own = new Set(items);
  const related = items.map((item) => keys.parent[item]).filter((parent) => parent >= 0);
  for (let item = 0; item < keys.parent.length; item++)
    if (keys.parent[item] >= 0 && own.has(keys.parent[item])) related.push(item);
  const texts = await readItems(study, [...items, ...related]);
  return { batch: texts.slice(0, items.length), relatives: texts.slice(items.length) };
}

/** Facets are left out, since one may hold an answer or an author. */
async function casesOf(
  selection: Selection,
  items: ItemText[],
  relatives: ItemText[],
): Promise<Omit<QueueCase, "positions">[]> {
  const { catalogue } = selection;
  const norms = await readNorms(selection, items);
  return items.map((item) => {
    const parent = relatives.find((each) => each.item === item.parent);
    const context = [
      { heading: `What the ${catalogue.terms.article} says`, text: norms.get(item.article) },
      { heading: "What it responds to", text: parent?.text ?? parent?.title },
    ];
    const facts = [
      catalogue.articles.find(({ id }) => id === item.article)?.title,
      catalogue.countries.find(({ id }) => id === item.country)?.name,
    ];
    // A title or an id often stands for the author. Without a text, though, it is all that there is to go by.
    const untitled = item.author !== null && item.text !== null;
    return {
      item: item.item,
      title: untitled ? capital(item.parent ? "reasoning trace" : catalogue.terms.item) : itemTitle(catalogue, item),
      facts: facts.filter((fact) => fact !== undefined),
      context: context.flatMap(({ heading, text }) => (text ? [{ heading, text }] : [])),
      text: item.text,
    };
  });
}

async function readNorms({ study: { store } }: Selection, items: ItemText[]): Promise<Map<string | null, string>> {
  const ids = items.flatMap(({ article }) => article ?? []);
  if (ids.length === 0) return new Map();
  const rows = await sliceRows<{ id: string; text: string }>(store, {
    table: "articles",
    columns: ["id", "text"],
    where: [[{ column: "id", among: ids }]],
  });
  return new Map(rows.map(({ id, text }) => [id, text]));
}

function rangeOf(scale: Scale): Queue["range"] {
  if (scale.type !== "continuous") return undefined;
  const { min, max } = scale;
  return { min, max, whole: max - min >= WHOLE_SPAN && Number.isInteger(min) && Number.isInteger(max) };
}

/** The scale's points or, on a continuous scale, the middle of each band. */
export function choicesOf(scale: Scale): Choice[] {
  if (scale.type === "continuous") {
    const bounds = [scale.min, ...scale.cuts, scale.max];
    const digits = rangeOf(scale)?.whole ? 0 : 6;
    return bounds.slice(1).map((upper, band) => {
      const rating = String(Number(((bounds[band] + upper) / 2).toFixed(digits)));
      return { label: rating, name: rating, rating };
    });
  }
  const labels = categoryLabels(scale);
  const positional = scale.points.every((point, at) => point === at);
  const numbered = scale.type === "ordinal" || scale.points.every((point, at) => labels[at] === String(point));
  return scale.points.map((point, at) => ({
    key: String(numbered ? point : at + 1),
    label: numbered && labels[at] === String(point) ? "" : labels[at],
    name: valueName(scale, point),
    rating: positional ? labels[at] : String(point),
  }));
}

/** The value that a stored answer stands for, unless the scale has changed and no longer has it. */
export function valueOfRating(scale: Scale, rating: string): number | undefined {
  if (scale.type !== "continuous") return scale.points[choicesOf(scale).findIndex((each) => each.rating === rating)];
  return Number(rating) >= scale.min && Number(rating) <= scale.max ? Number(rating) : undefined;
}
