import { panelRows } from "../../lib/analysis/panels.js";
import { select } from "../../lib/selection/selection.js";
import { WEIGHTINGS } from "../../lib/statistics/kappa.js";
import { UsageError } from "../../lib/study/errors.js";
import { stateOf } from "../../lib/study/state.js";
import type { Block } from "../../page/page.js";
import { routesOf } from "../../page/routes.js";
import { confusion } from "../../views/confusion.js";
import { Links } from "../../views/context.js";
import { kappaFigure } from "../figures/kappa.js";
import { panelFigure } from "../figures/panels.js";
import type { Staged } from "./stage-ratings.js";

/** The pages' κ or confusion figures for staged rows, without what would lead to the whole study's pages. */
export async function agreementBlocks(
  { study, notes }: Staged,
  display: "kappa" | "confusion",
  options: Record<string, string>,
): Promise<Block[]> {
  await study.store.db.run("SET schema = 'staged'");
  const { catalogue } = study;
  // A rater that the query no longer has is dropped.
  const kept = ([key, value]: [string, string]): boolean =>
    key === "against" || key === "judge"
      ? catalogue.raters.some(({ id }) => id === value)
      : key === "shares" || (key === "weighting" && WEIGHTINGS.some((each) => each === value));
  const state = stateOf(Object.entries(options).filter(kept));
  const selection = await select(study, state);
  const blocks =
    display === "kappa"
      ? [...kappaFigure(selection, () => undefined), ...panelFigure(selection, panelRows(selection))]
      : (await confusion(selection, new Links(catalogue, routesOf(catalogue)[0], state, "value"))).blocks;
  if (display === "kappa" && blocks.length === 0) throw new UsageError("No two raters here share an item.");
  return blocks.map((block) => {
    if (block.type !== "figure") return block;
    const chart =
      block.chart && JSON.parse(JSON.stringify(block.chart, (key, value) => (key === "href" ? undefined : value)));
    const subtitle = block.subtitle?.replace(/ Choose a cell.*$/, "");
    return { ...block, chart, subtitle, sql: undefined, notes: [...notes, ...(block.notes ?? [])] };
  });
}
