import { thresholdOf } from "../../lib/selection/selection.js";
import { type ItemRecord, readFamily } from "../../lib/store/item-texts.js";
import type { Catalogue } from "../../lib/study/catalogue.js";
import { valuesOf } from "../../lib/study/state.js";
import { capital } from "../../lib/text/format.js";
import { referenceName, valueName } from "../../lib/text/words.js";
import type { Block, Card, Control } from "../blocks.js";
import { optionsOf } from "../blocks.js";
import type { Part } from "../slots/context.js";
import { answerName, itemFacts, itemTitle, verdictsOf } from "./cards.js";

/** One item with all its ratings and, where it has them, its reasoning traces with their verdicts. It loads no scores. */
export const itemRecord: Part = async ({ study, state, links }) => {
  const { catalogue } = study;
  const [id] = valuesOf(state, "id");
  const absent = (title: string): Block[] => [
    { type: "headline", title },
    { type: "list", entries: [{ text: "Browse the items", href: links.to("items") }] },
  ];
  if (id === undefined) return absent("No item is chosen");
  const family = await readFamily(study, id, valuesOf(state, "parent")[0]);
  const root = family.find(({ item }) => item.parent === null);
  if (!root) return absent(`This study has no item “${id}”`);
  const { item } = root;
  const traces = family.filter((record) => record !== root);
  const authors = catalogue.raters.filter((rater) => traces.some((trace) => trace.item.author === rater.id));
  const author =
    valuesOf(state, "model")[0] ?? traces.find((trace) => trace.item.item === id)?.item.author ?? authors[0]?.id;
  const shown = traces.filter((trace) => authors.length === 0 || trace.item.author === author);
  const chooser: Control = {
    type: "select",
    key: "model",
    label: "Reasoning of",
    options: optionsOf(authors),
    value: author,
  };
  const reader: Block[] = [
    { type: "controls", controls: authors.length > 1 ? [chooser] : [] },
    {
      type: "cards",
      id: "traces",
      heading: "Reasoning traces and their verdicts",
      cards: shown.map((trace) => traceCard(catalogue, root, trace, trace.item.item === id)),
    },
  ];
  const ratings: Block = {
    type: "cards",
    id: "ratings",
    heading: "Ratings and reasons",
    cards: ratingCards(catalogue, root),
  };
  const onward = [
    {
      text: catalogue.articles.find((article) => article.id === item.article)?.title ?? "",
      href: links.article(item.article),
    },
    {
      text: catalogue.countries.find((country) => country.id === item.country)?.name ?? "",
      href: links.country(item.country),
    },
    { text: "Browse all items", href: links.to("items") },
  ];
  return [
    { type: "headline", title: itemTitle(catalogue, item), lead: itemFacts(catalogue, item).join(" · ") },
    ...(item.text ? [{ type: "quote" as const, heading: "Text", text: item.text, markdown: true }] : []),
    ...(traces.length === 0 ? [ratings] : item.item === id ? [ratings, ...reader] : [...reader, ratings]),
    { type: "list", style: "chips", entries: onward.filter(({ href }) => href) },
  ];
};

function ratingCards(catalogue: Catalogue, { ratings }: ItemRecord): Card[] {
  return catalogue.criteria.flatMap((criterion) => {
    const own = ratings.find((rating) => rating.criterion === criterion.id);
    if (!own) return [];
    const reference =
      own.reference === null
        ? []
        : [`${capital(referenceName({ criterion, catalogue }))}: ${valueName(criterion.scale, own.reference)}`];
    return [
      {
        title: criterion.title,
        facts: [...(criterion.question ? [criterion.question] : []), ...reference],
        open: true,
        verdicts: verdictsOf(catalogue, criterion, ratings, thresholdOf(criterion)),
      },
    ];
  });
}

function traceCard(catalogue: Catalogue, root: ItemRecord, trace: ItemRecord, chosen: boolean): Card {
  const { author, sample, text } = trace.item;
  const scores = root.ratings
    .filter((rating) => rating.rater === author && rating.sample === sample && rating.method === "direct")
    .flatMap((rating) =>
      catalogue.criteria
        .filter(({ id }) => id === rating.criterion)
        .map((criterion) => `${criterion.title}: ${answerName(criterion, rating)}`),
    );
  const name = catalogue.raters.find(({ id }) => id === author)?.name ?? trace.item.item;
  return {
    title: `${name}${sample ? `, sample ${sample}` : ""}${chosen ? " (the one you chose)" : ""}`,
    facts: scores,
    text: text ?? undefined,
    open: true,
    verdicts: ratingCards(catalogue, trace).flatMap(({ verdicts = [] }) => verdicts),
  };
}
