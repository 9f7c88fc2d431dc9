import type { RaterReading, ScaleReading } from "../../../lib/reading/reading.js";
import type { Scale } from "../../../lib/study/scale.js";
import type { FlatRow } from "../../../lib/tables/rows.js";
import { counted, type Format, show } from "../../../lib/text/format.js";
import { type Html, html } from "../../html.js";
import type { Chosen } from "../chosen.js";
import type { Glance } from "../worker/glance.js";
import { labelled, type Options, selectHtml, sets } from "./fields.js";

const KINDS: Options = [
  ["human", "A person"],
  ["model", "A model"],
];
const BASES = { declared: "", name: "by its name", assumed: "a guess: please check" };
const SCALE_TYPES = { ordinal: "Ordered steps", nominal: "Labels with no order", continuous: "Any number in a range" };

export function kindsHtml(raters: RaterReading[]): Html | false {
  const ids = raters.filter(({ basis }) => basis === "assumed").map(({ id }) => id);
  const guessed = selectHtml({ of: "kind", raters: ids }, [["", "Choose…"], ...KINDS], "");
  const rows = raters.map(({ id, kind, basis }) => {
    const control = selectHtml({ of: "kind", raters: [id] }, KINDS, kind, `Kind of ${id}`);
    return html`<tr><th scope="row">${id}</th><td>${control} <small data-basis="${basis}">${BASES[basis]}</small></td></tr>`;
  });
  return (
    raters.length > 0 &&
    html`<div id="read-kinds"><h3>Who is a person</h3><p class="hint">Models are held against what the people said.</p>
${ids.length > 1 && html`<div class="controls">${labelled(`Each of the ${ids.length} guessed raters is`, guessed)}</div>`}
<div class="table"><table><tbody>${rows}</tbody></table></div></div>`
  );
}

/** A scale as it would be typed. */
function scaleText(scale: Scale): string {
  if (scale.type === "continuous") {
    return [scale.min, scale.max].map((end) => (Number.isInteger(end) ? end.toFixed(1) : end)).join("..");
  }
  const { type, points, labels } = scale;
  if (labels.some((label, step) => label !== String(points[step])) || type === "nominal") {
    return labels.join(type === "nominal" ? ", " : " < ");
  }
  const steps = points.length > 1 && points.every((point, step) => point === Math.round(points[0]) + step);
  return steps ? `${points[0]}..${points.at(-1)}` : points.join(", ");
}

export function scalesHtml({ overrides }: Chosen, scales: ScaleReading[], glance?: Glance): Html {
  const field = (label: string, criterion: string | undefined, value: string | undefined): Html =>
    labelled(label, html`<input type="text" placeholder="1..5" value="${value}"${sets({ of: "scale", criterion })}>`);
  // A scale that stopped the reading keeps its field, so that it can be put right.
  const typed = new Map(Object.entries(overrides.scales ?? {}));
  const criteria = new Set([...scales.map(({ criterion }) => criterion), ...typed.keys()]);
  const each = [...criteria].map((id) => {
    const found = scales.find(({ criterion }) => criterion === id);
    const counts = glance?.criteria.find((criterion) => criterion.id === id);
    const facts = [
      found && `${SCALE_TYPES[found.scale.type]}${found.declared ? "" : ", found from the ratings"}.`,
      counts && `${counted(counts.ratings, "rating")}, ${show(counts.missing, "count")} missing.`,
    ];
    const text = typed.has(id) ? String(typed.get(id)) : found && scaleText(found.scale);
    // A field that already held the likely scale could not be changed to it.
    const offer =
      found?.suspect &&
      html`<p class="choices"><button type="button" data-use="${text}"${sets({ of: "scale", criterion: id })}>Use ${text}</button></p>`;
    return html`${field(`Scale of “${id}”`, id, offer ? undefined : text)}${offer}<p class="hint">${facts.filter(Boolean).join(" ")}</p>`;
  });
  const common = criteria.size !== 1 || overrides.scale !== undefined;
  return html`<div id="read-scales"><h3>The scale</h3>
<p class="hint">Include points that nobody used. Write <code>1..5</code> for steps, <code>0.0..1.0</code> for any number,
<code>bad &lt; fair &lt; good</code> for words in order, or <code>red, green</code> for labels.</p>
${common && field("Scale of all ratings", undefined, overrides.scale)}${each}</div>`;
}

type Column = [heading: string, key: string, format: Format];
const COUNTS: Column[] = [
  ["Items", "n", "count"],
  ["Same rating", "agreement", "percent"],
];
const KAPPAS: Column[] = [
  ["κ", "kappa", "number"],
  ["Weighted κ", "kappa_quadratic", "number"],
];

export function glanceHtml({ criteria, pairs, panels }: Glance): Html | false {
  const rows = pairs.length > 0 ? pairs : panels;
  const wanted: Column[] = [...COUNTS, ...(pairs.length > 0 ? KAPPAS : [["α", "alpha", "number"] as Column])];
  const columns = wanted.filter(([, key]) => rows.some((row) => typeof row[key] === "number"));
  const name = (row: FlatRow): string =>
    pairs.length > 0 ? `${row.a} and ${row.b}` : `Among the ${row.kind === "human" ? "people" : "models"}`;
  const cells = (row: FlatRow): Html[] =>
    columns.map(([, key, format]) => html`<td class="number">${show(row[key] as number | null, format)}</td>`);
  const meaning = pairs.length > 0 ? "Cohen's κ" : "Krippendorff's α";
  return (
    rows.length > 0 &&
    html`<div id="read-glance"><h3>Agreement on “${criteria[0].id}”, as read now</h3>
<p class="hint">${meaning} is 1 for full agreement and 0 for chance. The results below give its interval.</p>
<div class="table" tabindex="0" role="region" aria-label="Agreement as read now"><table>
<thead><tr><th scope="col">Raters</th>${columns.map(([heading]) => html`<th scope="col" class="number">${heading}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`<tr><th scope="row">${name(row)}</th>${cells(row)}</tr>`)}</tbody></table></div></div>`
  );
}
