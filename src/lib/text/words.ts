import type { Selection, Series } from "../selection/selection.js";
import type { Catalogue, CriterionInfo } from "../study/catalogue.js";
import { labelOf, type Scale } from "../study/scale.js";
import { counted, listed, plural, show } from "./format.js";

export function referenceName({
  criterion,
  catalogue,
  frame,
}: Pick<Selection, "criterion" | "catalogue"> & Partial<Pick<Selection, "frame">>): string {
  if (frame?.meanOfPeople && criterion.given === 0) return `the mean of the ${catalogue.terms.people}`;
  if (criterion.reference) return criterion.reference;
  return criterion.given > 0
    ? "the reference"
    : `the ${criterion.scale.type === "nominal" ? "majority" : "median"} of the ${catalogue.terms.people}`;
}

export const DEFAULT_DIRECTIONS = { high: "too high", low: "too low" };

export function directions({ direction }: CriterionInfo): { high: string; low: string } {
  return direction ?? DEFAULT_DIRECTIONS;
}

/** What responses on the failing side do. It follows "responses", so it is plural. */
export function failingWords({ failingWords = "fail" }: CriterionInfo): string {
  return failingWords;
}

export function failingName(criterion: CriterionInfo): string {
  return `Responses that ${failingWords(criterion)}`;
}

/** A facet's title inside a sentence: "the language", but “How it was written”. */
export function facetName(title: string): string {
  if (/^(how|who|whose|what|which|when|where|whether|why|is|has|the)\b/i.test(title)) return `“${title}”`;
  return `the ${title.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase())}`;
}

/** Whose labels a judge is held against, where the way that they are pooled does not matter. */
export function labelsName(selection: Pick<Selection, "criterion" | "catalogue">): string {
  return selection.criterion.given > 0 ? referenceName(selection) : `the ${selection.catalogue.terms.people}`;
}

export function methodName({ methods }: Catalogue, method: string): string {
  return (methods.find(({ id }) => id === method)?.title ?? method).replace(/^\p{Lu}(?=\p{Ll})/u, (letter) =>
    letter.toLowerCase(),
  );
}

/** Names the method too, where it is not the page's or the model has several. */
export function seriesName({ catalogue, method, series: all }: Selection, series: Series): string {
  const named = series.method !== method || all.some((other) => other !== series && other.rater === series.rater);
  return named && series.kind === "model" ? `${series.name} (${methodName(catalogue, series.method)})` : series.name;
}

/** What makes a rating misaligned: "2 or more steps from the experts' median". */
export function misalignedMeans(selection: Selection): string {
  const { scale, threshold } = selection;
  if (scale.type === "nominal") return `different from ${referenceName(selection)}`;
  return `${show(threshold, "plain")} or more ${scale.type === "ordinal" ? "steps " : ""}from ${referenceName(selection)}`;
}

/** "4 (High)", "VALID" or "0.35". */
export function valueName(scale: Scale, value: number): string {
  const label = labelOf(scale, value);
  const number = show(value, scale.type === "continuous" ? "number" : "plain");
  if (label === undefined || label === String(value)) return number;
  return scale.type === "nominal" ? label : `${number} (${label})`;
}

/** What the lowest and the highest score mean, where the study says. */
export function scaleEnds({ criterion }: Pick<Selection, "criterion">): [string, string] | undefined {
  const { scale, ends } = criterion;
  if (ends) return [ends.low, ends.high];
  if (scale.type !== "ordinal" || scale.labels[0] === String(scale.points[0])) return undefined;
  return [scale.labels[0], scale.labels[scale.labels.length - 1]];
}

export function articles({ catalogue }: Selection): string {
  return plural(catalogue.terms.article);
}

export function itemsCounted({ catalogue, criterion }: Selection, count: number): string {
  return counted(count, criterion.peerReview ? "reasoning trace" : catalogue.terms.item);
}

export function westernChanged(countries: string[], most = 6): string {
  return `Western group changed to ${listed(countries, most)}`;
}
