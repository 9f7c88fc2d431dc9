import { type Html, html } from "../../../src/components/html.js";
import type { TableFiles } from "./table-files.js";

/** Code that loads every table, by language. Without the study's address, the page's script fills it in. */
export function loadingLines(tables: TableFiles[], url?: string): Record<string, Html> {
  const folder = url
    ? html`${new URL("download/", url).href.replaceAll("'", "%27")}`
    : html`<span data-folder>download/</span>`;
  const each = (one: (name: string, path: string) => Html, many: (name: string, last: number) => Html): Html[] =>
    tables.map(
      ({ name, parquet }) =>
        html`\n${parquet.length === 1 ? one(name, parquet[0].path) : many(name, parquet.length - 1)}`,
    );
  return {
    DuckDB: html`SET VARIABLE base = '${folder}';${each(
      (name, path) => html`CREATE TABLE ${name} AS FROM read_parquet(getvariable('base') || '${path}');`,
      (name, last) =>
        html`CREATE TABLE ${name} AS FROM read_parquet([getvariable('base') || '${name}/part-' || n || '.parquet' FOR n IN range(${last + 1})]);`,
    )}`,
    pandas: html`import pandas as pd\nbase = "${folder}"${each(
      (name, path) => html`${name} = pd.read_parquet(base + "${path}")`,
      (name, last) =>
        html`${name} = pd.concat([pd.read_parquet(f"{base}${name}/part-{n}.parquet") for n in range(${last + 1})], ignore_index=True)`,
    )}`,
    R: html`library(arrow)\nbase &lt;- "${folder}"${each(
      (name, path) => html`${name} &lt;- read_parquet(paste0(base, "${path}"))`,
      (name, last) =>
        html`${name} &lt;- do.call(rbind, lapply(paste0(base, "${name}/part-", 0:${last}, ".parquet"), read_parquet))`,
    )}`,
  };
}
