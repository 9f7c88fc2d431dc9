import { listed } from "../../lib/text/format.js";
import { slugsOf } from "../../lib/text/slug.js";
import type { Provenance } from "../blocks.js";
import { aboutOf } from "./about.js";
import { escapeLatex } from "./latex-text.js";

interface Cited {
  title: string;
  provenance: Provenance;
  url: string;
  accessed: Date;
}

/** The figure is this site's analysis, so the study's authors are credited for the data and not for the claim. */
function credit({ creators, year, source }: Provenance): string {
  return creators.length > 0 ? `Data by ${listed(creators)}${year ? ` (${year})` : ""}` : `Data: ${source}`;
}

function described({ title, provenance }: Cited): string {
  const { scope, settings, raters_shown: raters } = aboutOf(provenance);
  const details = [provenance.badge, scope, settings, raters].filter(Boolean).join("; ");
  return details ? `${title} (${details})` : title;
}

export function citation(cited: Cited): string {
  const { provenance, url, accessed } = cited;
  return `“${described(cited)}”. In ${provenance.study}, Alignment Atlas. ${credit(provenance)}. ${url} (accessed ${accessed.toISOString().slice(0, 10)}).`;
}

export function bibtex(cited: Cited): string {
  const { provenance, url, accessed } = cited;
  const fields = {
    key: escapeLatex(provenance.study),
    title: `{${escapeLatex(described(cited))}}`,
    howpublished: escapeLatex(`${provenance.study}, Alignment Atlas`),
    year: accessed.getFullYear(),
    url: url.replace(/[{}\\]/g, encodeURIComponent),
    note: escapeLatex(`${credit(provenance)}. Accessed ${accessed.toISOString().slice(0, 10)}`),
  };
  const lines = Object.entries(fields).map(([name, value]) => `  ${name} = {${value}}`);
  return `@misc{${slugsOf([`${provenance.study.slice(0, 30)} ${new URL(url).hash.slice(0, 20)}`])[0]},\n${lines.join(",\n")}\n}`;
}
