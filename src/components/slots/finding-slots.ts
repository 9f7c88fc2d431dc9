import type { Finding } from "../../lib/findings/finding.js";
import type { ClaimName } from "../../lib/findings/index.js";
import { CLAIM_NAMES, firstFindings } from "../../lib/findings/index.js";
import { wording } from "../../lib/findings/wording.js";
import type { Selection } from "../../lib/selection/selection.js";
import { hasScores } from "../../lib/selection/selection.js";
import { UsageError } from "../../lib/study/errors.js";
import type { Block } from "../blocks.js";
import type { Context } from "./context.js";
import type { Slot } from "./slot.js";
import { wordsIn } from "./slot.js";

const TOO_LITTLE = "There is not enough data for this page";

function claimsOf({ name }: Slot): ClaimName[] {
  return wordsIn(name).map((word) => {
    const claim = CLAIM_NAMES.find((each) => each === word);
    if (!claim) throw new UsageError(`There is no finding "${word}". Choose from: ${CLAIM_NAMES.join(", ")}.`);
    return claim;
  });
}

/** A slot may name several claims. It shows the first that applies. */
async function slotFindings(slot: Slot, selection: Selection): Promise<Finding[]> {
  const found = await firstFindings(selection, claimsOf(slot));
  return found.filter(({ verdict }) => !slot.verdict || wordsIn(slot.verdict).includes(verdict));
}

/** A finding as the page's title. The caption stands in where there is none. */
export async function headlineBlocks(slot: Slot, context: Context): Promise<Block[]> {
  const selection = await context.select();
  if (!hasScores(selection)) return [{ type: "headline", title: "No ratings match these filters" }];
  const [finding] = await slotFindings(slot, selection);
  if (!finding) return [{ type: "headline", title: slot.caption ?? TOO_LITTLE }];
  const { headline, sentence, scope, detail, checks } = wording(finding);
  return [{ type: "headline", title: headline, scoped: { sentence, scope }, lead: detail, checks }];
}

/** A claim's first finding. With `list`, those that follow it; with `list="all"`, every one. */
export async function findingBlocks(slot: Slot, context: Context): Promise<Block[]> {
  const selection = await context.select();
  const found = hasScores(selection) ? await slotFindings(slot, selection) : [];
  const shown = slot.list === undefined ? found.slice(0, 1) : found.slice(slot.list === "all" ? 0 : 1);
  const [page, anchor] = slot.evidence?.split("#") ?? [];
  const evidence = page === undefined ? undefined : context.links.to(page, {}, { anchor });
  return shown.map((finding) => {
    const { headline, sentence, scope, detail, checks } = wording(finding);
    return { type: "finding", headline, scoped: { sentence, scope }, detail, checks, evidence };
  });
}
