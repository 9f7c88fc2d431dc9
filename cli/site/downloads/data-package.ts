import { badgeOf } from "../../../src/components/provenance.js";
import type { ViewColumn } from "../../../src/lib/store/dictionary.js";
import type { Catalogue } from "../../../src/lib/study/catalogue.js";
import { inert } from "../../../src/lib/tables/csv.js";
import { slugsOf } from "../../../src/lib/text/slug.js";
import type { DataFile } from "./data-file.js";
import type { TableFiles } from "./table-files.js";

export const FIELD_TYPES: Record<ViewColumn["type"], string> = {
  VARCHAR: "string",
  DOUBLE: "number",
  INTEGER: "integer",
  BOOLEAN: "boolean",
};

/** Each file is a resource of its own, so that each has its checksum and its header. */
function resource(
  { path, bytes, sha256, mediatype }: DataFile,
  { about, columns }: TableFiles,
  format: string,
): object {
  const file = { name: path.replace(/[/.]/g, "-"), path, description: about, format, bytes, hash: `sha256:${sha256}` };
  // Validators check the size and hash of Parquet only as a plain file. It carries its own schema.
  if (format === "parquet") return { ...file, type: "file", mediatype };
  return {
    ...file,
    profile: "tabular-data-resource",
    mediatype: "text/csv",
    encoding: "utf-8",
    compression: path.endsWith(".gz") ? "gz" : undefined,
    dialect: { delimiter: ",", doubleQuote: true, skipInitialSpace: false },
    schema: {
      fields: columns.map(({ name, type, about }) => ({
        name: inert(name),
        type: FIELD_TYPES[type],
        description: about,
      })),
    },
  };
}

/** A Frictionless Data Package, version 1. */
export function dataPackage(catalogue: Catalogue, tables: TableFiles[], url?: string): object {
  const { title, summary, licence, creators, sources, citation, simulated } = catalogue;
  const badge = badgeOf(catalogue);
  return {
    profile: "data-package",
    name: slugsOf([title])[0],
    title,
    description: `${badge ? `${badge}. ` : ""}${summary}`,
    homepage: url && `${url}data.html`,
    // The format has a place only for a licence's identifier; other wording stands under `licence`.
    licenses: licence && /^[\w.-]+$/.test(licence) ? [{ name: licence }] : undefined,
    licence,
    citation,
    simulated,
    contributors: creators.length > 0 ? creators.map((title) => ({ title, role: "author" })) : undefined,
    sources:
      sources.length > 0
        ? sources.map(({ credit, homepage, base }) => ({ title: credit, path: homepage ?? base }))
        : undefined,
    resources: tables.flatMap((table) =>
      (["csv", "parquet"] as const).flatMap((format) => table[format].map((file) => resource(file, table, format))),
    ),
  };
}
