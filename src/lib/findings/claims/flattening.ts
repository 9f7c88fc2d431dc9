import { greatestIndex, leastIndex } from "d3-array";
import { isSurvey } from "../../analysis/baseline.js";
import { ratioInterval, spreadRatio } from "../../analysis/flattening.js";
import { levelled } from "../../analysis/scaling.js";
import type { Selection } from "../../selection/selection.js";
import { type Resampled, transformed } from "../../statistics/jackknife.js";
import { isDefined, sidesOf, subjectOf, testSigns } from "../checks.js";
import type { Named } from "../facts.js";
import type { Finding } from "../finding.js";
import { finding } from "../scope.js";
import { namesOf } from "./subject.js";

/** Keeps the logarithm finite for a model that gives every country the same answer. */
const NEARLY_NONE = 1e-6;

/** Noise alone makes a model's countries differ more, so only differing less is a finding. */
export function flattening(chosen: Selection): Finding[] {
  const selection = isSurvey(chosen.criterion) ? levelled(chosen) : undefined;
  const models = selection?.models.filter((series) => isDefined(spreadRatio(selection, series))) ?? [];
  if (!selection || models.length === 0) return [];
  const ratios = models.map((series) => spreadRatio(selection, series));
  const values = ratios.map(({ value }) => value as number);
  const logRatio = (each: Selection, at: number): Resampled =>
    transformed(spreadRatio(each, models[at]), (ratio) => (values[at] < 1 ? Math.log(ratio + NEARLY_NONE) : 0));
  const checked = testSigns(selection, (each) => models.map((_, at) => logRatio(each, at)));
  const [least, most] = [leastIndex(values), greatestIndex(values)] as number[];
  const named = (at: number): Named => ({ name: models[at].name, value: values[at] });
  return [
    finding(selection, "flattening", {
      ...checked,
      subject: subjectOf(checked, models),
      estimate: ratioInterval(ratios[least]),
      facts: { ...sidesOf({ ...checked, values: ratios }, namesOf(models)), least: named(least), most: named(most) },
    }),
  ];
}
