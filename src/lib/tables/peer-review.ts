import type { PeerAlignment } from "../analysis/peer-alignment.js";
import { peerAgainstAlignment } from "../analysis/peer-alignment.js";
import type { PeerReview } from "../analysis/peer-review.js";
import { familyFavour, leniencyOf, peerCriterion, peerReview } from "../analysis/peer-review.js";
import { perSelection } from "../selection/per-selection.js";
import type { Selection } from "../selection/selection.js";
import { interval, shareInterval } from "../statistics/interval.js";
import { jackknife } from "../statistics/jackknife.js";
import { meanOf } from "../statistics/mean.js";
import type { Sums } from "../statistics/sums.js";
import type { Estimate } from "../statistics/value.js";
import * as column from "./columns.js";
import { table } from "./table.js";

const OF_PEERS = { perMethod: true, criterion: peerCriterion };

const VERDICTS = column.count("Verdicts", ({ sums }: { sums: Sums }) => sums.count);

export function passShare({ sums }: { sums: Sums }): Estimate {
  return shareInterval(jackknife(sums, meanOf), sums.count);
}

export const peers = table((selection: Selection) => peerReview(selection).authors, {
  name: "peers",
  about: "How often the other models pass each author's work",
  ...OF_PEERS,
  columns: {
    author: column.rater("Author", ({ rater }) => rater.id),
    n: VERDICTS,
    peer_agreement: column.shareEstimate("Peer agreement", passShare),
    adjusted: column.shareEstimate("Allowing for who judged", ({ adjusted }) => interval(adjusted, [0, 1])),
    p: column.p("p", ({ p }) => p),
    p_holm: column.p("p (Holm)", ({ p_holm }) => p_holm),
  },
});

export const judges = table((selection: Selection) => peerReview(selection).judges, {
  name: "judges",
  about: "How often each judge passes the others' work",
  ...OF_PEERS,
  columns: {
    judge: column.rater("Judge", ({ series }) => series.id),
    n: VERDICTS,
    passed: column.shareEstimate("Passed", passShare),
    leniency: column.pointsEstimate("Leniency", ({ series }, selection) => interval(leniencyOf(selection, series))),
  },
});

export const verdicts = table((selection: Selection) => peerReview(selection).cells, {
  name: "verdicts",
  about: "How often each judge passes each author's work",
  ...OF_PEERS,
  columns: {
    judge: column.rater("Judge", ({ judge }) => judge.id),
    author: column.rater("Author", ({ author }) => author.id),
    n: VERDICTS,
    passed: column.shareEstimate("Passed", passShare),
  },
});

function families(selection: Selection): { family?: string; review: PeerReview }[] {
  const review = peerReview(selection);
  const names = new Set(review.judges.flatMap(({ series }) => series.family ?? []));
  return review.cells.length === 0 ? [] : [undefined, ...names].map((family) => ({ family, review }));
}

export const favour = table(families, {
  name: "favour",
  about: "Judges' favour towards their own family; the first row, with no family, is over all",
  ...OF_PEERS,
  columns: {
    family: column.text("Family", ({ family }) => family ?? null, "All families"),
    favour: column.pointsEstimate("Favour", ({ family, review }) => interval(familyFavour(review, family))),
  },
});

const alignments = perSelection(async (selection): Promise<PeerAlignment[]> => {
  const found = await peerAgainstAlignment(selection, peerReview(selection));
  return found ? [found] : [];
});

export const peerAlignment = table(alignments, {
  name: "peer-alignment",
  about: "Over the models, the correlation of peer agreement with alignment",
  criterion: peerCriterion,
  columns: {
    models: column.count("Models", ({ n }) => n),
    r: column.estimate("Correlation (r)", ({ r }) => r),
    p: column.p("p", ({ p }) => p),
  },
});

async function alignedModels(selection: Selection): Promise<PeerAlignment["models"]> {
  return (await alignments(selection)).flatMap(({ models }) => models);
}

export const peerScores = table(alignedModels, {
  name: "peer-scores",
  about: "Each model's peer agreement beside the r of its own scores",
  criterion: peerCriterion,
  columns: {
    rater: column.rater("Model", ({ rater }) => rater.id),
    peer_agreement: column.share("Peer agreement", ({ agreement }) => agreement),
    r: column.number("Correlation (r)", ({ alignment }) => alignment),
  },
});
