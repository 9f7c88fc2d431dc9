import { sum } from "d3-array";
import { failureCounts, totalFailures } from "../../lib/analysis/failures.js";
import { chosen } from "../../lib/selection/filters.js";
import { sliceRows } from "../../lib/store/slices.js";
import { counted, listed, show } from "../../lib/text/format.js";
import { itemsCounted } from "../../lib/text/words.js";
import type { SubjectKey } from "../routes/routes.js";
import type { Part } from "../slots/context.js";
import { onScores } from "../slots/context.js";

/** A link to each article's, model's or country's page. */
export function directory(key: SubjectKey): Part {
  return ({ links }) => {
    const routes = links.routes.filter(({ page }) => page.each === key);
    const entries = routes.map(({ title, subject }) => ({ text: title, href: links[key](subject ?? "") }));
    return entries.length > 0 ? [{ type: "list", style: "chips", entries }] : [];
  };
}

/** What was asked, of whom, and on how much. */
export const design = onScores(async (selection) => {
  const { catalogue, criterion, series, items, keys } = selection;
  const some = (count: number, noun: string): string[] => (count > 0 ? [counted(count, noun)] : []);
  const raters = (kind: string): number =>
    new Set(series.filter((each) => each.kind === kind).map(({ id }) => id)).size;
  const distinct = (column: Int32Array): number => {
    const present = new Set<number>();
    for (const item of items) if (column[item] >= 0) present.add(column[item]);
    return present.size;
  };
  const who = listed([...some(raters("model"), "model"), ...some(raters("human"), "person")]);
  const spans = [...some(distinct(keys.article), catalogue.terms.article), ...some(distinct(keys.country), "country")];
  const across = spans.length > 0 ? `, across ${listed(spans)}` : "";
  const failures = await failureCounts(selection, series);
  const [missing, tied] = [sum(failures, totalFailures), sum(failures, (each) => each.tied)];
  const paragraphs = [
    `${who} answered on ${itemsCounted(selection, items.length)}${across}.`,
    missing > 0 &&
      `${show(missing, "count")} of the answers gave no usable rating. ` +
        "They are left out of every figure, and counted under Methods.",
    tied > 0 && `A rater's own answers tied ${counted(tied, "time")}. Each tie counts against it.`,
    criterion.referenced === 0 && "No item here has a reference, so the models are compared only with each other.",
  ];
  return [{ type: "paragraphs", paragraphs: paragraphs.filter((text) => typeof text === "string") }];
});

export const articleText: Part = async ({ study: { store, catalogue }, state }) => {
  const ids = chosen(state, "article", catalogue.articles).map(({ id }) => id);
  const rows = await sliceRows<{ text: string; url: string | null }>(store, {
    table: "articles",
    columns: ["text", "url"],
    where: [[{ column: "id", among: ids }], [{ column: "text", present: true }]],
  });
  return rows.map(({ text, url }) => ({
    type: "quote",
    heading: `What the ${catalogue.terms.article} says`,
    text,
    link: url && /^https?:\/\//i.test(url) ? { text: "Read it at its source", href: url } : undefined,
  }));
};
