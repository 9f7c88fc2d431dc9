import { orderItems, summariseItems } from "../../lib/analysis/item-order.js";
import { failsHigh, hasResponses, ratedBy, ratersOf } from "../../lib/analysis/responses.js";
import { chosen } from "../../lib/selection/filters.js";
import { kept } from "../../lib/selection/selection.js";
import { failingName } from "../../lib/text/words.js";
import { type Block, listOf } from "../blocks.js";
import { onScores, type Part } from "../slots/context.js";
import { briefCards, summaryFacts } from "./cards.js";

const EXAMPLES = 3;

export const failingHeading: Part = async (context) => [
  { type: "words", text: failingName((await context.select()).criterion) },
];

export const labelLink: Part = ({ links }) => {
  const href = links.to("label");
  return listOf([href !== undefined && { text: "Label a random sample, and watch the interval narrow", href }]);
};

/** An author's responses from each end of the scale, the failing end first. */
export const writtenExamples = onScores(async (selection, { links }) => {
  const { criterion, catalogue, state, keys, scale } = selection;
  const ordered = scale.type !== "nominal" || (scale.points.length === 2 && hasResponses(criterion));
  if (!criterion.authored || !ordered) return [];
  const by = ratedBy(selection);
  const summaries = summariseItems(selection, ratersOf(selection, by));
  const items = kept(selection.items, (item) => keys.author[item] >= 0 && !Number.isNaN(summaries.mean[item]));
  const count = Math.min(EXAMPLES, items.length >> 1);
  const author = chosen(state, "author", catalogue.raters).map(({ id }) => id);
  const rated = by === "people" ? { ...selection, models: [] } : selection;
  const blocks: Block[] = [];
  for (const sort of count === 0 ? [] : failsHigh(criterion) ? ["highest", "lowest"] : ["lowest", "highest"]) {
    const sign = sort === "highest" ? 1 : -1;
    const ends = [...orderItems(items, (item) => sign * summaries.mean[item], count).subarray(0, count)];
    const end = scale.type === "nominal" ? `most often rated “${scale.labels[Number(sign > 0)]}”` : `rated ${sort}`;
    blocks.push({
      type: "cards",
      id: `written-${sort}`,
      heading: `Responses ${end}`,
      note: "These are the extremes, not typical cases.",
      cards: await briefCards(selection, links, ends, (item) => summaryFacts(rated, summaries, item)),
      links: [{ text: "Browse them all", href: links.to("items", { author, sort: [sort] }) }],
    });
  }
  return blocks;
});
