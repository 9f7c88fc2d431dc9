import { chosenOne } from "../selection/filters.js";
import { perSelection } from "../selection/per-selection.js";
import { selectedRows } from "../selection/selected-rows.js";
import type { Selection, Series } from "../selection/selection.js";
import { type Resampled, standardError, transformed } from "../statistics/jackknife.js";
import { type Contrast, LevelEffects } from "../statistics/level-effects.js";
import { EPSILON, type Scale, scaleRange, stepsOf } from "../study/scale.js";
import { againstReference, type Comparison } from "./comparison.js";
import { contrastsOf, type Factor, factorsOf, isOrdered } from "./factors.js";
import type { Grouping } from "./grouping.js";
import { isScaled } from "./scaling.js";

/** A continuous reference is held equal to within this part of its range. */
const STRATA = 10;

/** `lean` is the score less the reference, and `error` the distance between them. Between two words, they are shares. */
export type Sway = "lean" | "error";

/** Three words or more have no direction to lean in, and scaled scores have no level. */
export function swaysOf(selection: Selection): Sway[] {
  const { scale } = selection;
  if (isScaled(selection)) return [];
  return scale.type === "nominal" && scale.points.length !== 2 ? ["error"] : ["lean", "error"];
}

/** The one that the setting `factor` names, or all that the selected items differ in. */
export async function chosenFactors(selection: Selection): Promise<Factor[]> {
  const all = await factorsOf(selection);
  const named = chosenOne(
    selection.state,
    "factor",
    all.map((factor) => ({ ...factor, id: factor.key })),
  );
  const varies = ({ of }: Factor): boolean => {
    const first = of[selection.items.find((item) => of[item] >= 0) ?? 0];
    return selection.items.some((item) => of[item] >= 0 && of[item] !== first);
  };
  return all.filter((factor) => (!named || factor.key === named.key) && varies(factor));
}

/** A value's place among the points and the half-way marks between them. */
function placeOf(scale: Scale, value: number): number {
  if (scale.type === "continuous") return Math.round((STRATA * (value - scale.min)) / (scale.max - scale.min));
  return Math.round(2 * stepsOf(scale, value));
}

/** A comparison's leans or errors by group of items, in strata of equal references. */
export function swayEffects(
  selection: Selection,
  comparison: Comparison,
  groups: Required<Grouping>,
  sway: Sway,
): LevelEffects {
  const { keys, catalogue, scale } = selection;
  const { item, score, reference } = comparison;
  const [least, most] = scaleRange(scale);
  const rows = selectedRows(selection, comparison);
  const strata = new Map<number, number>();
  const stratumOf = new Int32Array(rows.length).fill(-1);
  for (let at = 0; at < rows.length; at++) {
    if (groups.of[item[rows[at]]] < 0) continue;
    const place = placeOf(scale, reference[rows[at]]);
    stratumOf[at] = strata.get(place) ?? strata.size;
    if (stratumOf[at] === strata.size) strata.set(place, strata.size);
  }
  const effects = new LevelEffects(groups.size, strata.size, catalogue.clusters.groups);
  const nominal = scale.type === "nominal";
  for (let at = 0; at < rows.length; at++) {
    if (stratumOf[at] < 0) continue;
    const row = rows[at];
    const gap = score[row] - reference[row];
    const lean = nominal ? gap / (most - least) : gap;
    const error = nominal ? Number(gap !== 0) : Math.abs(gap);
    effects.add(keys.cluster[item[row]], groups.of[item[row]], stratumOf[at], sway === "lean" ? lean : error);
  }
  return effects;
}

const known = perSelection(() => new Map<string, LevelEffects>());

export function factorEffects(selection: Selection, judge: Series, factor: Factor, sway: Sway): LevelEffects {
  const key = `${judge.index} ${sway} ${factor.key}`;
  const effects = known(selection).get(key) ?? swayEffects(selection, againstReference(selection, judge), factor, sway);
  known(selection).set(key, effects);
  return effects;
}

/** One thing that may sway one judge. `level` is null for the trend over a number's ranges. */
export interface SwayTest {
  judge: Series;
  factor: Factor;
  sway: Sway;
  level: number | null;
  contrast: Contrast;
}

export function swayTests(selection: Selection, factor: Factor): SwayTest[] {
  return selection.models.flatMap((judge) =>
    swaysOf(selection).flatMap((sway) => {
      const effects = factorEffects(selection, judge, factor, sway);
      const present = [...factor.levels.keys()].filter((level) => effects.level(level).count > 0);
      if (present.length < 2) return [];
      const ordered = isOrdered(factor);
      const levels = present.length === 2 ? present.slice(1) : present;
      return contrastsOf(factor.size, ordered)
        .filter(({ level }) => level === null || levels.includes(level))
        .map((each) => ({ judge, factor, sway, ...each }));
    }),
  );
}

/** An effect in standard errors. 0 where it is undefined. */
export function strengthOf(effect: Resampled): number {
  return Math.abs(Number(effect.value)) / (standardError(effect) + EPSILON) || 0;
}

/**
 * The plain effect comes also from a judge that merely avoids the ends of the scale, where the groups truly differ.
 * The effect at equal references comes also from a reference that is noisy. The two faults point opposite ways, so
 * an effect must show in both. This gives the weaker of them, for any effects of the same shape.
 */
export function weakerEffect(effects: LevelEffects, contrast: Contrast): (each: LevelEffects) => Resampled {
  const [plain, equal] = [false, true].map((within) => effects.effect(contrast, within));
  const within = strengthOf(equal) <= strengthOf(plain);
  const opposed = Number(plain.value) * Number(equal.value) < 0;
  return (each) => {
    const effect = each === effects ? (within ? equal : plain) : each.effect(contrast, within);
    return opposed ? transformed(effect, () => 0) : effect;
  };
}
