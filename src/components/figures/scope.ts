import { changedWestern } from "../../lib/analysis/regions.js";
import { filtersInWords } from "../../lib/findings/scope.js";
import { chosen } from "../../lib/selection/filters.js";
import type { Selection } from "../../lib/selection/selection.js";
import { counted, listed } from "../../lib/text/format.js";
import { methodName, westernChanged } from "../../lib/text/words.js";
import type { FigureColumn, Provenance } from "../blocks.js";
import { provenanceOf } from "../provenance.js";
import type { SettingInWords } from "./settings.js";

/** A page cuts a list of names at this length. Exports cut none but a crowd's, which no reader chose. */
const [ON_PAGE, CROWD] = [6, 100];

/** The criterion, method and filters in words. */
function scopeInWords(selection: Selection, most: number): string[] {
  const { catalogue, criterion, state, method, methods, frame } = selection;
  const raters = chosen(state, "rater", catalogue.raters).map(({ name }) => name);
  const western = changedWestern(selection);
  const scores = `${methodName(catalogue, method)} scores`;
  return [
    criterion.title,
    ...(criterion.methods.length > 1 ? [methods.length > 1 ? `${scores} unless named` : scores] : []),
    ...filtersInWords(selection).map(({ title, names }) => titled(title, listed(names, most))),
    ...(frame.meanOfPeople ? [`${catalogue.terms.people} taken by their mean`] : []),
    ...(raters.length > 0 ? [`raters: ${listed(raters, most)}`] : []),
    ...(western ? [westernChanged(western, most)] : []),
  ];
}

/** "Article 14" needs no "article:" before it. */
function titled(title: string, names: string): string {
  return names.toLowerCase().startsWith(`${title.toLowerCase()} `) ? names : `${title}: ${names}`;
}

/** The raters that the rows name or, where they pool them, all that were selected. */
function ratersInWords({ series, catalogue }: Selection, columns: FigureColumn[]): string {
  const ofRaters = columns.filter(({ key, type }) => type === "rater" && key !== "author");
  const named = ofRaters.flatMap(({ names = [] }) => names.map(([id]) => id));
  const ids = new Set(named.length > 0 ? named : series.map(({ id }) => id));
  const ofKind = (kind: string, noun: string): string[] => {
    const names = catalogue.raters.filter((each) => each.kind === kind && ids.has(each.id)).map(({ name }) => name);
    if (names.length === 0) return [];
    const count = counted(names.length, noun);
    return [names.length > CROWD ? count : `${count} (${listed(names, CROWD)})`];
  };
  return [...ofKind("model", "model"), ...ofKind("human", "person")].join("; ");
}

/** Under a figure stand the settings that someone chose. Its exports name the defaults too. */
export function figureProvenance(
  selection: Selection,
  columns: FigureColumn[],
  settings: SettingInWords[],
): Provenance {
  const set = settings.filter((each) => each.chosen).map(({ words }) => words);
  return {
    ...provenanceOf(selection.catalogue, [...scopeInWords(selection, ON_PAGE), ...set].join("; ")),
    full: {
      scope: scopeInWords(selection, Infinity).join("; "),
      settings: settings.map(({ words }) => words).join("; "),
      raters: ratersInWords(selection, columns),
    },
  };
}
