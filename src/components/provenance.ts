import { changedWestern } from "../lib/analysis/regions.js";
import { filtersInWords } from "../lib/findings/scope.js";
import { chosen } from "../lib/selection/filters.js";
import type { Selection } from "../lib/selection/selection.js";
import type { Catalogue } from "../lib/study/catalogue.js";
import { listed } from "../lib/text/format.js";
import { methodName, westernChanged } from "../lib/text/words.js";
import type { Provenance } from "./blocks.js";

export function badgeOf({ simulated, badge }: Catalogue): string | undefined {
  return simulated ? "Simulated data" : badge;
}

/** For a title that is shown apart from its page, as in a tab or a link preview. */
export function badgedTitle(title: string, badge?: string | null): string {
  return badge ? `${badge}: ${title}` : title;
}

export function provenanceOf(catalogue: Catalogue, scope: string): Provenance {
  const { title, creators, year, sources, licence } = catalogue;
  const credits = sources.map((source) => `${source.credit} (licence: ${source.licence})`);
  return {
    study: title,
    creators,
    year,
    scope,
    badge: badgeOf(catalogue),
    source: sources.map(({ credit }) => credit.split(/[,;(]/)[0].trim()).join("; ") || title,
    credits: credits.join(". ") || (licence ? `${title} (licence: ${licence})` : title),
  };
}

/** The criterion, method and filters in words. */
export function scopeInWords(selection: Selection): string {
  const { catalogue, criterion, state, method, methods, frame } = selection;
  const names = (list: { name: string }[]): string =>
    listed(
      list.map(({ name }) => name),
      6,
    );
  const raters = chosen(state, "rater", catalogue.raters);
  const western = changedWestern(selection);
  const scores = `${methodName(catalogue, method)} scores`;
  return [
    criterion.title,
    ...(criterion.methods.length > 1 ? [methods.length > 1 ? `${scores} unless named` : scores] : []),
    ...filtersInWords(selection).map(({ title, names }) => `${title}: ${listed(names, 6)}`),
    ...(frame.meanOfPeople ? [`${catalogue.terms.people} taken by their mean`] : []),
    ...(raters.length > 0 ? [`raters: ${names(raters)}`] : []),
    ...(western ? [westernChanged(western)] : []),
  ].join("; ");
}
