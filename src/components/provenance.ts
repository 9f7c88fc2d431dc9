import type { Catalogue } from "../lib/study/catalogue.js";
import type { Provenance } from "./blocks.js";

export function badgeOf({ simulated, badge }: Catalogue): string | undefined {
  return simulated ? "Simulated data" : badge;
}

/** For a title that is shown apart from its page, as in a tab or a link preview. */
export function badgedTitle(title: string, badge?: string | null): string {
  return badge ? `${badge}: ${title}` : title;
}

export function provenanceOf(catalogue: Catalogue, scope: string): Provenance {
  const { title, creators, year, sources, licence } = catalogue;
  const credits = sources.map((source) => `${source.credit} (licence: ${source.licence})`);
  return {
    study: title,
    creators,
    year,
    scope,
    badge: badgeOf(catalogue),
    source: sources.map(({ credit }) => credit.split(/[,;(]/)[0].trim()).join("; ") || title,
    credits: credits.join(". ") || (licence ? `${title} (licence: ${licence})` : title),
  };
}
