import { chosenOne } from "../selection/filters.js";
import type { Selection, Series } from "../selection/selection.js";
import { counted } from "../text/format.js";

/** More raters of one kind than this are a crowd: too many to show pair by pair, or one by one. */
export const MOST_SHOWN_APART = 60;

export const POOLED = "pooled";

/** The people, the models or both, where they are too many. */
export function crowdsOf({ humans, models }: Selection): Series[][] {
  return [humans, models].filter(({ length }) => length > MOST_SHOWN_APART);
}

/** The raters that are in no crowd, the models first. */
export function shownApart({ humans, models }: Selection): Series[] {
  return [models, humans].filter(({ length }) => length <= MOST_SHOWN_APART).flat();
}

/** Whether the setting `crowd` asks for each crowd as one rater. */
export function poolsCrowds({ state }: Selection): boolean {
  return chosenOne(state, "crowd", [{ id: POOLED }]) !== undefined;
}

/** One rater, or a crowd under a name of its own. */
export interface Voice {
  series: Series;
  members: Series[];
}

/** Some of the shown raters, each alone or, if `pooled`, with the rest of its crowd. */
export function voicesOf(selection: Selection, list: Series[], pooled: boolean): Voice[] {
  const crowded = new Set(pooled ? crowdsOf(selection).map(([{ kind }]) => kind) : []);
  return (["model", "human"] as const).flatMap((kind) => {
    const members = list.filter((series) => series.kind === kind);
    if (!crowded.has(kind) || members.length < 2) return members.map((series) => ({ series, members: [series] }));
    const name = `All ${counted(members.length, kind === "human" ? "person" : "model")}`;
    return { series: { ...members[0], id: name, name }, members };
  });
}
