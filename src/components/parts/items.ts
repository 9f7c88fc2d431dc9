import { type ItemSummaries, orderItems, summariseItems } from "../../lib/analysis/item-order.js";
import { isScaled, levelled } from "../../lib/analysis/scaling.js";
import { chosenOne } from "../../lib/selection/filters.js";
import { kept } from "../../lib/selection/selection.js";
import { searchItems } from "../../lib/store/text-search.js";
import { valuesOf } from "../../lib/study/state.js";
import type { Control } from "../blocks.js";
import { LIST, optionsOf } from "../blocks.js";
import { onScores } from "../slots/context.js";
import { briefCards, summaryFacts } from "./cards.js";
import { PAGE_SIZE, paged, pageNumber } from "./paging.js";

const SORTS: { id: string; name: string; key(summaries: ItemSummaries, item: number): number }[] = [
  { id: "error", name: "Furthest from the reference", key: ({ error }, item) => error[item] },
  { id: "spread", name: "Most disagreement", key: ({ spread }, item) => spread[item] },
  { id: "lowest", name: "Lowest scores", key: ({ mean }, item) => -mean[item] },
  { id: "highest", name: "Highest scores", key: ({ mean }, item) => mean[item] },
];

export const itemBrowser = onScores(async (selection, context) => {
  const { state, criterion, models, humans, study } = selection;
  const own = summariseItems(selection, models.length > 0 ? models : humans);
  const rated = kept(selection.items, (item) => !Number.isNaN(own.mean[item]));
  // Scaled scores keep their items in the list, but scores with a level put it in order.
  const shown = (models.length > 0 && levelled(selection)) || selection;
  const summaries = shown === selection ? own : summariseItems(shown, shown.models);
  const sorts = criterion.referenced > 0 && models.length > 0 && !isScaled(shown) ? SORTS : SORTS.slice(1);
  const sort = sorts.find(({ id }) => id === chosenOne(state, "sort", SORTS)?.id) ?? sorts[0];
  const [query = ""] = valuesOf(state, "q");
  const wanted = pageNumber(state) * PAGE_SIZE;
  const order = orderItems(rated, (item) => sort.key(summaries, item), query ? undefined : wanted);
  const limit = valuesOf(state, "matches")[0] === "all" ? Infinity : wanted + 1;
  const { found, estimate } = query
    ? await searchItems(study, order, query, limit)
    : { found: order, estimate: undefined };
  const { page, ...pager } = paged(context, found, estimate);
  if (estimate !== undefined)
    pager.links.push({ text: "Count them all", href: context.here({ matches: ["all"] }, LIST) });
  const controls: Control[] = [
    { type: "search", key: "q", label: "Search ids, texts and reasons", value: query },
    { type: "select", key: "sort", label: "Order", options: optionsOf(sorts), value: sort.id },
  ];
  const heading = query ? `${found.length === 0 ? "Nothing matches" : "Matches for"} “${query}”` : sort.name;
  const cards = await briefCards(selection, context.links, page, (item) => summaryFacts(shown, summaries, item));
  return [
    { type: "controls", controls },
    { type: "cards", heading, cards, ...pager },
  ];
});
