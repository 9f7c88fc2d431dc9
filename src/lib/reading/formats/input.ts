import type { Database } from "../../database/database.js";

/** How much of a file is looked at to find its format and its header. */
export const HEAD_BYTES = 1024 * 1024;

/** A user's file, on disk or in the browser. */
export interface Input {
  /** What messages call it. */
  name: string;
  size: number;
  /** Up to its first HEAD_BYTES. */
  head: Uint8Array;
  bytes(): Promise<Uint8Array>;
  /** Where SQL can read it. */
  path(): Promise<string>;
}

export interface Host {
  db: Database;
  /** Makes bytes readable by SQL, and returns their path. */
  mount(name: string, bytes: Uint8Array): Promise<string>;
  /** Runs a user's query over one file, where it can reach nothing else. Returns SQL that reads the result. */
  runSealed?(source: QuerySource, sql: string, name: string): Promise<string>;
}

/** The path of a typed file, or a query on the host's own tables. */
export type QuerySource = { parquet: string } | { json: string; size: number } | { select: string };

let names = 0;

/** A name for a working table or a mounted file, so that a user's own names never reach SQL or a path. */
export function workingName(kind: string): string {
  return `ingest_${kind}_${++names}`;
}

export function inputOfBytes(host: Host, name: string, bytes: Uint8Array): Input {
  return {
    name,
    size: bytes.length,
    head: bytes.subarray(0, HEAD_BYTES),
    bytes: async () => bytes,
    path: () => host.mount(workingName("file"), bytes),
  };
}
