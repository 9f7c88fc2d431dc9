import { orderItems, summariseItems } from "../../lib/analysis/item-order.js";
import type { Selection } from "../../lib/selection/selection.js";
import type { State } from "../../lib/study/state.js";
import { referenceName } from "../../lib/text/words.js";
import type { Block } from "../../page/page.js";
import type { Links } from "../../views/context.js";
import { briefCards, fullCards, summaryFacts } from "./cards.js";

/** The items on which the models are furthest from the reference or, without one, from each other. */
export async function exampleCards(
  selection: Selection,
  links: Links,
  { count, full, browse }: { count: number; full: boolean; browse: State },
): Promise<Block[]> {
  const summaries = summariseItems(selection, selection.models.length > 0 ? selection.models : selection.humans);
  const referenced =
    selection.models.length > 0 && selection.items.some((item) => !Number.isNaN(summaries.error[item]));
  const values = referenced ? summaries.error : summaries.spread;
  const items = [
    ...orderItems(
      selection.items.filter((item) => values[item] > 0),
      (item) => values[item],
      count,
    ).subarray(0, count),
  ];
  if (items.length === 0) return [];
  const who = selection.models.length === 1 ? selection.models[0].name : "the models";
  return [
    {
      type: "cards",
      id: "examples",
      links: [{ text: "Browse them all", href: links.to("items", browse) }],
      heading: referenced ? `Where ${who} and ${referenceName(selection)} differ most` : "Where the raters differ most",
      note: "These are the extremes, not typical cases.",
      cards: await (full ? fullCards : briefCards)(selection, links, items, (item) =>
        summaryFacts(selection, summaries, item),
      ),
    },
  ];
}
