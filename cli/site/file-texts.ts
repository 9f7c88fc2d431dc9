import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { group } from "d3-array";
import { unzipSync } from "fflate";
import { withoutWildcards } from "../../loaders/files/disk.js";
import { BARRIER } from "../../loaders/privacy/phrase-index.js";
import { inBatches } from "../../loaders/privacy/rewrite.js";
import type { Database } from "../../src/lib/database/database.js";
import { identifier, literals } from "../../src/lib/database/sql.js";

const PIECE_BYTES = 1 << 20;
/** Pieces overlap by more than any passage, so that none is cut in two. */
const OVERLAP_BYTES = 2000;
/** Images, fonts and programs, whose bytes spell short words by chance. */
const NO_WORDS = /\.(?:png|jpe?g|gif|webp|avif|ico|woff2?|ttf|otf|wasm|mp[34]|webm)$/i;

/** As esbuild writes it, with or without Framework's own after it. */
const SCRIPT_HASH = /-[A-Z2-7]{8}(?=(?:\.[\da-f]{8})?\.js\b)/g;

export interface FileText {
  file: string;
  text: string;
}

/** All the text in a file, in pieces: Parquet's columns, what an archive or a workbook holds, or its own bytes. */
export async function* textsOfFile(db: Database, path: string): AsyncGenerator<string> {
  if (!NO_WORDS.test(path)) yield* textsOfBytes(db, await readFile(path));
}

/**
 * The columns' names and the texts in many Parquet files, which repeat each other: each text comes once, with one file
 * that holds it. `where` is SQL on `cell`.
 */
export async function* textsOfParquet(db: Database, files: string[], where = "true"): AsyncGenerator<FileText[]> {
  if (files.length === 0) return;
  const listOf = (paths: string[]): string => `[${literals(paths.map(withoutWildcards))}]`;
  const schemas = await db.query<{ file: string; names: string[]; texts: string[] | null; nested: boolean }>(`
    SELECT file_name AS file, list(name ORDER BY name) AS names, count(*) FILTER (num_children > 0) > 1 AS nested,
      list(name ORDER BY name) FILTER (contains(type, 'BYTE_ARRAY')) AS texts
    FROM parquet_schema(${listOf(files)}) GROUP BY file_name ORDER BY file_name`);
  yield schemas.map(({ file, names }) => ({ file, text: names.join(BARRIER) }));
  const alike = group(
    schemas.filter(({ texts }) => texts),
    ({ file, nested, names, texts }) => (nested ? file : JSON.stringify([names, texts])),
  );
  const selects = [...alike.values()].map((members) => {
    const [{ nested, texts }] = members;
    const cells = nested
      ? "concat_ws(chr(1), *COLUMNS(* EXCLUDE atlas_file))"
      : texts?.map((name) => `${identifier(name)}::VARCHAR`);
    return `SELECT unnest([${cells}]) AS cell, atlas_file AS file
      FROM read_parquet(${listOf(members.map(({ file }) => file))}, filename = 'atlas_file', hive_partitioning = false)`;
  });
  if (selects.length === 0) return;
  const distinct = `SELECT cell, min(file) AS file FROM (${selects.join(" UNION ALL ")}) WHERE cell IS NOT NULL GROUP BY cell`;
  // Left to itself, DuckDB would test every cell before it had thinned them.
  yield* inBatches<FileText>(
    db,
    `WITH once AS MATERIALIZED (SELECT *, ${where} AS wanted FROM (${distinct})) SELECT file, cell AS text FROM once WHERE wanted`,
  );
}

async function* textsOfBytes(db: Database, bytes: Buffer): AsyncGenerator<string> {
  const magic = bytes.toString("latin1", 0, 4);
  if (magic === "PAR1") yield* textsOfPackedParquet(db, bytes);
  else if (magic.startsWith("\x1f\x8b")) yield* textsOfBytes(db, gunzipSync(bytes));
  else if (magic === "PK\x03\x04") {
    for (const [name, content] of Object.entries(unzipSync(bytes))) {
      yield name;
      if (!NO_WORDS.test(name)) yield* textsOfBytes(db, Buffer.from(content));
    }
  } else {
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      const end = start + PIECE_BYTES + OVERLAP_BYTES;
      const piece = withoutRandom(unescaped(bytes.toString("utf8", start, end)));
      // A word that the cut has shortened could be taken for another.
      yield `${start > 0 ? "cut" : ""}${piece}${end < bytes.length ? "cut" : ""}`;
    }
  }
}

async function* textsOfPackedParquet(db: Database, bytes: Buffer): AsyncGenerator<string> {
  const folder = await mkdtemp(join(tmpdir(), "alignment-atlas-"));
  try {
    await writeFile(join(folder, "packed.parquet"), bytes);
    for await (const batch of textsOfParquet(db, [join(folder, "packed.parquet")]))
      yield* batch.map(({ text }) => text);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Undoes the escapes of HTML, JSON, JavaScript and addresses, and drops the zero bytes of UTF-16. */
function unescaped(text: string): string {
  return text.replace(
    /\0|\\u([\da-f]{4})|\\x([\da-f]{2})|&#x([\da-f]{1,4});|&#(\d{1,5});|\\[nrt]|&(?:amp|lt|gt|quot|apos|nbsp);|%20/gi,
    (found, ...[unit, byte, hex, decimal]: (string | undefined)[]) => {
      const code = decimal ? Number(decimal) : Number.parseInt(unit ?? byte ?? hex ?? "20", 16);
      return found === "\0" ? "" : String.fromCharCode(code);
    },
  );
}

/** Links to the notebook, embedded images and the hashes in scripts' names spell short names by chance. */
function withoutRandom(text: string): string {
  const isRandom = (run: string): boolean => (run.match(/[a-z][A-Z]|[A-Z]\d/g)?.length ?? 0) * 10 > run.length;
  return text
    .replace(SCRIPT_HASH, BARRIER)
    .replace(/(?<![\w+/-])[\w+/-]{48,}/g, (run) => (isRandom(run) ? BARRIER : run));
}
