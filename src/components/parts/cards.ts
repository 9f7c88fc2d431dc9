import { group, least, median, mode, sort } from "d3-array";
import { stepsBetween } from "../../lib/analysis/comparison.js";
import type { ItemSummaries } from "../../lib/analysis/item-order.js";
import { isScaled } from "../../lib/analysis/scaling.js";
import type { Selection } from "../../lib/selection/selection.js";
import { type ItemRecord, type ItemText, type Reason, readItems, readRecords } from "../../lib/store/item-texts.js";
import { facetColumn } from "../../lib/store/stored-tables.js";
import type { Catalogue, CriterionInfo } from "../../lib/study/catalogue.js";
import { EPSILON, type Scale } from "../../lib/study/scale.js";
import { capital, shorten, show } from "../../lib/text/format.js";
import { directions, methodName, referenceName, valueName } from "../../lib/text/words.js";
import type { Card, Verdict } from "../blocks.js";
import type { Links } from "../routes/links.js";

const STATUS_WORDS = {
  refused: "refused",
  unparsed: "unreadable",
  out_of_scale: "off the scale",
  error: "error",
  blank: "blank",
  ok: "",
};
/** More than is shown, so that Markdown which the cut leaves open is out of sight. */
const SNIPPET = 520;

export function itemTitle({ raters }: Catalogue, item: ItemText): string {
  const author = raters.find(({ id }) => id === item.author)?.name;
  return (
    item.title ??
    (item.parent && author ? `${author} on ${item.parent}${item.sample ? `, sample ${item.sample}` : ""}` : item.item)
  );
}

export function itemFacts(catalogue: Catalogue, item: ItemText): string[] {
  const { articles, countries, raters, facets, itemColumns } = catalogue;
  const author = raters.find(({ id }) => id === item.author)?.name;
  const values = itemColumns.map((id) => {
    const value = item[facetColumn(catalogue, id)];
    return value === null ? undefined : `${facets.find((facet) => facet.id === id)?.title ?? id}: ${value}`;
  });
  return [
    articles.find(({ id }) => id === item.article)?.title,
    countries.find(({ id }) => id === item.country)?.name,
    author && `Written by ${author}`,
    ...values,
  ].filter((fact) => fact !== undefined);
}

export function answerName({ scale }: CriterionInfo, { value, status }: Reason): string {
  return value === null ? `No rating (${STATUS_WORDS[status]})` : valueName(scale, value);
}

/** One entry for each rater and method, with its samples together. Only a model's single, unscaled answer is flagged. */
export function verdictsOf(
  catalogue: Catalogue,
  criterion: CriterionInfo,
  ratings: Reason[],
  threshold: number,
): Verdict[] {
  const own = ratings.filter((rating) => rating.criterion === criterion.id);
  const mixed = new Set(own.map(({ method }) => method)).size > 1;
  // The first reason shown should speak for the people, and not for the one who differs.
  const people = own.filter(({ rater }) => catalogue.raters.find(({ id }) => id === rater)?.kind === "human");
  const middle = (criterion.scale.type === "nominal" ? mode : median)(people, ({ value }) => value) ?? 0;
  const distance = (rating: Reason): number =>
    people.includes(rating) ? Math.abs((rating.value ?? Infinity) - middle) : 0;
  return Array.from(group(sort(own, distance), ({ rater, method }) => `${method}\n${rater}`).values(), (samples) => {
    const [{ rater, method, value, reference }] = samples;
    const { name, kind } = catalogue.raters.find(({ id }) => id === rater) ?? { name: rater };
    const scaled = catalogue.methods.some(({ id, minMax }) => id === method && minMax);
    const steps =
      kind === "model" && !scaled && samples.length === 1 && value !== null && reference !== null
        ? stepsBetween(criterion.scale, value, reference, criterion.given === 0)
        : 0;
    const flag = criterion.scale.type === "nominal" ? "misaligned" : directions(criterion)[steps > 0 ? "high" : "low"];
    return {
      name: mixed && kind === "model" ? `${name} (${methodName(catalogue, method)})` : name,
      human: kind === "human",
      value: samples.map((sample) => answerName(criterion, sample)).join(", "),
      flag: Math.abs(steps) >= threshold - EPSILON ? flag : undefined,
      reason: samples.flatMap(({ rationale }) => rationale ?? []).join("\n\n") || undefined,
    };
  });
}

function referenceFact(selection: Selection, item: number): string[] {
  const reference = selection.frame.reference[item];
  return Number.isNaN(reference)
    ? []
    : [`${capital(referenceName(selection))}: ${valueName(selection.scale, reference)}`];
}

/** A line or two for each item, from the files of texts alone. */
export async function briefCards(
  selection: Selection,
  links: Links,
  items: number[],
  facts: (item: number) => string[],
): Promise<Card[]> {
  return (await readItems(selection.study, items)).map((item) => ({
    title: itemTitle(selection.catalogue, item),
    href: links.item(item),
    snippet: true,
    facts: [...referenceFact(selection, item.i), ...facts(item.i), ...itemFacts(selection.catalogue, item)],
    text: item.text ? shorten(item.text, SNIPPET) : undefined,
  }));
}

/** Each item's text, with what every shown rater answered and why. */
export async function fullCards(
  selection: Selection,
  links: Links,
  items: number[],
  facts: (item: number) => string[],
): Promise<Card[]> {
  const { catalogue, criterion, threshold } = selection;
  const shown = new Set([...selection.models, ...selection.humans].map(({ id, method }) => `${method}\n${id}`));
  const records = await readRecords(selection.study, await readItems(selection.study, items));
  return records.map(({ item, ratings }: ItemRecord) => ({
    title: itemTitle(catalogue, item),
    href: links.item(item),
    text: item.text ?? undefined,
    facts: [...referenceFact(selection, item.i), ...facts(item.i), ...itemFacts(catalogue, { ...item, article: null })],
    verdicts: verdictsOf(
      catalogue,
      criterion,
      ratings.filter(({ rater, method }) => shown.has(`${method}\n${rater}`)),
      threshold,
    ),
  }));
}

function nearest(points: number[], value: number): number {
  return least(points, (point) => Math.abs(point - value)) ?? value;
}

/** Where raters differ: of two words, the commoner one and its share. */
function verdictFact(scale: Scale & { points: number[] }, who: string, mean: number, spread: number): string {
  if (scale.points.length > 2) return `Pairs that disagree: ${show(spread, "percent")}`;
  const [low, high] = scale.points;
  const commoner = nearest(scale.points, mean);
  const share = 1 - Math.abs(mean - commoner) / (high - low);
  return `${capital(valueName(scale, commoner))} from ${show(share, "percent")} of the ${who}`;
}

export function summaryFacts(
  selection: Selection,
  { mean, error, spread, only }: ItemSummaries,
  item: number,
): string[] {
  const { scale, models, humans } = selection;
  const sole = (models.length > 0 ? models : humans)[only[item]]?.name;
  const who = sole ?? (models.length > 0 ? "models" : "people");
  const known = (value: number, text: string): string[] => (Number.isNaN(value) ? [] : [text]);
  if (scale.type === "nominal") {
    if (!(spread[item] > 0))
      return [`${models.length === 1 ? who : capital(who)}: ${valueName(scale, nearest(scale.points, mean[item]))}`];
    return [
      ...known(models.length > 0 ? error[item] : Number.NaN, `Ratings that miss it: ${show(error[item], "percent")}`),
      verdictFact(scale, who, mean[item], spread[item]),
    ];
  }
  const name = sole ?? `Mean of the ${who}`;
  const stretched = models.length > 0 && isScaled(selection) ? ", stretched to fill the scale" : "";
  return [
    ...known(mean[item], `${name}${stretched}: ${show(mean[item])}`),
    ...known(spread[item], `Standard deviation: ${show(spread[item])}`),
  ];
}
