import { CONFLICT_KINDS, type Conflicts, findConflicts } from "../analysis/conflicts.js";
import { consistencyOf } from "../analysis/consistency.js";
import { peerAgainstAlignment } from "../analysis/peer-alignment.js";
import { familyFavour, type PeerReview, peerReview } from "../analysis/peer-review.js";
import type { Selection } from "../selection/selection.js";
import { interval, shareInterval } from "../statistics/interval.js";
import { jackknife } from "../statistics/jackknife.js";
import { meanOf } from "../statistics/mean.js";
import type { Sums } from "../statistics/sums.js";
import type { Estimate } from "../statistics/value.js";
import { readNames } from "../store/item-texts.js";
import type { RichRow } from "./rows.js";

export function passShare(sums: Sums): Estimate {
  return shareInterval(jackknife(sums, meanOf), sums.count);
}

export function peerRows({ authors }: PeerReview): RichRow[] {
  return authors.map(({ rater, sums, p, p_holm }) => ({
    author: rater.id,
    n: sums.count,
    peer_agreement: passShare(sums),
    p,
    p_holm,
  }));
}

export function judgeRows({ judges }: PeerReview): RichRow[] {
  return judges.map(({ series, sums, leniency }) => ({
    judge: series.id,
    n: sums.count,
    passed: passShare(sums),
    leniency: interval(leniency),
  }));
}

export function verdictRows({ cells }: PeerReview): RichRow[] {
  return cells.map(({ judge, author, sums }) => ({
    judge: judge.id,
    author: author.id,
    n: sums.count,
    passed: passShare(sums),
  }));
}

/** The first row, with no family, is over all of them. */
export function favourRows(review: PeerReview): RichRow[] {
  const families = new Set(review.judges.flatMap(({ series }) => series.family ?? []));
  return review.cells.length === 0
    ? []
    : [undefined, ...families].map((family) => ({
        family: family ?? null,
        favour: interval(familyFavour(review, family)),
      }));
}

export async function peerAlignmentTable(selection: Selection): Promise<RichRow[]> {
  const found = await peerAgainstAlignment(selection, peerReview(selection));
  return found ? [{ models: found.n, r: found.r, p: found.p }] : [];
}

export async function consistencyTable(selection: Selection): Promise<RichRow[]> {
  return (await consistencyOf(selection)).map(({ series, n, spread, similarity }) => ({
    rater: series.id,
    method: series.method,
    n,
    spread: interval(spread, [0, Infinity]),
    similarity: interval(similarity, [-1, 1]),
  }));
}

export function conflictSummary({ selection, threshold, items, pairs, list, shares }: Conflicts): RichRow {
  return {
    method: selection.method,
    threshold,
    items,
    pairs,
    conflict_items: list.length,
    conflict_pairs: list.reduce((sum, conflict) => sum + conflict.pairs, 0),
    ...Object.fromEntries(
      CONFLICT_KINDS.map((kind) => [kind, list.filter((conflict) => conflict.kind === kind).length]),
    ),
    resolved: list.filter(({ majority }) => majority !== null).length,
    ...shares,
  };
}

export async function conflictTable(selection: Selection): Promise<RichRow[]> {
  const found = findConflicts(selection);
  if (!found) return [];
  const names = await readNames(
    selection.study,
    found.list.map(({ item }) => item),
  );
  return found.list.map(({ item, kind, scores, pairs, majority, closer }) => {
    const { item: id, article, country } = names.get(item) ?? {};
    const reference = selection.frame.reference[item];
    return {
      item: id,
      article,
      country,
      method: found.selection.method,
      threshold: found.threshold,
      kind,
      models: scores.length,
      lowest: scores[0],
      highest: scores.at(-1),
      pairs,
      resolved: majority !== null,
      majority,
      reference: Number.isNaN(reference) ? null : reference,
      majority_closer: closer,
    };
  });
}
