import { orderItems, summariseItems } from "../../lib/analysis/item-order.js";
import { kept } from "../../lib/selection/selection.js";
import { facetKeys } from "../../lib/study/catalogue.js";
import { keptAcrossPages } from "../../lib/study/state.js";
import { referenceName } from "../../lib/text/words.js";
import type { Part } from "../slots/context.js";
import { onScores } from "../slots/context.js";
import { type briefCards, summaryFacts } from "./cards.js";

/** The items on which the models are furthest from the reference or, without one, from each other. */
export function examples(count: number, cards: typeof briefCards): Part {
  return onScores(async (selection, { links }) => {
    const { models, humans, items, catalogue, state } = selection;
    const summaries = summariseItems(selection, models.length > 0 ? models : humans);
    const referenced = models.length > 0 && items.some((item) => !Number.isNaN(summaries.error[item]));
    const values = referenced ? summaries.error : summaries.spread;
    const differing = kept(items, (item) => values[item] > 0);
    const worst = [...orderItems(differing, (item) => values[item], count).subarray(0, count)];
    if (worst.length === 0) return [];
    const who = models.length === 1 ? models[0].name : "the models";
    const filters = keptAcrossPages(facetKeys(catalogue), state);
    return [
      {
        type: "cards",
        id: "examples",
        heading: referenced
          ? `Where ${who} and ${referenceName(selection)} differ most`
          : "Where the raters differ most",
        note: "These are the extremes, not typical cases.",
        cards: await cards(selection, links, worst, (item) => summaryFacts(selection, summaries, item)),
        links: [{ text: "Browse them all", href: links.to("items", filters) }],
      },
    ];
  });
}
