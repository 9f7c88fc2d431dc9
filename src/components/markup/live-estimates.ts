import { show } from "../../lib/text/format.js";
import { type Html, html } from "../html.js";
import type { LiveEstimates } from "../queue-blocks.js";

type Row = LiveEstimates["judges"][number]["rows"][number];

/** Each bar lies on the whole scale, which never changes, so that it is seen to narrow. */
function rowHtml({ format, bounds: [least, most] }: LiveEstimates, { label, estimate, main }: Row): Html {
  const { value, low, high } = estimate;
  const at = (point: number | null): string =>
    `${((100 * ((point ?? value ?? least) - least)) / (most - least)).toFixed(1)}%`;
  const range = low !== null && ` (${show(low, format)} to ${show(high, format)})`;
  return html`<div class="${main ? "main" : "beside"}"><dt>${label}</dt><dd><b>${show(value, format)}</b>${range}</dd>
<dd class="span" aria-hidden="true" style="--low: ${at(low)}; --value: ${at(value)}; --high: ${at(high)}"></dd></div>`;
}

function notesHtml(notes: string[]): Html | false {
  return notes.length > 0 && html`<p class="note">${notes.join(" ")}</p>`;
}

export function liveEstimatesHtml(block: LiveEstimates): Html {
  const judges = block.judges.map(
    ({ name, rows, notes }) =>
      html`<h3>${name}</h3><dl>${rows.map((row) => rowHtml(block, row))}</dl>${notesHtml(notes)}`,
  );
  return html`<section class="live-estimates"><h2>${block.heading}</h2>${judges}${notesHtml(block.notes)}</section>`;
}
