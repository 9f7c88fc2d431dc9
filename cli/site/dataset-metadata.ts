import type { Catalogue } from "../../src/lib/study/catalogue.js";
import { counted } from "../../src/lib/text/format.js";

/** A manifest's `creators` are plain names. These words mark one that is not a person's. */
const ORGANISATION =
  /\b(associations?|atlas|cent(er|re)|collective|consortium|foundation|group|inc|institut\w*|labs?|laboratory|ltd|project|research|society|team|technology|universit\w+)\b/i;

/** schema.org's Dataset, for search engines. `url` is the study's folder, where that is known. */
export function datasetMetadata(
  catalogue: Catalogue,
  url?: string,
  files: { path: string; mediatype: string; sha256: string }[] = [],
): Record<string, unknown> {
  const { title, summary, creators, licence, citation, criteria, sources, simulated, raters, items } = catalogue;
  return {
    "@context": "https://schema.org",
    "@type": "Dataset",
    name: title,
    description:
      `${simulated ? "Simulated data. " : ""}${summary} Ratings of ${counted(items, "item")} by ${counted(raters.length, "rater")}, with the agreement between them.`.trim(),
    url: url && `${url}index.html`,
    creator: creators.map((name) => ({ "@type": ORGANISATION.test(name) ? "Organization" : "Person", name })),
    license: licence && { "@type": "CreativeWork", name: licence },
    citation,
    variableMeasured: criteria.map((criterion) => criterion.title),
    isBasedOn: sources.flatMap(({ homepage }) => homepage ?? []),
    isAccessibleForFree: true,
    distribution:
      files.length === 0
        ? undefined
        : files.map(({ path, mediatype, sha256 }) => ({
            "@type": "DataDownload",
            name: path,
            contentUrl: `${url ?? ""}download/${path}`,
            encodingFormat: mediatype,
            sha256,
          })),
  };
}
