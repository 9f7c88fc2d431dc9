import { kappaEstimate } from "../../lib/analysis/agreement.js";
import { pairTallies } from "../../lib/analysis/pairs.js";
import { chosenOne } from "../../lib/selection/filters.js";
import type { Selection, Series } from "../../lib/selection/selection.js";
import { WEIGHTINGS, type Weighting } from "../../lib/statistics/kappa.js";
import { orderBySimilarity } from "../../lib/statistics/seriation.js";
import type { Estimate } from "../../lib/statistics/value.js";
import { capital, show, withInterval } from "../../lib/text/format.js";
import { onSide } from "../../lib/text/words.js";
import type { Control, Figure } from "../../page/page.js";
import { cutNote, figure, heatmap, MAX_COLUMNS } from "./figure.js";
import { categoriesSql } from "./figure-sql.js";

const OPTIONS = WEIGHTINGS.map((id) => ({ id, name: capital(id) }));

export function weightingOf({ state, scale }: Selection): Weighting {
  return scale.type === "nominal" ? "plain" : (chosenOne(state, "weighting", OPTIONS)?.id ?? "quadratic");
}

export function weightingControl(selection: Selection): Control[] {
  return selection.scale.type === "nominal"
    ? []
    : [
        {
          type: "select",
          key: "weighting",
          label: "Kind of κ",
          options: OPTIONS,
          value: weightingOf(selection),
          initial: "quadratic",
        },
      ];
}

export function kappaName(weighting: Weighting): string {
  return weighting === "plain" ? "κ" : `${weighting} κ`;
}

export function kappaField(weighting: Weighting): string {
  return weighting === "plain" ? "kappa" : `kappa_${weighting}`;
}

export function bandsNote({ scale }: Selection): string | undefined {
  return scale.type === "continuous"
    ? `Scores are cut into ${scale.cuts.length + 1} bands, at ${scale.cuts.map((cut) => show(cut, "plain")).join(", ")}.`
    : undefined;
}

/** κ for each pair of raters, with similar raters side by side. */
export function kappaFigure(selection: Selection, href: (a: Series, b: Series) => string | undefined): Figure[] {
  const weighting = weightingOf(selection);
  const all = [...selection.models, ...selection.humans];
  const list = all.slice(0, MAX_COLUMNS).sort((a, b) => (a.id < b.id ? -1 : 1));
  const pairs: { a: Series; b: Series; n: number; kappa: Estimate }[] = [];
  const values = list.map(() => new Array<number | null>(list.length).fill(null));
  for (const [a, b, tally] of pairTallies(selection, list)) {
    if (tally.sums.count === 0) continue;
    const kappa = kappaEstimate(selection, tally, weighting);
    pairs.push({ a: list[a], b: list[b], n: tally.sums.count, kappa });
    values[a][b] = kappa.value;
    values[b][a] = kappa.value;
  }
  const order = (["model", "human"] as const).flatMap((kind) => {
    const slots = [...list.keys()].filter((slot) => list[slot].kind === kind);
    return orderBySimilarity(slots.length, (a, b) => values[slots[a]][slots[b]]).map((at) => list[slots[at]]);
  });
  const axis = order.map((series): [Series, string] => [series, series.name]);
  const among = pairs.filter(({ a, b }) => a.kind === "model" && b.kind === "model");
  const known = (among.length > 0 ? among : pairs).flatMap(({ kappa }) => kappa.value ?? []);
  const [least, most] = [Math.min(...known), Math.max(...known)];
  const between = `between ${among.length > 0 ? "models" : "raters"}`;
  return figure({
    id: "kappa",
    title:
      known.length === 0
        ? "κ is undefined for every pair here"
        : `Agreement ${between}${onSide(selection)} ${known.length === 1 ? `is ${show(least)}` : `runs from ${show(least)} to ${show(most)}`} (${kappaName(weighting)})`,
    subtitle:
      "Agreement beyond chance for each pair: 1 is perfect, 0 is chance. Similar raters stand together. Choose a cell for its confusion matrix; the table has n and intervals.",
    chart: heatmap(
      {
        rows: axis,
        columns: axis,
        ramp: { kind: "sequential", domain: [0, 1], format: "number", label: kappaName(weighting) },
      },
      pairs.map(({ a, b, n, kappa }) => {
        const [row, column] = order.indexOf(a) > order.indexOf(b) ? [a, b] : [b, a];
        const tip = `${row.name} and ${column.name}: ${kappa.value === null ? `undefined, as ${kappa.reason}` : withInterval(kappa)}, n = ${show(n, "count")}`;
        return { row, column, value: kappa.value, tip, href: href(row, column) };
      }),
    ),
    rows: pairs.map(({ a, b, n, kappa }) => ({
      a: a.id,
      b: b.id,
      a_name: a.name,
      b_name: b.name,
      n,
      [kappaField(weighting)]: kappa,
    })),
    controls: weightingControl(selection),
    notes: [
      bandsNote(selection),
      pairs.length < (list.length * (list.length - 1)) / 2 && "A pair with no item in common is left blank.",
      cutNote(list.length, all.length, "raters"),
    ],
    terms: ["kappa", "interval"],
    sql: categoriesSql(selection, all),
  });
}
