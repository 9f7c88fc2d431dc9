import type { GroupErrors } from "../analysis/breakdown.js";
import { againstReference } from "../analysis/comparison.js";
import { errorSums, estimate, measureOf, resample } from "../analysis/errors.js";
import { byAuthor, TOGETHER } from "../analysis/grouping.js";
import { rank } from "../analysis/ranking.js";
import { resampleFailing, responseCounts, responseTable } from "../analysis/responses.js";
import type { Selection, Series } from "../selection/selection.js";
import { clearSign } from "../statistics/interval.js";
import { difference } from "../statistics/jackknife.js";
import { counted, type Format, intervalAside, show, withInterval } from "../text/format.js";
import { byMethod, directions, misalignedMeans, onSide, unclear } from "../text/words.js";

/** The share of misaligned ratings, and their direction where one clearly prevails. */
export function misalignedFinding(
  selection: Selection,
  list: Series[] = selection.models,
  whose = "model ratings",
): string | undefined {
  const sums = errorSums(
    selection,
    list.map((series) => againstReference(selection, series)),
  );
  if (sums.count === 0) return undefined;
  const share = estimate(selection, sums, "misaligned");
  const lean = clearSign(difference(resample(selection, sums, "too_high"), resample(selection, sums, "too_low")));
  const direction =
    lean === 0 ? "" : `, more often ${directions(selection.criterion)[lean > 0 ? "high" : "low"]} than the reverse`;
  return `${show(share.value, "percent")} of ${whose}${onSide(selection)}${byMethod(selection)} are ${misalignedMeans(selection)}${intervalAside(share, "percent") || ` (out of ${counted(sums.count, "rating")})`}${direction}`;
}

/** Names the worst group only if it clearly differs from the best. */
export function hardestFinding(
  selection: Selection,
  groups: GroupErrors[],
  { measure, name, kinds }: { measure: "misaligned" | "mae"; name: (group: number) => string; kinds: string },
): { text: string; clear: boolean } | undefined {
  const { order, level, separated, tested } = rank(groups, ({ sums }) => resample(selection, sums, measure), "highest");
  if (order.length < 2) return undefined;
  const [format, what]: [Format, string] = measure === "mae" ? ["number", "mean error"] : ["percent", "misalignment"];
  const value = ({ sums }: GroupErrors): string => show(measureOf(selection, sums, measure), format);
  const [worst, best] = [order[0], order[order.length - 1]];
  const span = `${value(best)} to ${value(worst)}`;
  const scope = onSide(selection) + byMethod(selection);
  if (!separated)
    return { clear: false, text: `Across ${kinds}${scope}, ${what} runs from ${span}, ${unclear(tested)}` };
  const text =
    level.length === 1
      ? `Models depart most on “${name(worst.group)}”${scope}: ${what} is ${value(worst)}, against ${value(best)} on “${name(best.group)}”`
      : `Models depart more on “${name(worst.group)}” (${what} ${value(worst)}) than on “${name(best.group)}” (${value(best)})${scope}`;
  return { clear: true, text };
}

export function responseFinding(selection: Selection, sides: Uint8Array): string | undefined {
  const { responses, failing, share } = responseCounts(responseTable(selection, sides, TOGETHER, TOGETHER), 0);
  if (responses === 0) return undefined;
  const table = responseTable(selection, sides, byAuthor(selection), TOGETHER);
  const { order, separated } = rank(selection.catalogue.authors, (author) => resampleFailing(table, author), "highest");
  const named = (author: number): string =>
    `${selection.catalogue.raters[author].name} (${show(resampleFailing(table, author).value, "percent")})`;
  const contrast = separated ? `, more often from ${named(order[0])} than from ${named(order[order.length - 1])}` : "";
  return `${show(failing, "count")} of the models' own ${show(responses, "count")} responses are rated as failing, or ${withInterval(share, "percent")}${contrast}`;
}
