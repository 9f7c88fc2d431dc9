import { show } from "../../../lib/text/format.js";
import { html } from "../../html.js";
import { blocksHtml } from "../../markup/blocks.js";
import type { CellResult } from "../../notebook/notebook.js";
import { CSV_LIMIT } from "../../notebook/result.js";
import { browserSurface } from "../draw-slots.js";

/** Below this a chart is drawn as for a phone. */
const NARROW_OUTPUT = 520;
let drawings = 0;

/** Draws a cell's answer. Returns it with the figures' ids made unique on the page. */
export async function answerMarkup(answer: CellResult, width: number): Promise<{ answer: CellResult; markup: string }> {
  drawings++;
  const blocks = answer.blocks.map((each) =>
    each.type === "figure" ? { ...each, id: `${each.id}-${drawings}` } : each,
  );
  const more =
    answer.cut &&
    html`<p class="notice">The query has more rows than the page takes. The figure and its downloads hold only the first.
<button type="button" data-do="csv">Download up to ${show(CSV_LIMIT.rows, "count")} rows as CSV</button></p>`;
  const figures = await blocksHtml(blocks, browserSurface(width < NARROW_OUTPUT));
  return { answer: { ...answer, blocks }, markup: html`${more}${figures}`.markup };
}
