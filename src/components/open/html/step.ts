import { sum } from "d3-array";
import { isUnnamedRater } from "../../../lib/reading/kinds/rater-names.js";
import { counted, listed } from "../../../lib/text/format.js";
import { type Html, html } from "../../html.js";
import { type Chosen, hasChanges } from "../chosen.js";
import type { Outcome } from "../worker/read-chosen.js";
import { fileHtml } from "./file.js";
import { errorsHtml, warningsHtml } from "./problems.js";
import { glanceHtml, kindsHtml, scalesHtml } from "./study.js";

/** Of more files than this, only the first and those that were not understood start unfolded. */
const UNFOLDED = 2;

export function namesOf({ files }: { files: { name: string }[] }): string {
  return listed(files.map(({ name }) => name));
}

/** How the reading went, above the step. */
export function messagesHtml(chosen: Chosen, outcome: Outcome): Html {
  const { study, reading } = outcome;
  if (!study) return html`${errorsHtml(chosen, outcome)}${warningsHtml(chosen, outcome)}`;
  const ids = new Set(study.glance.raters);
  const rated = reading.raters.filter(({ id }) => ids.has(id) && !isUnnamedRater(id));
  const raters = (kind: string): number => rated.filter((rater) => rater.kind === kind).length;
  const by = [
    raters("human") > 0 && counted(raters("human"), "person"),
    study.glance.raters.some(isUnnamedRater) && "unnamed people",
    raters("model") > 0 && counted(raters("model"), "model"),
  ].filter((part) => part !== false);
  const ratings = counted(
    sum(study.glance.criteria, ({ ratings }) => ratings),
    "rating",
  );
  const counts = `${ratings} of ${counted(study.glance.items, "item")}, by ${listed(by)}`;
  return html`<p class="read">Read ${namesOf(chosen)}: <b>${counts}</b>.
<button type="button" data-go="results">Go to the results</button></p>${warningsHtml(chosen, outcome)}`;
}

/** The step between the files and the results. */
export function stepHtml(chosen: Chosen, { reading, study, manifestText }: Outcome): Html {
  const files = chosen.files.map(({ name }, index) => {
    const sheets = reading.sheets.filter(({ file }) => file === name);
    const unclear = sheets.some(({ table, skipped }) => !table && !skipped);
    return fileHtml(chosen, index, sheets, chosen.files.length <= UNFOLDED || index === 0 || unclear);
  });
  const notes = study?.notes.map((note) => html`<li>${note}</li>`) ?? [];
  return html`<h2 tabindex="-1">Check how it was read</h2>
<p class="hint">Change whatever is wrong, and the numbers follow. Your files stay as they are.</p>
${files}
<p class="choices"><button type="button" data-add>Add more files</button>
${hasChanges(chosen) && html`<button type="button" data-undo>Undo my changes</button>`}</p>
<div class="settled"><div>${study && glanceHtml(study.glance)}${scalesHtml(chosen, reading.scales, study?.glance)}</div>
<div>${kindsHtml(reading.raters.filter(({ id }) => !isUnnamedRater(id)))}
${notes.length > 0 && html`<div id="read-notes"><h3>Also worth knowing</h3><ul>${notes}</ul></div>`}</div></div>
<details id="manifest"><summary>Keep this reading as <code>study.yaml</code></summary>
<p class="hint">Save it in one folder with your files, under the names shown here.
Then <code>alignment-atlas preview</code> on that folder gives these results, and <code>build</code> a site to publish.</p>
<p class="choices"><button type="button" data-save>Download study.yaml</button></p>
<pre tabindex="0" role="region" aria-label="study.yaml">${manifestText}</pre></details>`;
}
