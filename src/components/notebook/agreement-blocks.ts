import { WEIGHTINGS } from "../../lib/statistics/kappa.js";
import { UsageError } from "../../lib/study/errors.js";
import { stateOf } from "../../lib/study/state.js";
import type { Block, Provenance } from "../blocks.js";
import { FIGURES } from "../figures/index.js";
import { looseContext } from "../slots/context.js";
import type { Staged } from "./stage-ratings.js";

const DISPLAYS = { kappa: ["kappa", "panels"], confusion: ["confusion", "matches", "classes"] };

/** The pages' κ or confusion figures for staged rows. They link to no page, since those show the whole study. */
export async function agreementBlocks(
  { study, notes }: Staged,
  display: keyof typeof DISPLAYS,
  options: Record<string, string>,
  provenance: Provenance,
): Promise<Block[]> {
  await study.store.db.run("SET schema = 'staged'");
  // A rater that the query no longer has is dropped.
  const kept = ([key, value]: [string, string]): boolean =>
    key === "against" || key === "judge"
      ? study.catalogue.raters.some(({ id }) => id === value)
      : key === "shares" || (key === "weighting" && WEIGHTINGS.some((each) => each === value));
  const context = looseContext(study, stateOf(Object.entries(options).filter(kept)));
  const blocks: Block[] = [];
  for (const id of DISPLAYS[display]) blocks.push(...(await FIGURES[id].build(context, { id })));
  if (blocks.length === 0) throw new UsageError("No two raters here share an item.");
  return blocks.map((block) => {
    if (block.type !== "figure") return block;
    // The settings and the raters are the figure's own, and its scope is the query.
    const full = block.provenance.full && { ...block.provenance.full, scope: provenance.full?.scope ?? "" };
    const own = { provenance: { ...provenance, full }, notes: [...notes, ...(block.notes ?? [])] };
    return { ...block, ...own, origin: undefined };
  });
}
