import { perSelection } from "../selection/per-selection.js";
import { type Selection, type Series, slotsOf } from "../selection/selection.js";
import { perFrame } from "../selection/study-data.js";
import { adjustedMeans } from "../statistics/adjusted-means.js";
import { binomialP } from "../statistics/distributions.js";
import { holm } from "../statistics/holm.js";
import { combine, jackknife, type Resampled, undefinedBecause } from "../statistics/jackknife.js";
import { Means, meanOf } from "../statistics/mean.js";
import type { Sums } from "../statistics/sums.js";
import { twoWayContrast } from "../statistics/two-way-contrast.js";
import type { Catalogue, CriterionInfo, RaterInfo } from "../study/catalogue.js";
import { byWriter, hasResponses, PASSING, sideOf } from "./responses.js";

/** The criterion on which models pass or fail each other's work. */
export function peerCriterion({ criteria, authors, series }: Catalogue): CriterionInfo | undefined {
  const judged = criteria.filter(hasResponses);
  const byPeers = (criterion: CriterionInfo): boolean =>
    criterion.series.filter((index) => authors.includes(series[index].rater)).length >= 2;
  return judged.find(({ peerReview }) => peerReview) ?? judged.find(byPeers);
}

export interface PeerReview {
  authors: {
    rater: RaterInfo;
    sums: Sums;
    agreement: Resampled;
    /** The share that would pass if every author had faced the same judges. */
    adjusted: Resampled;
    p: number;
    p_holm: number | null;
  }[];
  judges: { series: Series; sums: Sums }[];
  cells: { judge: Series; author: RaterInfo; sums: Sums }[];
}

/** By entry: 1 for a verdict that passes. */
function passesOf({ frame, criterion }: Selection): Uint8Array {
  return perFrame(frame, "passes", () => {
    const side = sideOf(criterion);
    const passes = new Uint8Array(frame.score.length);
    for (let entry = 0; side && entry < passes.length; entry++)
      passes[entry] = Number(side(frame.score[entry]) === PASSING);
    return passes;
  });
}

/** By author, as `slotsOf` the models. A model's verdict on its own work is no peer's, and is left out. */
function peerSlots({ catalogue, models }: Selection): Int32Array[] {
  return catalogue.authors.map((author) =>
    slotsOf(catalogue, models).map((slot) => (slot >= 0 && models[slot].rater === author ? -1 : slot)),
  );
}

/** Shares of passing verdicts. */
export const peerReview = perSelection((selection): PeerReview => {
  const { frame, keys, catalogue, models } = selection;
  const { start, series } = frame;
  const [passes, peers, writers] = [passesOf(selection), peerSlots(selection), byWriter(selection)];
  const [authors, clusters] = [catalogue.authors.length, catalogue.clusters.groups];
  const [byAuthor, byJudge, matrix] = [authors, models.length, models.length * authors].map(
    (cells) => new Means(cells, clusters),
  );
  const items = sideOf(selection.criterion) ? selection.items : [];
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    const author = writers.of[item];
    if (author < 0) continue;
    const slots = peers[author];
    const cluster = keys.cluster[item];
    for (let entry = start[item], end = start[item + 1]; entry < end; entry++) {
      const slot = slots[series[entry]];
      if (slot >= 0) matrix.add(slot * authors + author, cluster, passes[entry]);
    }
  }
  for (let cell = 0; cell < models.length * authors; cell++) {
    byAuthor.merge(cell % authors, matrix.cell(cell));
    byJudge.merge(Math.floor(cell / authors), matrix.cell(cell));
  }
  const rated = ({ sums }: { sums: Sums }): boolean => sums.count > 0;
  const adjusted = adjustedMeans(matrix, models.length, authors);
  const written = catalogue.authors
    .map((rater, slot) => ({ rater: catalogue.raters[rater], sums: byAuthor.cell(slot), adjusted: adjusted[slot] }))
    .filter(rated);
  const ps = written.map(({ sums }) => binomialP(sums.total[1], sums.count));
  const corrected = holm(ps);
  return {
    authors: written.map((row, index) => ({
      ...row,
      agreement: jackknife(row.sums, meanOf),
      p: ps[index],
      p_holm: corrected[index],
    })),
    judges: models.map((series, slot) => ({ series, sums: byJudge.cell(slot) })).filter(rated),
    cells: models
      .flatMap((judge, slot) =>
        catalogue.authors.map((rater, author) => ({
          judge,
          author: catalogue.raters[rater],
          sums: matrix.cell(slot * authors + author),
        })),
      )
      .filter(rated),
  };
});

const leniencies = perSelection((selection): Resampled[] => {
  const { frame, keys, catalogue, models, items } = selection;
  const { start, series } = frame;
  const [passes, peers, writers] = [passesOf(selection), peerSlots(selection), byWriter(selection)];
  const gaps = new Means(models.length, catalogue.clusters.groups);
  for (let at = 0; at < items.length; at++) {
    const item = items[at];
    if (writers.of[item] < 0) continue;
    const slots = peers[writers.of[item]];
    let verdicts = 0;
    let passed = 0;
    for (let entry = start[item]; entry < start[item + 1]; entry++) {
      if (slots[series[entry]] < 0) continue;
      verdicts++;
      passed += passes[entry];
    }
    const share = 1 / (verdicts - 1);
    for (let entry = start[item]; verdicts > 1 && entry < start[item + 1]; entry++) {
      const slot = slots[series[entry]];
      if (slot >= 0) gaps.add(slot, keys.cluster[item], passes[entry] - (passed - passes[entry]) * share);
    }
  }
  return models.map((_, slot) => jackknife(gaps.cell(slot), meanOf));
});

/** How much more often one of the selection's judges passes a piece of work than its other judges do. */
export function leniencyOf(selection: Selection, judge: Series): Resampled {
  return leniencies(selection)[selection.models.indexOf(judge)];
}

/**
 * How much more often judges pass their own family's work, net of each judge's leniency and each author's quality.
 * These are allowed for in log-odds: in shares, a lenient judge lifts weak authors most, which would pass for favour.
 * For one family, the other families' verdicts on their own kin are set aside.
 */
export function familyFavour({ cells }: PeerReview, family?: string): Resampled {
  const kin = ({ judge, author }: PeerReview["cells"][number]): boolean =>
    judge.family !== null && judge.family === author.family;
  const used = cells.filter((cell) => family === undefined || !kin(cell) || cell.judge.family === family);
  if (!used.some(kin)) return undefinedBecause("no judge reviewed another model of its own family");
  const authors = [...new Set(used.map(({ author }) => author))];
  const weights = twoWayContrast(
    used.map((cell) => ({ row: cell.judge.index, column: authors.indexOf(cell.author), treated: kin(cell) })),
  );
  if (!weights) return undefinedBecause("there are too few other families to tell favour from quality");
  const own = [...used.keys()].filter((index) => kin(used[index]));
  return combine(
    used.map(({ sums }) => jackknife(sums, logOdds)),
    (odds) => {
      const effect = odds.reduce((sum, each, index) => sum + each * weights[index], 0);
      return own.reduce((sum, index) => sum + shareAt(odds[index]) - shareAt(odds[index] - effect), 0) / own.length;
    },
  );
}

/** Half a verdict on each side keeps a unanimous cell finite. */
function logOdds([verdicts, passes]: Float64Array): number {
  return Math.log((passes + 0.5) / (verdicts - passes + 0.5));
}

function shareAt(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}
