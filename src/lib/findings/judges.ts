import type { StandInRow } from "../analysis/like-for-like.js";
import type { PanelRow } from "../analysis/panels.js";
import type { PeerReview } from "../analysis/peer-review.js";
import { rank } from "../analysis/ranking.js";
import type { Selection } from "../selection/selection.js";
import { counted, listed, show, withInterval } from "../text/format.js";
import { byMethod, onSide, unclear } from "../text/words.js";

export function panelFinding(selection: Selection, panels: PanelRow[]): string | undefined {
  const parts = panels
    .filter(({ alpha }) => alpha.value !== null)
    .map(
      ({ kind, alpha }) =>
        `${withInterval(alpha)} among the ${kind === "human" ? selection.catalogue.terms.people : `models${byMethod(selection)}`}`,
    );
  return parts.length === 0
    ? undefined
    : `Agreement beyond chance (α, where 1 is perfect)${onSide(selection)} is ${parts.join(" and ")}`;
}

export function standInFinding({ catalogue }: Selection, rows: StandInRow[]): string | undefined {
  if (rows.length === 0) return undefined;
  const [yes, no] = (["yes", "no"] as const).map((answer) => rows.filter((row) => row.answer === answer));
  const names = (list: StandInRow[]): string =>
    list.length > 3
      ? `${list.length} of ${counted(rows.length, "judge")}`
      : listed(list.map(({ rater }) => catalogue.raters.find(({ id }) => id === rater)?.name ?? rater));
  const cannot = `${names(no)} ${no.length === 1 ? "is" : "are"} further from the ${catalogue.terms.people} than they are from each other`;
  if (yes.length === 0)
    return no.length === 0
      ? "The data cannot tell whether any judge could stand in for a person"
      : `No judge is shown to stand in for a person, and ${cannot}`;
  return `By average distance from the ${catalogue.terms.people}, ${names(yes)} could stand in for one of them here${no.length > 0 ? `; ${names(no)} could not` : ""}`;
}

export function peerFinding({ authors }: PeerReview): string | undefined {
  const { order, separated, tested } = rank(authors, ({ agreement }) => agreement, "highest");
  if (order.length === 0) return undefined;
  const [best, worst] = [order[0], order[order.length - 1]];
  const share = ({ agreement }: (typeof order)[number]): string => show(agreement.value, "percent");
  if (order.length === 1) return `Other models pass ${share(best)} of ${best.rater.name}'s work`;
  return separated
    ? `Other models pass ${best.rater.name}'s work more often (${share(best)}) than ${worst.rater.name}'s (${share(worst)})`
    : `Models pass ${share(worst)} to ${share(best)} of each other's work, ${unclear(tested)}`;
}
