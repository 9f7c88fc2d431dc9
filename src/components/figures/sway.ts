import { groups, max, sort } from "d3-array";
import { format as d3Format } from "d3-format";
import { factorFields, factorsOf } from "../../lib/analysis/factors.js";
import { type Sway, swaysOf } from "../../lib/analysis/sway.js";
import type { Selection } from "../../lib/selection/selection.js";
import { valuesOf } from "../../lib/study/state.js";
import { ownWork, sway } from "../../lib/tables/sway.js";
import { capital, type Format } from "../../lib/text/format.js";
import { directions, referenceName } from "../../lib/text/words.js";
import type { Control } from "../blocks.js";
import type { ChartSpec, Colour } from "../charts/chart-spec.js";
import { dot, heatmapOf, MAX_ROWS, rampAroundZero, rampFromZero, sortedBy } from "../charts/shapes.js";
import { type FigureMaker, figure } from "./figure.js";
import { firstModels, firstOf, valueOn } from "./shared.js";

const LONGEST_LEADING_TITLE = 22;

/** With more judges than colours, the dots give way to a heatmap. */
const COLOURS: Colour[] = ["one", "two", "three"];

const wholePoints = d3Format("+d");

function factorControl({ study, state }: Selection): Control[] {
  const fields = factorFields(study).map(({ key, title }) => ({ id: key, name: capital(title) }));
  const options = [{ id: "", name: "Everything" }, ...fields];
  return fields.length > 1
    ? [{ type: "select", key: "factor", label: "Split by", options, value: valuesOf(state, "factor")[0] ?? "" }]
    : [];
}

function measured(
  selection: Selection,
  measure: Sway,
): { title: string; label: string; format: Format; ends?: [string, string] } {
  const { scale, criterion } = selection;
  const reference = referenceName(selection);
  if (measure === "error") {
    const title = `How far each judge strays from ${reference}`;
    return scale.type === "nominal"
      ? { title, label: "Ratings that miss", format: "percent" }
      : { title, label: "Mean error", format: "number" };
  }
  const title = `Which way each judge leans from ${reference}`;
  if (scale.type === "nominal") return { title, label: `Lean towards “${scale.labels[1]}”`, format: "points" };
  const { low, high } = directions(criterion);
  return { title, label: "Lean", format: "signed", ends: [capital(low), capital(high)] };
}

function swayFigure(measure: Sway): FigureMaker {
  return figure({
    table: sway,
    columns: ["factor", "group", "rater", "n", measure],
    applies: (selection) => swaysOf(selection).includes(measure) && selection.models.length > 0,
    filter: firstModels,
    controls: (selection) => (swaysOf(selection)[0] === measure ? factorControl(selection) : []),
    terms: [measure === "lean" ? "bias" : "mae", "interval"],
    async draw(all, { selection, links, names }) {
      const factors = new Map((await factorsOf(selection)).map((factor) => [factor.key, factor]));
      const nameOf = (row: (typeof all)[number]): string => {
        const factor = factors.get(row.factor);
        const level = factor?.levels.find(({ id }) => id === row.group)?.name;
        if (factor?.kind === "length") return `Length: ${level} characters`;
        const title = capital(factor?.title ?? "");
        // A phone cuts a label's end, which must not be the part that tells the rows apart.
        return title.length > LONGEST_LEADING_TITLE ? `${level} (${title})` : `${title}: ${level}`;
      };
      const { rows, keys, note } = firstOf(all, nameOf, { most: MAX_ROWS, what: "groups" });
      const judges = [...new Set(rows.map(({ rater }) => rater))];
      const { title, label, format, ends } = measured(selection, measure);
      const href = (row: (typeof all)[number]) => links.to("items", { [row.factor]: [row.group] });
      const values = rows.map((row) => row[measure]?.value ?? null);
      const chart: ChartSpec =
        judges.length <= COLOURS.length
          ? {
              type: "dots",
              axis: label,
              ends,
              format,
              include: [0],
              rules: measure === "lean" ? [{ value: 0 }] : [],
              keys:
                judges.length > 1
                  ? judges.map((id, at) => ({ label: names.rater(id), colour: COLOURS[at] }))
                  : undefined,
              rows: groups(rows, nameOf).map(([name, own]) => ({
                label: name,
                href: href(own[0]),
                n: max(own, ({ n }) => n),
                dots: own.map((row) => dot(row[measure], judges.indexOf(row.rater))),
              })),
            }
          : heatmapOf(
              rows.map((row, at) => ({
                row: nameOf(row),
                column: row.rater,
                value: values[at],
                // "+32.7 pts" does not fit a cell on a phone.
                text: format === "points" ? wholePoints(Math.round(100 * (values[at] ?? 0))) : undefined,
                tip: `${names.rater(row.rater)}, ${nameOf(row)}: ${valueOn(row[measure], format, row.n, "rating")}`,
                href: href(row),
              })),
              {
                rows: { keys, name: String },
                columns: { keys: judges, name: names.rater },
                ramp: (measure === "lean" ? rampAroundZero : rampFromZero)(values, { label, format, ends }),
              },
            );
      return {
        rows,
        title: judges.length === 1 ? title.replace("each judge", () => names.rater(judges[0])) : title,
        subtitle: "A judge that nothing sways does alike in every group.",
        hint: "Choose a group to read its items.",
        chart,
        notes: [note],
      };
    },
  });
}

export const swayLean = swayFigure("lean");
export const swayError = swayFigure("error");

export const ownWorkPreference = figure({
  table: ownWork,
  columns: ["rater", "work", "against", "n", "preference", "at_equal_reference"],
  finding: "own-work",
  terms: ["interval"],
  draw(unsorted, { selection, links, names }) {
    const rows = sortedBy(unsorted, ({ preference }) => preference.value);
    const { scale } = selection;
    const against = ["reference", "judges"];
    const nameOf = ({ rater, work }: (typeof rows)[number]): string =>
      `${names.rater(rater)}, on ${work === "own" ? "itself" : "its family"}`;
    return {
      rows,
      title: "Whether a judge prefers its own work",
      subtitle: "A judge's lean on its own responses, or its family's, less its lean on unrelated models'.",
      chart: {
        type: "dots",
        axis: scale.type === "nominal" ? `Extra lean towards “${scale.labels[1]}”` : "Extra score for its own",
        format: scale.type === "nominal" ? "points" : "signed",
        include: [0],
        rules: [{ value: 0, label: "No preference" }],
        keys: [
          { label: `Next to ${referenceName(selection)}`, colour: "one" },
          { label: "Next to the other judges", colour: "two" },
        ],
        rows: groups(rows, nameOf).map(([label, own]) => ({
          label,
          href: links.model(own[0].rater),
          dots: sort(own, (row) => against.indexOf(row.against)).map((row) =>
            dot(row.preference, against.indexOf(row.against)),
          ),
        })),
      },
    };
  },
});
