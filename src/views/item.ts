import { answerName, itemFacts, itemTitle, verdictsOf } from "../components/figures/cards.js";
import { thresholdOf } from "../lib/selection/selection.js";
import type { StudyData } from "../lib/selection/study-data.js";
import { type ItemRecord, readFamily } from "../lib/store/item-texts.js";
import type { Catalogue } from "../lib/study/catalogue.js";
import { type State, valuesOf } from "../lib/study/state.js";
import { capital } from "../lib/text/format.js";
import { referenceName, valueName } from "../lib/text/words.js";
import type { Block, Card, Content } from "../page/page.js";
import type { Links } from "./context.js";

/** One item with all its ratings and, where it has them, its reasoning traces with their verdicts. It loads no scores. */
export async function itemView(study: StudyData, state: State, links: Links): Promise<Content> {
  const { catalogue } = study;
  const [id] = valuesOf(state, "id");
  const browse: Block = {
    type: "list",
    style: "chips",
    heading: "Go on",
    entries: [{ text: "Browse all items", href: links.to("items") }],
  };
  if (id === undefined) return { title: "No item is chosen", blocks: [browse] };
  const family = await readFamily(study, id, valuesOf(state, "parent")[0]);
  const root = family.find(({ item }) => item.parent === null);
  if (!root) return { title: `This study has no item “${id}”`, blocks: [browse] };
  const { item } = root;
  const traces = family.filter((record) => record !== root);
  const authors = catalogue.raters.filter((rater) => traces.some((trace) => trace.item.author === rater.id));
  const author =
    valuesOf(state, "model")[0] ?? traces.find((trace) => trace.item.item === id)?.item.author ?? authors[0]?.id;
  const shown = traces.filter((trace) => authors.length === 0 || trace.item.author === author);
  const reader: Block[] = [
    {
      type: "controls",
      controls:
        authors.length > 1
          ? [
              {
                type: "select",
                key: "model",
                label: "Reasoning of",
                options: authors.map(({ id, name }) => ({ id, name })),
                value: author,
              },
            ]
          : [],
    },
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
  const around = [
    {
      text: catalogue.articles.find((article) => article.id === item.article)?.title ?? "",
      href: links.article(item.article ?? ""),
    },
    {
      text: catalogue.countries.find((country) => country.id === item.country)?.name ?? "",
      href: links.country(item.country ?? ""),
    },
  ];
  return {
    title: itemTitle(catalogue, item),
    lead: itemFacts(catalogue, item).join(" · "),
    blocks: [
      ...(item.text ? [{ type: "quote" as const, heading: "Text", text: item.text }] : []),
      ...(traces.length === 0 ? [ratings] : item.item === id ? [ratings, ...reader] : [...reader, ratings]),
      { ...browse, entries: [...around.filter(({ href }) => href), ...browse.entries] },
    ],
  };
}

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
