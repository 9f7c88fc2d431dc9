import { isScaled } from "../../lib/analysis/scaling.js";
import { epsilonOf, STAND_IN_MARGIN } from "../../lib/analysis/stand-in.js";
import { kappaName, weightingOf } from "../../lib/analysis/weighting.js";
import { panels } from "../../lib/tables/panels.js";
import { severity } from "../../lib/tables/severity.js";
import { standIn } from "../../lib/tables/stand-in.js";
import { SOME } from "../../lib/tables/table.js";
import { yardstick } from "../../lib/tables/yardstick.js";
import { capital, show } from "../../lib/text/format.js";
import { itemsCounted } from "../../lib/text/words.js";
import { dot, sortedBy } from "../charts/shapes.js";
import { figure } from "./figure.js";
import { bandsNote, endsOfCrowd, isOrdered } from "./shared.js";

export const likeForLike = figure({
  table: yardstick,
  columns: ["rater", "n", "kappa_with_people", "kappa_among_people", "difference"],
  only: (selection) => ({ weighting: weightingOf(selection) }),
  finding: "yardstick",
  terms: ["kappa", "interval"],
  draw(unsorted, { selection, names }) {
    const rows = sortedBy(unsorted, ({ kappa_with_people }) => kappa_with_people.value);
    const [{ n, kappa_among_people: among }] = sortedBy(rows, (row) => row.n);
    return {
      rows,
      title: "Models and people, like for like",
      subtitle:
        "Each model against one person at a time, and each person against one other, " +
        `on the ${itemsCounted(selection, n)} that two or more people rated.`,
      chart: {
        type: "dots",
        axis: kappaName(weightingOf(selection)),
        format: "number",
        include: [0, 1],
        rules: among.value === null ? [] : [{ value: among.value }],
        keys: [
          { label: "Model with a person", colour: "one" },
          { label: "Person with a person", colour: "ink" },
        ],
        rows: [
          { label: capital(selection.catalogue.terms.people), n, dots: [dot(among, 1)] },
          ...rows.map((row) => ({ label: names.rater(row.rater), n: row.n, dots: [dot(row.kappa_with_people)] })),
        ],
      },
    };
  },
});

export const panelAgreement = figure({
  table: panels,
  columns: ({ scale }) => [
    ...(["kind", "raters", "n", "level", "agreement", "alpha", "fleiss", "ac1"] as const),
    ...(scale.type === "nominal" ? [] : (["icc", "icc_mean"] as const)),
  ],
  only: (selection) => ({ n: SOME, ...(isScaled(selection) && { kind: "human" }) }),
  finding: "panel",
  terms: ({ scale }) => (scale.type === "nominal" ? ["panel"] : ["panel", "icc"]),
  draw: (rows, { selection }) => ({
    title: "How much the raters agree among themselves",
    subtitle: "Agreement within each group of raters, on the items that at least two of them rated.",
    notes: [
      rows.some(({ ac1, fleiss }) => (ac1.value ?? 0) - (fleiss.value ?? 0) > 0.2) &&
        "AC1 is far above Fleiss' κ here because most ratings fall in one category. α and Fleiss' κ then expect " +
          "raters to agree by chance, and give little credit for it; AC1 does not.",
      bandsNote(selection),
    ],
  }),
});

const ANSWERS = ["yes", "unclear", "no"];
const EPSILONS = { min: 0, max: 0.3, step: 0.05 };
const UNITS = { ordinal: "steps", continuous: "scale units", nominal: "misses per rating" };

export const standInDistances = figure({
  table: standIn,
  columns: [
    ...(["rater", "n", "judge_distance", "person_distance", "constant_distance", "difference"] as const),
    ...(["winning_rate", "advantage", "answer", "reason"] as const),
  ],
  finding: "stand-in",
  terms: ["annotator", "constant", "interval"],
  controls: (selection) => [
    { type: "range", key: "epsilon", label: "The test's margin", ...EPSILONS, value: epsilonOf(selection), unit: "" },
  ],
  draw(unsorted, { selection, links, names }) {
    const rows = sortedBy(unsorted, ({ difference }) => difference.value, "lowest");
    return {
      rows,
      title: "How much further from the panel a judge is than a person",
      subtitle: "Left of 0, the judge is closer to the other people than the held-out person is.",
      chart: {
        type: "dots",
        axis: `Extra distance from the other people, in ${UNITS[selection.scale.type]}`,
        ends: ["closer than a person", "further than a person"],
        format: "signed",
        include: [0],
        rules: [{ value: 0, label: "As close as a person" }],
        keys: [
          { label: "Can stand in", colour: "one" },
          { label: "Not shown to", colour: "muted" },
          { label: "Cannot", colour: "two" },
        ],
        rows: rows.map(({ rater, n, difference, answer }) => ({
          n,
          label: names.rater(rater),
          href: links.model(rater),
          dots: [dot(difference, ANSWERS.indexOf(answer))],
        })),
      },
      notes: [
        `A judge stands in only if it is at most ${show(STAND_IN_MARGIN, "percent")} further off than a person, ` +
          "clearly beats a constant answer, and passes the alternative annotator test. " +
          "So a line left of 0 is not enough: the table says which of these a judge missed.",
      ],
    };
  },
});

export const peopleSeverity = figure({
  table: severity,
  columns: ["rater", "n", "lean"],
  applies: isOrdered,
  finding: "severity",
  terms: ["interval"],
  draw(unsorted, { selection, names, finding }) {
    const rows = sortedBy(unsorted, ({ lean }) => lean.value, "lowest");
    const { drawn, note } = endsOfCrowd(rows, finding);
    return {
      rows,
      title: `How much higher or lower each of the ${selection.catalogue.terms.people} rates`,
      subtitle: "Each person is held against the others on the same items.",
      chart: {
        type: "dots",
        axis: "Score less the others' mean",
        ends: ["rates lower", "rates higher"],
        format: "signed",
        include: [0],
        rules: [{ value: 0 }],
        rows: drawn.map(({ rater, n, lean }) => ({ label: names.rater(rater), n, dots: [dot(lean)] })),
      },
      notes: [note],
    };
  },
});
