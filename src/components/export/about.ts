/** What every export says of its figure, so that it can be understood without the page. */

import { show } from "../../lib/text/format.js";
import { slugsOf } from "../../lib/text/slug.js";
import type { Figure, Provenance } from "../blocks.js";

const MAX_NAME = 150;

/** Without a headline's own brief scope, since the whole of it follows. */
export function titleOf({ finding, title }: Figure): string {
  return finding ?? title;
}

/** Each with one full stop, unless it ends in a mark of its own. */
export function sentences(parts: (string | undefined | false)[]): string {
  return parts.flatMap((part) => (part ? [/[.?!]$/.test(part) ? part : `${part}.`] : [])).join(" ");
}

/** By the names of the CSV's columns. No list in them is cut. */
export function aboutOf({ study, scope, full, source, credits }: Provenance): Record<string, string | undefined> {
  return {
    study,
    scope: full?.scope ?? scope,
    settings: full?.settings,
    raters_shown: full?.raters,
    source: credits ?? source,
  };
}

/** The values of the lines across a chart, such as a baseline's. No row of its table has them. */
export function linesOf({ chart }: Figure): string | undefined {
  if (chart?.type !== "dots") return undefined;
  const format = chart.format === "percent" ? "finePercent" : "fine";
  const lines = (chart.rules ?? []).filter(({ value, label }) => label && value !== 0);
  return lines.map(({ value, label }) => `${label} at ${show(value, format)}`).join("; ") || undefined;
}

/** What stays beside a title, which may be quoted alone. */
export function scopeLine(provenance: Provenance): string | undefined {
  const { scope } = aboutOf(provenance);
  return scope && `Shown: ${scope}`;
}

/** The rest, for under the figure. */
export function aboutLines(provenance: Provenance): string[] {
  const { study, settings, raters_shown: raters, source } = aboutOf(provenance);
  const lines = { Settings: settings, Raters: raters, Study: study, Source: source };
  return Object.entries(lines).flatMap(([label, text]) => (text ? [`${label}: ${text}`] : []));
}

/** Names the study, the figure, and as much of its scope as a file's name has room for. */
export function fileName({ id, provenance: { badge, study, scope } }: Figure): string {
  const simulated = badge?.startsWith("Simulated") && !/^simulated/i.test(study);
  const parts = [simulated && "simulated", study.slice(0, 40), id, ...scope.split("; ")];
  return parts
    .flatMap((part) => (part ? slugsOf([part]) : []))
    .join("_")
    .slice(0, MAX_NAME);
}
