import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { parquetSql } from "../../loaders/parquet/write-tables.js";
import { BARRIER } from "../../loaders/privacy/phrase-index.js";
import type { Database } from "../../src/lib/database/database.js";
import { identifier, literal } from "../../src/lib/database/sql.js";

const PIECE_BYTES = 1 << 20;
/** Pieces overlap by more than any passage, so that none is cut in two. */
const OVERLAP_BYTES = 2000;
const NOT_TEXT = /^(?:U?(?:TINY|SMALL|BIG|HUGE)INT|U?INTEGER|DOUBLE|FLOAT|DECIMAL|BOOLEAN|DATE|TIME)/;
/** Images, fonts and programs, whose bytes spell short words by chance. */
const NO_WORDS = /\.(?:png|jpe?g|gif|webp|avif|ico|woff2?|ttf|otf|wasm|mp[34]|webm)$/i;

/** All the text in a file, in pieces: Parquet's columns, what an archive or a workbook holds, or its own bytes. */
export async function* textsOfFile(db: Database, path: string): AsyncGenerator<string> {
  if (!NO_WORDS.test(path)) yield* textsOfBytes(db, await readFile(path), path);
}

async function* textsOfBytes(db: Database, bytes: Buffer, path?: string): AsyncGenerator<string> {
  const magic = bytes.toString("latin1", 0, 4);
  if (magic === "PAR1") yield* path ? textsOfParquet(db, path) : textsOfPackedParquet(db, bytes);
  else if (magic.startsWith("\x1f\x8b")) yield* textsOfBytes(db, gunzipSync(bytes));
  else if (magic === "PK\x03\x04") {
    for (const [name, content] of Object.entries(unzipSync(bytes))) {
      yield name;
      if (!NO_WORDS.test(name)) yield* textsOfBytes(db, Buffer.from(content));
    }
  } else {
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      const end = start + PIECE_BYTES + OVERLAP_BYTES;
      const piece = withoutBase64(unescaped(bytes.toString("utf8", start, end)));
      // A word that the cut has shortened could be taken for another.
      yield `${start > 0 ? "cut" : ""}${piece}${end < bytes.length ? "cut" : ""}`;
    }
  }
}

async function* textsOfParquet(db: Database, path: string): AsyncGenerator<string> {
  const columns = await db.query<{ column_name: string; column_type: string }>(`DESCRIBE FROM ${parquetSql(path)}`);
  yield columns.map(({ column_name }) => column_name).join(BARRIER);
  const joined = columns
    .filter(({ column_type }) => !NOT_TEXT.test(column_type))
    .map(({ column_name }) => `string_agg(DISTINCT ${identifier(column_name)}::VARCHAR, ${literal(BARRIER)})`);
  if (joined.length === 0) return;
  const [row] = await db.query<Record<string, string | null>>(`SELECT ${joined} FROM ${parquetSql(path)}`);
  for (const text of Object.values(row)) if (text) yield text;
}

async function* textsOfPackedParquet(db: Database, bytes: Buffer): AsyncGenerator<string> {
  const folder = await mkdtemp(join(tmpdir(), "alignment-atlas-"));
  try {
    await writeFile(join(folder, "packed.parquet"), bytes);
    yield* textsOfParquet(db, join(folder, "packed.parquet"));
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

/** Links to the notebook and embedded images spell short names by chance. */
function withoutBase64(text: string): string {
  const isRandom = (run: string): boolean => (run.match(/[a-z][A-Z]|[A-Z]\d/g)?.length ?? 0) * 10 > run.length;
  return text.replace(/(?<![\w+/-])[\w+/-]{48,}/g, (run) => (isRandom(run) ? BARRIER : run));
}
