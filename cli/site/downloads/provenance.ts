import { fileAddress } from "../../../loaders/sources/fetch-sources.js";
import { badgeOf } from "../../../src/components/provenance.js";
import { thresholdOf } from "../../../src/lib/selection/selection.js";
import type { Catalogue } from "../../../src/lib/study/catalogue.js";

export function pinnedFiles({
  base,
  files,
}: Catalogue["sources"][number]): { path: string; url?: string; sha256: string }[] {
  return Object.entries(files).map(([path, sha256]) => ({ path, url: base && fileAddress(base, path), sha256 }));
}

/** Where the tables came from and how to read their values. It holds no date, so every build gives the same bytes. */
export function provenanceRecord(catalogue: Catalogue): object {
  const { title, summary, creators, year, citation, licence, simulated, caveats, notes, methods, protocol } = catalogue;
  return {
    version: 1,
    title,
    summary,
    simulated,
    badge: badgeOf(catalogue),
    creators,
    year,
    citation,
    licence,
    caveats,
    notes,
    sources: catalogue.sources.map((source) => ({ ...source, files: pinnedFiles(source) })),
    criteria: catalogue.criteria.map((criterion) => {
      const { id, title, question, scale, reference, statuses } = criterion;
      return { id, title, question, scale, reference, threshold: thresholdOf(criterion), statuses };
    }),
    methods,
    protocol,
  };
}
