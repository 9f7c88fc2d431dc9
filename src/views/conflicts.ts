import { sum } from "d3-array";
import { briefCards } from "../components/figures/cards.js";
import { binOf } from "../components/figures/distributions.js";
import { figure } from "../components/figures/figure.js";
import { figureSql } from "../components/figures/figure-sql.js";
import { bandsNote } from "../components/figures/kappa.js";
import { LIST, paged } from "../components/figures/paging.js";
import { CONFLICT_KINDS, type Conflicts, findConflicts } from "../lib/analysis/conflicts.js";
import { eachDifference } from "../lib/analysis/differences.js";
import { chosenOne } from "../lib/selection/filters.js";
import { scaleRange } from "../lib/study/scale.js";
import { conflictSummary } from "../lib/tables/protocol-tables.js";
import { capital, counted, show, withInterval } from "../lib/text/format.js";
import { itemsCounted, methodName, onSide, referenceName, valueName } from "../lib/text/words.js";
import type { Block, Figure } from "../page/page.js";
import type { Links, View } from "./context.js";

const BINS = 40;
const KIND_NAMES = { binary: "Binary: two camps", gradient: "Gradient: a spread", outlier: "Outlier: one model apart" };

export const NO_CONFLICTS = {
  title: "No two models differ here",
  lead: "Conflicts need two models that scored the same items by the same method.",
  blocks: [],
};

export const conflicts: View = async (chosen, links) => {
  const found = findConflicts(chosen);
  if (!found || found.items === 0) return NO_CONFLICTS;
  const { selection, list, shares, threshold, fixed } = found;
  const sql = figureSql(selection, {
    from: "scores",
    groupBy: ["item"],
    select: ["max(score) - min(score) AS widest_difference", "count(*) AS models"],
  });
  const kinds = CONFLICT_KINDS.map((kind) => {
    const own = list.filter((conflict) => conflict.kind === kind);
    return { kind, conflicts: own.length, resolved: own.filter(({ majority }) => majority !== null).length };
  });
  const closer = shares.majority_closer_share;
  return {
    title: `Models conflict on ${show(list.length, "count")} of ${itemsCounted(selection, found.items)}${onSide(selection)}${list.length > 0 ? `, and a majority settles ${show(shares.resolved_share.value, "percent")} of those` : ""}`,
    lead: `Two models conflict when their ${methodName(selection.catalogue, selection.method)} scores differ by ${show(threshold, "plain")} or more. ${fixed ? "That threshold is fixed." : "That is the 75th percentile of all such differences, before any filter, so it flags many pairs by construction."}`,
    blocks: [
      ...differences(found, sql),
      ...figure({
        id: "kinds",
        title:
          closer.value === null
            ? "Conflicts by kind"
            : `Where a majority settles a conflict, it is closer to ${referenceName(selection)} than the other models ${withInterval(closer, "percent")} of the time`,
        subtitle:
          "A conflict is settled when more than half of the models give a score in the same band, which may be all of them.",
        chart: {
          type: "bars",
          axis: "Conflicts",
          format: "count",
          left: 0,
          keys: [
            { label: "Settled by a majority", colour: "one" },
            { label: "Unresolved", colour: "two" },
          ],
          rows: kinds.map(({ kind, conflicts, resolved }) => ({
            label: KIND_NAMES[kind],
            href: `${links.here({ kind: [kind], page: [] })}#${LIST}`,
            parts: [resolved, conflicts - resolved],
            text: show(conflicts, "count"),
          })),
        },
        rows: list.length > 0 ? kinds : [],
        notes: [bandsNote(selection)],
        terms: ["conflict"],
        sql,
      }),
      ...figure({ id: "summary", title: "Conflicts counted by item and by pair", rows: [conflictSummary(found)], sql }),
      ...(await browse(found, links)),
    ],
  };
};

function differences({ selection, threshold, list, pairs }: Conflicts, sql: string): Figure[] {
  const { scale } = selection;
  const [least, most] = scaleRange(scale);
  const span = most - least;
  // Whole differences get a bar each, centred on them.
  const whole =
    scale.type === "ordinal" && !selection.criterion.repeated && span <= BINS && scale.points.every(Number.isInteger);
  const [domain, bins]: [[number, number], number] = whole ? [[-0.5, span + 0.5], span + 1] : [[0, span], BINS];
  const counts = new Array<number>(bins).fill(0);
  eachDifference(selection, selection.models, selection.items, (size, count) => {
    counts[binOf(domain, bins, size)] += count;
  });
  const shares = counts.map((count) => count / pairs);
  const [flagged, width] = [sum(list, (conflict) => conflict.pairs), (domain[1] - domain[0]) / bins];
  return figure({
    id: "differences",
    title: `${show(flagged, "count")} of ${counted(pairs, "pair")} of scores (${show(flagged / pairs, "percent")}) reach the threshold`,
    subtitle: "The distance between two models' scores on the same item.",
    chart: {
      type: "histogram",
      axis: "Difference between two models",
      domain,
      shares,
      top: Math.max(...shares),
      rule: { value: threshold, label: `Threshold ${show(threshold, "plain")}` },
    },
    rows: counts.map((count, bin) => ({
      from: domain[0] + bin * width,
      to: domain[0] + (bin + 1) * width,
      count,
      share: shares[bin],
    })),
    controls: [
      {
        type: "range",
        key: "conflict",
        label: "Conflict from",
        min: span / BINS,
        max: span,
        step: span / BINS,
        value: threshold,
        unit: "",
      },
    ],
    terms: ["conflict"],
    sql,
  });
}

async function browse({ selection, list }: Conflicts, links: Links): Promise<Block[]> {
  const options = [
    { id: "", name: "All" },
    ...CONFLICT_KINDS.map((id) => ({ id, name: KIND_NAMES[id] })),
    { id: "unresolved", name: "Unresolved" },
  ];
  const kind = chosenOne(selection.state, "kind", options)?.id ?? "";
  const width = ({ scores }: Conflicts["list"][number]): number => scores[scores.length - 1] - scores[0];
  const matching = list
    .filter(
      (conflict) => kind === "" || conflict.kind === kind || (kind === "unresolved" && conflict.majority === null),
    )
    .sort((a, b) => width(b) - width(a));
  const { page, ...pager } = paged(selection, links, matching);
  const cards = await briefCards(
    selection,
    links,
    page.map(({ item }) => item),
    (item) =>
      page
        .filter((conflict) => conflict.item === item)
        .flatMap(({ kind, scores, majority }) => [
          `${capital(kind)}, from ${valueName(selection.scale, scores[0])} to ${valueName(selection.scale, scores[scores.length - 1])}`,
          majority === null ? "Unresolved" : `Majority: ${valueName(selection.scale, majority)}`,
        ]),
  );
  return [
    { type: "controls", controls: [{ type: "select", key: "kind", label: "List", options, value: kind }] },
    { type: "cards", heading: "The conflicts, widest first", cards, ...pager },
  ];
}
