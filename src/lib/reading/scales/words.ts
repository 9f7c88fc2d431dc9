import type { Scale } from "../../study/scale.js";
import { MAX_SCALE_POINTS, parseScale } from "../../study/scale-spec.js";
import { sortNaturally } from "../natural-order.js";
import { quote, quoteAll, ReadingError } from "../problems.js";
import { truthOf, valueOfCell } from "../tables/cell-value.js";
import { orderWords } from "./wordings.js";

/** A label, spelt as it most often is, and how often it occurs. */
export interface Label {
  label: string;
  n: number;
}

const NO_ANSWER =
  /^(?:i )?(?:don.?t know|do not know|not sure|unsure|not applicable|no opinion|can.?t (?:say|tell)|prefer not.*|skip(?:ped)?|refused|error)$/;

function keyOf(label: string): string {
  return String(valueOfCell(label) ?? label.toLowerCase()).replace(/\s+/g, " ");
}

/** The labels in one cell, in any order: "privacy; bias" is "bias, privacy". */
function setOf(label: string): string {
  const parts = keyOf(label)
    .replace(/^\[|\]$/g, "")
    .split(/[;,|\n]/);
  return [...new Set(parts.map((part) => part.trim().replace(/^["']|["']$/g, "")).filter(Boolean))].sort().join("\n");
}

function truthOfLabel(label: string): number | undefined {
  return truthOf(valueOfCell(label));
}

export function areTruths(labels: Label[]): boolean {
  return labels.every(({ label }) => truthOfLabel(label) !== undefined);
}

/** The scale that these labels make. They come with the commonest first. */
export function scaleOfWords(criterion: string, labels: Label[]): Scale {
  if (areTruths(labels) && labels.length > 2) {
    const sides = [0, 1].map((truth) =>
      labels.filter(({ label }) => truthOfLabel(label) === truth).map(({ label }) => label),
    );
    const names = sides.flatMap((side) => side.find((label) => !/\d/.test(label)) ?? side.slice(0, 1));
    return parseScale({ type: "nominal", labels: names });
  }
  const ordered = labels.length <= 20 ? inOrder(labels) : undefined;
  if (ordered) return parseScale({ type: "ordinal", labels: ordered });
  const counted = countedScale(labels);
  if (counted) return counted;
  // Where every cell lists the same things, their order is the answer: it is a ranking.
  const ranking = new Set(labels.map(({ label }) => setOf(label))).size === 1;
  const distinct = new Map(labels.toReversed().map(({ label }) => [ranking ? label : setOf(label), label]));
  if (distinct.size <= MAX_SCALE_POINTS)
    return parseScale({ type: "nominal", labels: sortNaturally(distinct.values()) });
  const such = quoteAll(labels.slice(0, 3).map(({ label }) => label));
  throw new ReadingError(
    `The ratings on ${quote(criterion)} hold over ${MAX_SCALE_POINTS} different texts, such as ${such}. ` +
      'If they are models\' raw answers, name the column "reply"; otherwise declare the scale.',
    { about: "scale", fix: "Use --scale, or the manifest." },
  );
}

/** Labels that differ only in the number that they begin with, as "4/5" or "4 stars" do. */
function countedScale(labels: Label[]): Scale | undefined {
  const parts = labels.map(({ label }) => /^(\d{1,2})([\s/].*?)s?$/.exec(keyOf(label)) ?? []);
  const spellings = new Map(parts.map(([, digits], at) => [Number(digits), labels[at].label]));
  if (spellings.size < Math.max(3, labels.length) || parts.some(([, , unit]) => !unit || unit !== parts[0][2]))
    return undefined;
  const least = Math.min(...spellings.keys());
  const points = Array.from({ length: Math.max(...spellings.keys()) - least + 1 }, (_, step) => least + step);
  const spell = (point: number): string => spellings.get(point) ?? labels[0].label.replace(/\d+/, String(point));
  return { type: "ordinal", points, labels: points.map(spell) };
}

/** A usual wording, if all but a few slips and non-answers belong to it. */
function inOrder(labels: Label[]): string[] | undefined {
  const spellings = new Map(labels.map(({ label }) => [keyOf(label), label]));
  const order = orderWords([...spellings.keys()]);
  if (!order) return undefined;
  const strays = labels.filter(({ label }) => !order.includes(keyOf(label)) && !NO_ANSWER.test(keyOf(label)));
  const total = (own: Label[]): number => own.reduce((sum, { n }) => sum + n, 0);
  if (total(strays) > total(labels) / 20) return undefined;
  const capitals = /^\p{Lu}/u.test(labels[0].label);
  return order.map((word) => spellings.get(word) ?? (capitals ? word[0].toUpperCase() + word.slice(1) : word));
}

/** The point that a cell means though it is not that point's label: TRUE for Yes, or the same labels in another order. */
export function synonymsOn(scale: Scale): (cell: string) => number | undefined {
  if (scale.type === "continuous") return () => undefined;
  const { labels, points } = scale;
  const truths = labels.map(truthOfLabel);
  if (labels.length === 2 && truths.includes(0) && truths.includes(1))
    return (cell) => points[truths.indexOf(truthOfLabel(cell))];
  const sets = labels.map(setOf);
  const plain = scale.type === "nominal" && new Set(sets).size === sets.length;
  return (cell) => (plain ? points[sets.indexOf(setOf(cell))] : undefined);
}
