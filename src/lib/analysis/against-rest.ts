import { perSelection } from "../selection/per-selection.js";
import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import { Bins } from "../statistics/bins.js";
import { kappaOf, type Tally } from "../statistics/kappa.js";
import { categoryCount, emptyTally } from "./agreement.js";
import { crowdsOf } from "./crowd.js";
import { ItemPanel } from "./item-panel.js";
import { isScaled } from "./scaling.js";
import { weightingOf } from "./weighting.js";

const BINS = 20;

export interface AgainstRest {
  series: Series;
  /** Those that another rater of its kind rated too. */
  items: number;
  tally: Tally;
}

/** Each rater against one other of its kind at a time. Every item weighs the same, however many rated it. */
export const againstRest = perSelection((selection): AgainstRest[] =>
  [selection.models, selection.humans].flatMap((list) => amongKind(selection, list)),
);

function amongKind(selection: Selection, list: Series[]): AgainstRest[] {
  const { start, series, category } = selection.frame;
  const slots = slotsOf(selection.catalogue, list);
  const rows = list.map((each) => ({ series: each, items: 0, tally: emptyTally(selection) }));
  const panel = new ItemPanel(categoryCount(selection.scale));
  for (const item of list.length < 2 ? [] : selection.items) {
    panel.clear();
    for (let entry = start[item]; entry < start[item + 1]; entry++) {
      if (slots[series[entry]] >= 0) panel.add(category[entry]);
    }
    if (panel.size < 2) continue;
    for (let entry = start[item]; entry < start[item + 1]; entry++) {
      if (slots[series[entry]] < 0) continue;
      const row = rows[slots[series[entry]]];
      panel.tallyAgainstRest(row.tally, selection.keys.cluster[item], category[entry]);
      row.items++;
    }
  }
  return rows.filter((row) => row.items > 0 && !row.series.unnamed);
}

/** The kind of the crowd that a page describes. κ would cut scaled scores into bands at arbitrary places. */
export function crowdKind(selection: Selection): Series["kind"] | undefined {
  const kinds = crowdsOf(selection).map(([{ kind }]) => kind);
  return kinds.find((kind) => kind === "human" || !isScaled(selection));
}

/** That crowd's raters whose κ with the rest is defined. */
export const crowdKappas = perSelection((selection): (AgainstRest & { kappa: number })[] => {
  const kind = crowdKind(selection);
  const weighting = weightingOf(selection);
  return (kind ? againstRest(selection) : []).flatMap((row) => {
    const kappa = kappaOf(row.tally.sums.total, weighting);
    return row.series.kind === kind && typeof kappa === "number" ? { ...row, kappa } : [];
  });
});

export function crowdBins(selection: Selection): Bins {
  const bins = new Bins([-1, 1], BINS);
  for (const { kappa } of crowdKappas(selection)) bins.add(kappa);
  return bins;
}
